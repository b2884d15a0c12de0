// The static site's classes, and earlier markbooks, on an IndexedDB in memory.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import test from "node:test";
import "./support/english.js";

const { transact } = await import("../../src/shmath/web/store/database.js");
const store = await import("../../src/shmath/web/store/taught.js");
const earlier = await import("../../src/shmath/web/store/markbooks.js");

const stored = (code, version) => ({ code, version, document: `${code} ${version}` });
const rows = (...ids) => ids.map((id) => ({ id }));

test("of two tabs' changes to one version, only the first is stored", async () => {
  assert.equal(await store.storeClass(stored("A", 0), []), true);
  assert.equal(await store.storeClass(stored("A", 0), []), false);
  const tabs = ["x", "y"].map((id) => store.storeClass(stored("A", 1), [["ann", rows(id)]]));
  assert.deepEqual(await Promise.all(tabs), [true, false]);
  await store.storeClass(stored("A", 2), [["ann", rows("z", "x", "b", "z")]]);
  assert.deepEqual(await store.classRows("A", "ann", 1), rows("z", "b"));
  assert.deepEqual((await store.loadClass("A")).counts, { ann: 3 });
});

test("what is cached goes with a diary, and all of a class with it, but no other's", async () => {
  const sheet = (code) => ({ code, kind: "sheet", key: "ann", text: "marks" });
  for (const code of ["B", "BB"]) {
    await store.storeClass(stored(code, 0), [
      ["ann", rows("x")],
      ["ben", rows("y")],
    ]);
    await store.cache(sheet(code), 0);
  }
  await store.storeClass(stored("B", 1), [["ann", null]]);
  await store.cache(sheet("B"), 0); // from a tab that had not seen her go
  assert.deepEqual(await store.cached("B", "sheet"), {});
  assert.deepEqual((await store.loadClass("B")).counts, { ben: 1 });
  await store.deleteClass("B");
  assert.deepEqual(await store.classRows("B", "ben", 0), []);
  assert.equal(await store.storeClass(stored("B", 2), []), false);
  assert.deepEqual(await store.classRows("BB", "ben", 0), rows("y"));
  assert.deepEqual(await store.cached("BB", "sheet"), { ann: "marks" });
});

test("earlier markbooks are erased only when the last has moved", async () => {
  await transact(["books", "handIns"], "readwrite", async ({ books, handIns }) => {
    await books.put({ id: "a", title: "Year 4", at: 1 });
    await handIns.put({ id: "h", text: "1.x", at: new Date(2026, 11, 9, 12).getTime() });
  });
  const [one, other] = await Promise.all([earlier.keyFor("a"), earlier.keyFor("a")]);
  assert.equal(one, other);
  await earlier.settle("a", ["a", ""]);
  const { handIns } = await earlier.earlierMarkbooks();
  assert.deepEqual(handIns, [{ text: "1.x", taken: "2026-12-09" }]);
  await earlier.settle("", ["a", ""]);
  assert.equal(await earlier.earlierMarkbooks(), null);
  assert.equal(earlier.isSettled(""), false);
});
