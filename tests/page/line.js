import assert from "node:assert/strict";
import test from "node:test";
import { lineOf, pathOf } from "../../src/shmath/web/parts/line.js";

const LINE = {
  mover: "second",
  position: "mine=5,2,9,K theirs=10,3,3,7 drawn=8 stack=A,4,Q,Q,6",
  steps: [
    { action: "8+2=10", cards: "4,Q" },
    { action: "take 6/3=2", cards: "" },
  ],
};
const RELEASED = "mine=5,2,9,K%20theirs=10,3,3,7%20drawn=8%20stack=A,4,Q,Q,6%3B8%2B2=10%3E4,Q/";
const textOf = (line) => pathOf(line).replace("study/", "");

test("a link keeps its spelling", () => {
  assert.equal(
    pathOf({ mover: "first", position: "mine=5,2 drawn=8", steps: LINE.steps.slice(0, 1) }),
    "study/first%3Bmine=5,2%20drawn=8%3B8%2B2=10%3E4,Q%3Bend/",
  );
});

test("a line comes back from its link, with or without the last slash", () => {
  for (const position of [LINE.position, "a&b=c #d ?e 100% ×/", ""]) {
    const line = { ...LINE, position };
    assert.deepEqual(lineOf(textOf(line)), line);
    assert.deepEqual(lineOf(textOf(line).slice(0, -1)), line);
  }
});

test("a link that was unescaped on its way still opens", () => {
  assert.deepEqual(lineOf(decodeURIComponent(textOf(LINE))), LINE);
});

test("a semicolon in a pasted position begins no step", () => {
  assert.deepEqual(lineOf(textOf({ ...LINE, position: "a;b" })), { ...LINE, position: "a b" });
});

test("a link that is cut anywhere is known to be cut", () => {
  for (const line of [LINE, { ...LINE, mover: "first", steps: [] }]) {
    const text = textOf(line);
    for (let end = 1; end < text.length - 1; end++)
      assert.equal(lineOf(text.slice(0, end)), null, text.slice(0, end));
  }
});

test("a link from before they had an end still opens", () => {
  const line = { ...LINE, mover: "first", steps: LINE.steps.slice(0, 1) };
  assert.deepEqual(lineOf(RELEASED), line);
  assert.deepEqual(lineOf(RELEASED.slice(0, -1)), line);
  assert.equal(lineOf("stack=A%20mine=2/").position, "stack=A mine=2");
});
