"""A diary of any length is read from its summary."""

JOIN = """async (rows) => {
  const { playing } = await import("./store/children.js");
  const { DIARY, joinRows } = await import("./store/diary.js");
  const { write } = await import("./store/kept.js");
  const { daysAgo } = await import("./lib/days.js");
  const dated = rows.map(({ ago, ...row }) => ({ ...row, day: daysAgo(ago), kind: "game" }));
  await write(DIARY, (shelves) => joinRows(shelves, playing().id, dated));
}"""
READ = """async () => {
  const { points, days_played, ladders } = await (await import("./parts/diary.js")).readDiary();
  return [points, days_played, ladders.standard.rungs[0].beaten];
}"""


def test_her_oldest_points_and_stars_stay_and_late_rows_are_taken_in(device, api):
    player = device(api.url)
    page, sent = player.page, []
    page.on("request", lambda it: "/api/diary" in it.url and sent.append(it.post_data_json))

    def reading(*rows):
        page.evaluate(JOIN, rows)
        sent.clear()
        return *page.evaluate(READ), sum(len(each["activities"]) for each in sent)

    star = {"against": "pip", "rules": "standard", "won": True, "earned": True, "done": True}
    many = [{"id": f"r{n}", "ago": 100 + n // 7, "points": 1} for n in range(4_200)]
    assert reading({"id": "star", "ago": 999, **star}, *many) == (4_200, 601, True, 4_201)
    assert reading({"id": "today", "ago": 0, "points": 5}) == (4_205, 602, True, 1)
    # From another device, and from a clock that was ahead.
    late, ahead = {"id": "late", "ago": 2, "points": 7}, {"id": "ahead", "ago": -9, "points": 1}
    assert reading(late, ahead) == (4_213, 603, True, 3)
    assert reading({"id": "old", "ago": 800, "points": 2})[:3] == (4_215, 604, True)
