"""Puts a child at a table without the taps that lead there."""

SIT = """async ([wish, choices]) => {
  const { dealGame } = await import("./parts/game/start.js");
  const { editProfile } = await import("./store/children.js");
  const { keptGame } = await import("./store/seats.js");
  await editProfile(choices);
  const id = await dealGame(wish.opponent, undefined, wish);
  location.hash = `#/game/${id}`;
  return [id, keptGame(id).token];
}"""


def sit(player, opponent, choices=None, **wishes):
    """The game's id and her token."""
    player.page.locator("h1").wait_for()
    game, token = player.page.evaluate(SIT, [{"opponent": opponent, **wishes}, choices or {}])
    return game, token
