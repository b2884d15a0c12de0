import assert from "node:assert/strict";
import test from "node:test";
import { SEATS, bySeat, other, starsOf } from "../../src/shmath/web/lib/seats.js";

test("each seat faces the other", () => {
  assert.deepEqual(SEATS.map(other), ["second", "first"]);
});

test("a score lists the first seat's stars first", () => {
  assert.deepEqual(
    bySeat((seat) => starsOf({ score: [3, 5] }, seat)),
    { first: 3, second: 5 },
  );
});
