// What browser store 2 held opens in store 3.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { rowsOf } from "../../src/shmath/web/store/diary.js";
import { openDB } from "../../src/shmath/web/vendor/idb.js";

test("store 2 keeps every row in order, and a sitting's answers get new ids", async () => {
  const { diary } = JSON.parse(
    readFileSync(new URL("../data/browser-store-2.json", import.meta.url), "utf8"),
  );
  const old = await openDB("shmath", 2, {
    upgrade: (database) => void database.createObjectStore("diary", { keyPath: ["child", "id"] }),
  });
  for (const row of diary) await old.put("diary", row);
  old.close();
  const rows = await rowsOf("zoe");
  const withoutId = ({ id: _, at = 0, ...row }) => ({ at, ...row });
  assert.deepEqual(rows.map(withoutId), diary.map(withoutId));
  assert.deepEqual(
    rows.map(({ id }) => id),
    ["old", "s1/000-1796904000000", "s1/001-1796904005000", "s1", "g1/000"],
  );
});
