import assert from "node:assert/strict";
import test from "node:test";
import { formOf, positionOf } from "../../src/shmath/web/screens/study/form.js";
import { ranksLeft, turnedUp } from "../../src/shmath/web/screens/study/unseen.js";

const LAYOUTS = "mine=5,2,9,13 theirs=10,3,3,7";

test("a position comes back from the form, with numbers for its letters", () => {
  const rest = "drawn=8 phase=challenge discards=4 stack=6 score=7-6 rules=plus-minus";
  const form = formOf(`mine=5,2,9,K theirs=10,3,3,7 ${rest}`);
  assert.equal(positionOf(form), `${LAYOUTS} ${rest}`);
});

test("nobody has passed without a drawn card", () => {
  const form = { ...formOf(LAYOUTS), passed: true };
  assert.equal(positionOf(form), `${LAYOUTS} score=0-0 rules=standard`);
});

test("the stack is left blank when it is all the other cards, but not when it is empty", () => {
  const stackOf = (cards) => formOf(`${LAYOUTS} stack=${cards}`).stack;
  assert.equal(stackOf(Array(44).fill("A")), "");
  assert.equal(stackOf("A,Q"), "1 12");
  assert.equal(stackOf("-"), "-");
});

test("a rank can turn up only as often as it is unseen", () => {
  assert.deepEqual(ranksLeft([2, 2, 5], ["2"]), ["2", "5"]);
  assert.deepEqual(ranksLeft([2, 2, 5], ["5"]), ["2"]);
  assert.deepEqual(turnedUp([2, 2, 5], 2, ["5", "5"]), ["5", "2"]);
  assert.deepEqual(turnedUp([2, 2, 5], 2, []), ["2", "2"]);
});
