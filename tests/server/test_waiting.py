"""What a request holds while it waits, and what it leaves behind."""

import asyncio
import gc
import socket
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from shmath.server.limits import Limits
from shmath.server.live.bell import Bell
from tests.servers import listeners, serving, until


def listen(script, seconds=1000):
    async def run():
        bell = Bell(Limits(wait_seconds=seconds))
        with bell.listening(["game", "class"], "here") as listener:
            await asyncio.wait_for(script(bell, listener), 30)
            return listener.done

    return asyncio.run(run())


def staying():
    return asyncio.Event().wait()


def test_no_ring_is_missed_before_during_or_at_the_end_of_a_wait():
    async def script(bell, listener):
        bell.ring("game")
        await listener.wait(staying)
        for _ in range(2):
            waiting = asyncio.create_task(listener.wait(staying))
            await asyncio.sleep(0.01)
            bell.ring("elsewhere")
            await asyncio.sleep(0.01)
            assert not waiting.done()
            while not waiting.done():
                bell.ring("class")
                await asyncio.sleep(0)
            await waiting

    assert not listen(script)


@pytest.mark.parametrize("topic", ["game", "elsewhere"])
def test_a_wait_ends_on_time_however_often_the_bell_rings(topic):
    async def script(bell, listener):
        while not listener.done:
            bell.ring(topic)
            await listener.wait(staying)
            await asyncio.sleep(0)

    assert listen(script, seconds=0.05)


def test_a_page_that_leaves_gives_up_its_place(sqlite):
    with serving(sqlite, Limits(waiting=1, wait_seconds=1000)) as api:
        game, _ = api.new_game()
        with socket.create_connection((api.base_url.host, api.base_url.port)) as page:
            page.sendall(f"GET /api/games/{game}?after=0 HTTP/1.1\r\nHost: x\r\n\r\n".encode())
            until(lambda: listeners(api, game))
            assert api.get(f"/games/{game}?after=-1").status_code == 429
        until(lambda: api.get(f"/games/{game}?after=-1").is_success)


def test_a_page_is_spared_its_own_action_but_a_second_tab_is_not(sqlite):
    with ThreadPoolExecutor() as tabs, serving(sqlite, Limits(wait_seconds=1000)) as api:
        game, token = api.new_game()
        cursor = api.view(game, token)["cursor"]
        one, two = (tabs.submit(api.view, game, token, cursor=cursor, page=each) for each in "12")
        until(lambda: listeners(api, game) == 2)
        move = {"seq": 0, "action": "draw", "page": "1"}
        api.ok("POST", f"/games/{game}/actions", token, json=move)
        assert two.result()["seq"] == 1
        api.act(game, token, 1, "pass")
        assert one.result()["seq"] == 2


@pytest.mark.parametrize("query", ["after=", "after=x", "after=1&after=%ff", f"after={'9' * 19}"])
def test_a_wait_for_no_number_is_refused(api, query):
    game, _ = api.new_game()
    answer = api.get(f"/games/{game}?{query}")
    assert (answer.status_code, answer.json()["message"]) == (
        422,
        "after: should be a whole number",
    )


@pytest.mark.parametrize(
    ("method", "path", "size", "status"),
    [
        ("POST", "/games/{game}/actions", 20_000, 413),
        ("POST", "/review", 1_100_000, 413),
        ("POST", "/review", 900_000, 422),
        ("PUT", "/classes/{code}/roster", 900_000, 422),
    ],
)
def test_a_refused_upload_is_freed_without_the_collector(api, method, path, size, status):
    """Full collections are rare, so whatever waits for one piles up."""
    (code, teacher), (game, player) = api.ok("POST", "/classes").values(), api.new_game()
    token, piece = teacher if "code" in path else player, b"x" * 10_000

    def upload():
        pieces = (piece for _ in range(size // len(piece)))
        answer = api.ask(method, path.format(code=code, game=game), token, content=pieces)
        assert answer.status_code == status

    upload()
    gc.disable()
    tracemalloc.start()
    try:
        for _ in range(20):
            upload()
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert kept < 10 * size
