import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import "./support/english.js";

globalThis.window ??= {};
globalThis.addEventListener ??= () => {};
const { lineAt, nextLine } = await import("../../src/shmath/web/parts/game/lines.js");

const WORDS = new URL("../../src/shmath/web/words/", import.meta.url);
const AT_THE_TABLE = ["hello", "praise", "stars", "close", "slip"];
const LONGEST = 35; // characters that fit in one row of a small phone's table

test("a character says all its lines, and none twice running", () => {
  const heard = Array.from({ length: 9 }, () => lineAt("bots-pip-slip", nextLine("bots-pip-slip")));
  assert.equal(new Set(heard).size, 3);
  assert.ok(heard.every((line, n) => line !== heard[n + 1]));
});

for (const file of readdirSync(WORDS).filter((name) => name.endsWith(".ftl")))
  test(`${file} has several short lines, of its own, for each character and occasion`, () => {
    const text = readFileSync(new URL(file, WORDS), "utf8");
    const all = [];
    for (const bot of ["pip", "momo", "ziggy", "finn", "luna"])
      for (const occasion of [...AT_THE_TABLE, "won", "lost", "tie"]) {
        if (occasion === "slip" && ["finn", "luna"].includes(bot)) continue;
        const [, rows] = new RegExp(`^bots-${bot}-${occasion} =\n((?: .*\n)+)`, "m").exec(text);
        const lines = rows.trim().split(/\n +/);
        assert.ok(lines.length > 1, rows);
        if (AT_THE_TABLE.includes(occasion))
          for (const line of lines) assert.ok(line.length <= LONGEST, line);
        all.push(...lines);
      }
    assert.equal(new Set(all).size, all.length);
  });
