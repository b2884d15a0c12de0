def test_a_friend_joins_on_her_own_tables(api):
    game, token = api.new_game(opponent="friend", rules="plus-minus", margins=[-4])
    refused = api.post(f"/games/{game}/join", json={"rules": "chess"})
    assert (refused.status_code, "rules" in refused.json()["message"]) == (422, True)
    sums = {"rules": "times-tables", "tables": [2, 10], "focus": ["2*7"], "rival": "zoe"}
    guest = api.ok("POST", f"/games/{game}/join", json=sums)["token"]
    hers, his = api.view(game, guest), api.view(game, token)
    assert (hers["practice"], hers["tables"], his["tables"]) == (True, [2, 10], [])
    assert his["players"][hers["you"]]["rival"] == "zoe"
    assert hers["rules"] == hers["players"][hers["mover"]]["rules"]
    assert dict(zip(his["players"], his["head_start"], strict=True))[his["you"]] == 4
    assert not [card for cards in hers["layouts"].values() for card in cards if card[0] == "K"]
