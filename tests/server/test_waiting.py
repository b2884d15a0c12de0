"""What a request holds while it waits, and what it leaves behind."""

import asyncio
import gc
import time
import tracemalloc

import httpx
import pytest

from shmath.server.limits import Limits
from shmath.server.live.bell import Bell
from tests.servers import at_once, serving, until


def listen(script, seconds=5):
    async def run():
        bell = Bell(Limits(wait_seconds=seconds))
        with bell.listening(["game", "class"], "here") as listener:
            await asyncio.wait_for(script(bell, listener), 3)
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
    with serving(sqlite, Limits(waiting=1)) as api:
        game, _ = api.new_game()
        with pytest.raises(httpx.ReadTimeout):
            api.get(f"/games/{game}?after=0", timeout=0.3)
        assert until(lambda: api.get(f"/games/{game}?after=-1").is_success, 5)


def test_a_page_is_spared_its_own_action_but_a_second_tab_is_not(api):
    game, tokens = api.friends()
    token = tokens["first"]
    cursor = api.view(game, token)["cursor"]

    def play():
        time.sleep(0.5)
        move = {"seq": 0, "action": "draw", "page": "one"}
        api.ok("POST", f"/games/{game}/actions", token, json=move)
        time.sleep(0.5)
        api.act(game, tokens["second"], 1, "resign")

    one, two, _ = at_once(
        lambda: api.view(game, token, cursor=cursor, page="one"),
        lambda: api.view(game, token, cursor=cursor, page="two"),
        play,
    )
    assert (one["seq"], two["seq"]) == (2, 1)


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
