import assert from "node:assert/strict";
import test from "node:test";
import { lineOf, pathOf } from "../../src/shmath/web/parts/line.js";

const LINE = {
  position: "mine=5,2,9,K theirs=10,3,3,7 drawn=8",
  steps: [
    { action: "8+2=10", cards: "4,Q" },
    { action: "take 6/3=2", cards: "" },
  ],
};
const textOf = (line) => pathOf(line).replace("study/", "");

test("a link keeps its spelling", () => {
  assert.equal(
    pathOf({ position: "mine=5,2 drawn=8", steps: LINE.steps.slice(0, 1) }),
    "study/mine=5,2%20drawn=8%3B8%2B2=10%3E4,Q/",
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
  assert.deepEqual(lineOf(textOf({ position: "a;b", steps: [] })), { position: "a b", steps: [] });
});

test("a link that is cut anywhere gives what came before the cut", () => {
  const text = textOf(LINE);
  for (let end = 0; end <= text.length; end++) {
    const { position, steps } = lineOf(text.slice(0, end));
    assert.ok(LINE.position.startsWith(position.replace(/%.?$/, "")), position);
    if (steps.length > 0) assert.equal(position, LINE.position);
    if (steps.length > 1) assert.deepEqual(steps[0], LINE.steps[0]);
  }
});
