// A database that does not open, as Safari's after a sleep.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setImmediate as turn } from "node:timers/promises";
import test, { beforeEach, mock } from "node:test";
import { admitNewcomer, playing, profiles, welcome } from "../../src/shmath/web/store/children.js";
import { RETRY, leaveMemory, transact } from "../../src/shmath/web/store/database.js";
import { addRows, rowsOf } from "../../src/shmath/web/store/diary.js";
import { recall, remember, storage } from "../../src/shmath/web/store/kept.js";
import { openStore } from "../../src/shmath/web/store/open.js";
import { gamesOf, takeSeat } from "../../src/shmath/web/store/seats.js";

const ANA = { id: "ana", name: "Ana", at: 1 };
const BEN = { id: "ben", name: "Ben", at: 2 };
const { open } = IDBFactory.prototype;
/** How many opens are still to fail. */
let failures = 0;
let connection;

IDBFactory.prototype.open = function (...given) {
  if (failures-- > 0) throw new DOMException("Connection to the server lost", "UnknownError");
  const request = open.apply(this, given);
  request.addEventListener("success", () => (connection = request.result));
  return request;
};

function sleep(failing = Infinity) {
  connection.close();
  failures = failing;
}

async function wake() {
  failures = 0;
  await hurried(leaveMemory());
}

/** Waits for `done` while the store's timers run fast. */
async function soon(done) {
  for (let n = 0; n < 1000 && !done(); n++) {
    await turn();
    mock.timers.tick(RETRY / 10);
  }
  assert.ok(done());
}

async function hurried(promise) {
  let settled = false;
  await Promise.all([promise.finally(() => (settled = true)), soon(() => settled)]);
}

async function startWith(children, failing) {
  await transact(["children", "device"], "readwrite", async (shelves) => {
    for (const child of children) await shelves.children.put(child);
    await shelves.device.put({ id: "address", value: "stored" });
  });
  sleep(failing);
  await hurried(openStore());
  if (!storage.lasting) window.name = playing().id; // as main.js does
}

const answer = (id, child = playing().id) => addRows(child, [{ id, kind: "facts" }]);
const record = () =>
  Promise.all(
    profiles().map(async ({ id, name }) => [name, ...(await rowsOf(id)).map((row) => row.id)]),
  );

mock.timers.enable({ apis: ["setTimeout"] });
beforeEach(async () => {
  await wake();
  await new Promise((done) => (indexedDB.deleteDatabase("shmath").onsuccess = done));
  globalThis.window = { name: "" };
  globalThis.localStorage = Object.create({
    getItem: (key) => localStorage[key],
    setItem: (key, value) => (localStorage[key] = value),
    removeItem: (key) => delete localStorage[key],
  });
});

test("one failed open is not noticed", async () => {
  await startWith([ANA], 1);
  assert.deepEqual([storage.lasting, storage.trouble, await record()], [true, "", [["Ana"]]]);
});

test("what the only child did meanwhile becomes hers and overwrites nothing", async () => {
  await startWith([ANA]);
  await answer("a");
  await takeSeat("game", { token: "t", children: [playing().id, ""] });
  await remember("address", "meanwhile");
  await hurried(leaveMemory());
  assert.deepEqual([storage.lasting, await record()], [false, [["", "a"]]]);

  failures = 0;
  await soon(() => storage.lasting && playing().name === "Ana");
  assert.deepEqual(await record(), [["Ana", "a"]]);
  assert.deepEqual(
    [window.name, gamesOf("ana").length, recall("address", "")],
    ["ana", 1, "stored"],
  );
});

test("an answer that was on its way when the database opened is hers too", async () => {
  await startWith([ANA]);
  const { id } = playing();
  await wake();
  await answer("late", id);
  assert.deepEqual(await record(), [["Ana", "late"]]);
});

for (const [story, children, tab, played, expected] of [
  ["a new device gets its first child", [], "", true, [["", "a"]]],
  ["a stand-in who did nothing goes", [ANA, BEN], "", false, [["Ana"], ["Ben"]]],
  ["a reloaded tab knows its child", [ANA, BEN], "ben", true, [["Ana"], ["Ben", "a"]]],
  ["among siblings nothing is guessed", [ANA, BEN], "", true, [["Ana"], ["Ben"], ["", "a"]]],
]) {
  test(story, async () => {
    window.name = tab;
    await startWith(children);
    if (played) await answer("a");
    await wake();
    assert.deepEqual([storage.lasting, await record()], [true, expected]);
  });
}

test("a child who was added meanwhile is new, unless the device has her name", async () => {
  await startWith([ANA, BEN]);
  for (const name of ["Ben", "Cem"]) {
    welcome({ name });
    await admitNewcomer();
    await answer(name);
  }
  await wake();
  assert.deepEqual(await record(), [["Ana"], ["Ben", "Ben"], ["Cem", "Cem"]]);
});

test("if the move finds no room, all stays in memory and is not called saved", async (t) => {
  await startWith([ANA]);
  await answer("a");
  const full = t.mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("", "QuotaExceededError");
  });
  await wake();
  await answer("b");
  assert.deepEqual([storage.lasting, await record()], [false, [["", "a", "b"]]]);
  full.mock.restore();
  await wake();
  assert.deepEqual(await record(), [["Ana", "a", "b"]]);
});

test("the first release's keys show meanwhile, and arrive once", async () => {
  const sample = readFileSync(new URL("../data/local-storage-1.json", import.meta.url), "utf8");
  for (const [key, value] of Object.entries(JSON.parse(sample)))
    localStorage[key] = JSON.stringify(value);
  await startWith([]);
  const before = (await record()).map((each) => [each[0], each.length]);
  await wake();
  assert.deepEqual(
    (await record()).map((each) => [each[0], each.length]),
    before,
  );
  assert.deepEqual([before[0][0], Object.keys(localStorage)], ["Ana", []]);
});

test("a save that fails after a sleep says so, and is made with no further one", async () => {
  await startWith([ANA], 0);
  sleep();
  await hurried(answer("a"));
  assert.deepEqual([storage.trouble, playing().name], ["storage-lost", "Ana"]);
  failures = 0;
  await soon(() => !storage.trouble);
  assert.deepEqual(await record(), [["Ana", "a"]]);
});
