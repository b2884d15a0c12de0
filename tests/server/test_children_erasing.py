import time
from functools import partial
from random import Random
from types import SimpleNamespace

from shmath.table.deal import Dealer
from tests.children import SYNC, diary, new_child, refusal, row, rows, sync
from tests.servers import at_once, connected, everything_stored, serving, until

HER, DAY = "Wilhelmina", 86_400


def rematch(api, game, *tokens):
    api.act(game, tokens[0], api.view(game)["seq"], "resign")
    return [api.ok("POST", f"/games/{game}/rematch", token) for token in tokens][-1]["rematch"]


def names(api, game):
    return sorted(player["name"] for player in api.view(game)["players"].values())


def test_a_deleted_child_leaves_no_trace_in_the_files_and_none_brings_her_back(sqlite, tmp_path):
    def traces():
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("test.db*"))
        return [each for each in (HER, "hersitting") if each.encode() in stored]

    with serving(sqlite) as api:
        sibling, token = new_child(api), new_child(api, settings={"name": HER})
        for n in range(12):  # so that their rows share pages
            game, seat = api.new_game(name=HER)
            api.act(game, seat, 0, "draw")
            games = [{"id": game, "token": seat, "side": 0}]
            sync(api, token, rows=rows(f"hersitting{n}", 40), games=games, settings={"n": "n" * n})
            sync(api, sibling, rows=rows(f"other{n}", 40))
        assert len(traces()) == 2
        assert api.ok("DELETE", "/children/me", token) == {}
        assert (traces(), len(diary(api, sibling))) == ([], 480)
    with serving(sqlite) as api:
        for refused in (
            api.ask("POST", SYNC, token, json={"settings": {"name": HER}}),
            api.ask("DELETE", "/children/me", token),
            api.ask("POST", "/children/me/replace", token, json={"token": "k" * 32}),
            api.post("/children", json={"token": token}),
        ):
            assert refusal(refused) == (410, "child-deleted")
    assert traces() == []


def test_her_name_leaves_her_games_on_every_node_and_others_keep_theirs(database):
    with serving(database) as api, serving(database) as other:
        shared, both = api.new_game(name="Ben", partner={"name": "Mina"})  # as she was called then
        api.ok("PUT", f"/games/{shared}/hints", both, json={"seat": "first", "on": True})
        shared_again = rematch(api, shared, both)
        away, host = api.new_game("friend", name="Ben")
        guest = api.ok("POST", f"/games/{away}/join", json={"name": "Mina"})["token"]
        away_again = rematch(api, away, host, guest)
        unlinked, token = api.new_game(name=HER, partner={"name": "Ben"})
        played = rematch(api, unlinked, token)
        namesakes, _ = api.new_game(name=HER, partner={"name": "Ben"})
        games = [
            {"id": shared_again, "token": both, "side": 1},
            {"id": away, "token": guest, "side": 0},
            {"id": namesakes, "token": "not its token", "side": 0},
        ]
        child = new_child(api, settings={"name": f" {HER}"}, games=games, rows=rows(played, 1))
        hers = [shared, shared_again, away, away_again, unlinked, played]
        assert not any("" in names(node, game) for game in hers for node in (api, other))
        api.ok("DELETE", "/children/me", child)
        assert [names(api, game) for game in hers] == [["", "Ben"]] * 6
        assert names(api, rematch(other, played, token)) == ["", "Ben"]
        until(lambda: all(names(other, game) == ["", "Ben"] for game in hers))
        assert names(api, namesakes) == ["Ben", HER]
        stored = everything_stored(database)
        assert (stored.count("Mina"), stored.count(HER)) == (0, 1)
        assert other.finish(shared_again, both)["result"]
        assert "Ben" in api.ask("GET", f"/games/{shared_again}/record").text


def test_deleting_beside_her_moves_and_syncs_leaves_nothing(database):
    with serving(database) as api, serving(database) as other:
        game, seat = api.new_game(name=HER)
        token = new_child(api, games=[{"token": seat}])

        def send():
            sent = ({"rows": rows(f"hersitting{n}", 5)} for n in range(15))
            return {other.ask("POST", SYNC, token, json=each).status_code for each in sent}

        def delete():
            until(lambda: diary(api, token))
            api.ok("DELETE", "/children/me", token)

        assert at_once(send, delete, partial(other.finish, game, seat))[0] <= {200, 410}
        assert not any(trace in everything_stored(database) for trace in (HER, "hersitting"))


def test_a_child_untouched_for_two_years_is_erased_and_can_come_again(database):
    clock = SimpleNamespace(now=time.time())

    def touched():
        with connected(database) as db:
            return db.exec_driver_sql("SELECT touched FROM children ORDER BY touched").all()

    with serving(database, dealer=Dealer(Random(0), lambda: clock.now)) as api:
        game, seat = api.new_game(name=HER)
        cancelled = new_child(api, rows=[row("a")], settings={"name": HER}, games=[{"token": seat}])
        gone = api.ok("POST", "/children/me/replace", cancelled, json={"token": "k" * 32})["token"]
        cursor, watched, before = sync(api, gone)["cursor"], new_child(api), touched()
        clock.now += DAY / 2
        sync(api, watched)
        assert touched() == before  # an empty sync is seldom a write
        clock.now += DAY
        sync(api, watched)
        clock.now += 731 * DAY
        until(lambda: HER not in everything_stored(database))
        assert (len(touched()), names(api, game)) == (1, ["", ""])
        assert refusal(api.ask("POST", SYNC, gone)) == (401, "no-token")
        assert refusal(api.ask("POST", SYNC, cancelled)) == (401, "child-replaced")
        api.ok("POST", "/children", json={"token": gone})
        assert sync(api, gone, cursor=cursor)["again"]
        assert sync(api, watched)["rows"] == []
