import assert from "node:assert/strict";
import test from "node:test";
import "./support/english.js";

const { namesOf, nearSeat } = await import("../../src/shmath/web/parts/game/names.js");
const { canLetGo, promptOf } = await import("../../src/shmath/web/parts/game/prompts.js");

const GAME = {
  opponent: "pip",
  players: { first: { side: 0 }, second: { side: 1, bot: "pip" } },
  seats: ["first"],
  you: "first",
  mover: "first",
  actor: "first",
  phase: "choose",
  turns: 2,
  stack: 30,
  last: {},
};
const PASSED = { ...GAME, mover: "second", phase: "challenge", drawn: "Qs" };

test("the reader has no name, and a character has its own", () => {
  assert.deepEqual(namesOf(GAME), { first: null, second: "Pip" });
});

test("on a shared screen, a rematch leaves each child on her side", () => {
  const players = { first: { side: 1 }, second: { side: 0 } };
  assert.equal(nearSeat({ seats: ["first", "second"], players }), "second");
});

test("the discard is offered only when there is one", () => {
  assert.equal(promptOf(GAME).prompt, "Your turn. Draw a card.");
  assert.match(promptOf({ ...GAME, discard: "7d" }).prompt, /or capture with the discard/);
});

test("the computer's pass can be let go only while there is a turn to take", () => {
  assert.equal(canLetGo(PASSED), true);
  assert.match(promptOf(PASSED).prompt, /^Pip sees no capture with the 12.*just take your turn/);
  assert.equal(canLetGo({ ...PASSED, stack: 0 }), false);
  assert.match(promptOf({ ...PASSED, stack: 0 }).prompt, /Can you catch one\?/);
});

test("a watcher is told so, and whose turn it is", () => {
  const watched = { ...GAME, you: null, seats: [], mover: "second", actor: "second" };
  assert.deepEqual(promptOf(watched), { news: "You are watching.", prompt: "Pip's turn." });
});

test("the last turns are announced, to whoever acts or waits", () => {
  assert.equal(promptOf(GAME).news, "");
  assert.equal(promptOf({ ...GAME, ending: "near" }).news, "Last turns!");
  const waiting = { ...GAME, mover: "second", actor: "second", ending: "last" };
  assert.equal(promptOf(waiting).news, "The very last turn!");
});
