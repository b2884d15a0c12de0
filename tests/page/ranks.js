import assert from "node:assert/strict";
import test from "node:test";
import { numberOf, rankOf } from "../../src/shmath/web/lib/ranks.js";

test("a card has a rank and a number, with or without its suit", () => {
  const cards = ["Ac", "10h", "Q", "7s"];
  assert.deepEqual(cards.map(rankOf), ["A", "10", "Q", "7"]);
  assert.deepEqual(cards.map(numberOf), [1, 10, 12, 7]);
});
