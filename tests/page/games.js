import assert from "node:assert/strict";
import test from "node:test";
import "./support/english.js";

const WEB = "../../src/shmath/web";
const { loadSite } = await import(`${WEB}/parts/site.js`);
const { Games, titleOfKept } = await import(`${WEB}/screens/home/games.js`);

/** Every link's address, however deep. */
const linksIn = (node) =>
  [node ?? []]
    .flat(Infinity)
    .flatMap((each) => (each?.type === "a" ? each.props.href : linksIn(each?.props?.children)));

test("every unfinished game stays within reach, however few are shown at once", () => {
  const games = [..."abcde"].map((id) => ({ id, token: "t", title: id, day: "2026-12-01" }));
  const links = games.map(({ id }) => `#/game/${id}`);
  assert.deepEqual(linksIn(Games({ title: "", games, shown: 3 })), links);
});

test("a game from a file names its players in the order of its score", async (t) => {
  t.mock.method(globalThis, "fetch", async () => Response.json({ opponents: ["luna"], bots: [] }));
  await loadSite();
  const title = (...tags) => titleOfKept({ record: ["shmath 1", ...tags].join("\n") });
  assert.match(title("first: Ben", "second: Ana", "near: second"), /Ana.*Ben/);
  assert.match(title("first: Ben", "near: second"), /Player 1.*Ben/);
  assert.match(title("first: Luna", "second: Ana"), /You.*Luna/);
  assert.match(title("first: Luna", "second: Ana", "opponent: human"), /Luna.*Ana/);
});
