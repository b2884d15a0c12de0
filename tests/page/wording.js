import assert from "node:assert/strict";
import test from "node:test";
import "./support/english.js";

const { moveOf, sentenceOf, wordingOf } =
  await import("../../src/shmath/web/parts/board/wording.js");

const DRAWN = { phase: "capture", drawn: "8c" };
const TABLE = { position: DRAWN, news: "Hello!", prompt: "Your go." };
const says = (table, turn) =>
  sentenceOf(wordingOf({ ...TABLE, ...table }, { draft: {}, ...turn })).replaceAll("\u00a0", " ");

test("the news and the prompt give way to the next step", () => {
  assert.equal(says(), "Hello! Your go.");
  assert.equal(says({}, { draft: { own: "2s" } }), "Now tap a sign.");
});

test("whoever points out a capture starts with the other player's cards", () => {
  const draft = { operator: "+" };
  assert.equal(says({}, { draft }), "Tap one of your cards.");
  const position = { ...DRAWN, phase: "challenge" };
  assert.equal(says({ position }, { draft }), "Tap one of their cards.");
});

test("a product is asked for, and then repeated", () => {
  const position = { ...DRAWN, says_product: true };
  const draft = { own: "Qs" };
  assert.match(says({ position }, { draft }), /^What is 8 × 12\?/);
  assert.match(says({ position }, { draft, product: 96 }), /^Yes, 96!/);
});

test("every hint is shown, however far her sum has got", () => {
  for (const draft of [{ own: "2s" }, { own: "2s", operator: "-" }, { taking: true }]) {
    const step = says({}, { draft });
    assert.equal(says({ hint: { exists: true } }, { draft }), `Yes, there is a capture! ${step}`);
    assert.match(says({ hint: { exists: false } }, { draft }), /^There is no capture/);
    assert.equal(says({ hint: { exists: true, own: "Jh" } }, { draft }), "Use the 11.");
  }
  assert.equal(says({ hint: { exists: true } }), "Yes, there is a capture!");
});

test("a hint at the other player's pass says whose cards to use", () => {
  const position = { ...DRAWN, phase: "challenge" };
  assert.match(says({ position, hint: { exists: true } }), /with their cards/);
});

test("a refusal comes before all else, and the guide's prompt stays beside it", () => {
  const problem = "Not quite.";
  assert.equal(says({ hint: { own: "2s" } }, { problem }), problem);
  assert.equal(says({ keepPrompt: true }, { problem }), "Not quite. Your go.");
  assert.equal(says({ keepPrompt: true }, { draft: { own: "2s" } }), "Hello! Your go.");
});

test("the move that the tutor questions is shown as she made it, tapped or typed", () => {
  const shown = (action, position = {}) => moveOf(action, position).replaceAll("\u00a0", " ");
  assert.equal(shown("draw"), "Draw a card");
  assert.equal(shown("take Jc+Ac=Qs"), "11 + 1 = 12");
  assert.equal(shown("k-3=t"), "13 − 3 = 10");
  assert.equal(shown("8 : 2 = 4"), "8 ÷ 2 = 4");
  assert.equal(shown("take 7x8=56 wins 6s", { says_product: true }), "7 × 8 = 56 wins 6");
  assert.equal(shown("7*8=56", { says_product: true }), "7 × 8 = 56");
});
