import assert from "node:assert/strict";
import test from "node:test";
import {
  UNCORRECTED,
  corrected,
  correcting,
  seeing,
} from "../../src/shmath/web/parts/roster/corrections.js";

/** One line of a sheet, with each name at its place. */
const line = (names, sheet = 0) => ({
  sheet,
  rows: Object.entries(names).map(([at, name]) => ({ line: 2, place: +at, name, pupil: true })),
});
const after = (view, change) => correcting(seeing(UNCORRECTED, view), view, view.rows[0], change);
const shown = (view, made) => corrected(view, seeing(made, view)).map((r) => [r.name, r.pupil]);

test("a correction follows its line to other columns, but not to another sheet", () => {
  const made = after(line({ 0: "Doe" }), { pupil: false });
  assert.deepEqual(shown(line({ 1: "Pat" }), made), [["Pat", false]]);
  assert.deepEqual(shown(line({ 0: "Ana" }, 1), made), [["Ana", true]]);
});

test("a correction never crosses to the list beside it", () => {
  const both = line({ 0: "Bne", 3: "Ana" });
  assert.deepEqual(shown(line({ 3: "Ana" }), after(both, { name: "Ben" })), [["Ana", true]]);
  assert.deepEqual(shown(both, after(line({ 0: "Bne" }), { name: "Ben" })), [
    ["Ben", true],
    ["Ana", true],
  ]);
});
