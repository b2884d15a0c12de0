import assert from "node:assert/strict";
import test from "node:test";
import {
  afterLettingGo,
  captureAction,
  isHerOwnSum,
  nextStep,
  operandsOf,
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

test("where either order is allowed, − and ÷ show the larger card first", () => {
  const sums = (own, either_order) =>
    [..."+-*/"]
      .map((operator) => operandsOf({ own, operator }, { ...DRAWN, either_order }).join(operator))
      .join(" ");
  assert.equal(sums("Qs", true), "8c+Qs Qs-8c 8c*Qs Qs/8c");
  assert.equal(sums("2s", true), "8c+2s 8c-2s 8c*2s 8c/2s");
  assert.equal(sums("Qs", false), "8c+Qs 8c-Qs 8c*Qs 8c/Qs");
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

test("choosing a part again leaves it picked, and another replaces it", () => {
  const draft = { ...WHOLE, typed: "5" };
  for (const [part, value] of Object.entries(WHOLE))
    assert.equal(withPart(draft, DRAWN, part, value), draft);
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
