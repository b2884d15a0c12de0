import assert from "node:assert/strict";
import test from "node:test";
import {
  afterLettingGo,
  captureAction,
  isHerOwnSum,
  nextStep,
  productAction,
  typedAction,
  withPart,
} from "../../src/shmath/web/parts/board/draft.js";

const DRAWN = { phase: "capture", drawn: "8c", discard: "7d" };
const CHOOSING = { phase: "choose", drawn: null, discard: "7d" };
const TABLES = { ...DRAWN, says_product: true };
const WHOLE = { own: "2s", operator: "+", target: "10h" };

test("a draft spells a capture only when it is whole", () => {
  assert.equal(captureAction(WHOLE, DRAWN), "8c+2s=10h");
  for (const part of Object.keys(WHOLE))
    assert.equal(captureAction({ ...WHOLE, [part]: null }, DRAWN), null);
});

test("a wrong sum is spelt like any other, for the game to judge", () => {
  assert.equal(captureAction({ ...WHOLE, operator: "/" }, DRAWN), "8c/2s=10h");
});

test("before a draw, the played card is the discard", () => {
  assert.equal(captureAction(WHOLE, CHOOSING), "take 7d+2s=10h");
  assert.equal(productAction({ own: "2s", typed: "14" }, CHOOSING), "take 7d*2s=14 wins ?");
});

test("swapping turns only a subtraction or a division round", () => {
  const swapped = (operator) => captureAction({ ...WHOLE, operator, swapped: true }, DRAWN);
  assert.deepEqual([..."+-*/"].map(swapped), ["8c+2s=10h", "2s-8c=10h", "8c*2s=10h", "2s/8c=10h"]);
});

test("in times tables, the product is judged before it can win a card", () => {
  const draft = { own: "7s", target: "6h", typed: "56" };
  assert.equal(captureAction(draft, TABLES), null);
  assert.equal(productAction(draft, TABLES), "8c*7s=56 wins ?");
  assert.equal(captureAction(draft, TABLES, 56), "8c*7s=56 wins 6h");
});

test("the next step is the first part that is missing", () => {
  assert.equal(nextStep({}, DRAWN), null);
  assert.equal(nextStep({ taking: true }, CHOOSING), "own");
  assert.equal(nextStep({ operator: "+", target: "10h" }, DRAWN), "own");
  assert.equal(nextStep({ own: "2s", target: "10h" }, DRAWN), "operator");
  assert.equal(nextStep({ own: "2s", operator: "+" }, DRAWN), "target");
  assert.equal(nextStep({ own: "2s" }, TABLES), "product");
  assert.equal(nextStep({ own: "2s" }, TABLES, 16), "target");
});

test("choosing a part again takes it back, and another replaces it", () => {
  assert.equal(withPart(WHOLE, DRAWN, "own", "2s").own, null);
  assert.deepEqual(withPart({ ...WHOLE, typed: "5" }, CHOOSING, "own", "5h"), {
    ...WHOLE,
    own: "5h",
    typed: "",
    taking: true,
  });
});

test("a typed sum takes the discard without being told to", () => {
  assert.equal(typedAction("7+5=Q", CHOOSING), "take 7+5=q");
  assert.equal(typedAction("Take 7+5=Q", CHOOSING), "take 7+5=q");
  assert.equal(typedAction(" Draw ", CHOOSING), "draw");
  assert.equal(typedAction("８＋２＝１０", DRAWN), "8+2=10");
});

const PASSED = {
  phase: "challenge",
  mover: "second",
  drawn: "8c",
  discard: "7d",
  layouts: { first: ["2s", "3s", "Js", "5s"], second: ["10h", "3h", "5h", "Kh"] },
};

test("a card that is let go is hers to take", () => {
  const position = afterLettingGo(PASSED);
  assert.equal(position.mover, "first");
  assert.equal(captureAction(WHOLE, position), "take 8c+2s=10h");
});

test("a sum typed at a pass is hers if its cards are, and else a catch", () => {
  for (const sum of ["8+2=10", "2+8=T", "٨+٢=١٠", "8+5=k", "8+2=9", "8x2=16 wins ?"])
    assert.equal(isHerOwnSum(sum, PASSED), true, sum);
  for (const sum of ["8+3=J", "8-3=5", "10-8=2", "8*10=80 wins 2"])
    assert.equal(isHerOwnSum(sum, PASSED), false, sum);
});
