// The store, on an IndexedDB in memory.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test, { beforeEach } from "node:test";
import {
  choose,
  editProfile,
  keepChoices,
  lend,
  playing,
  profiles,
  removeProfile,
} from "../../src/shmath/web/store/children.js";
import { transact, whenFull } from "../../src/shmath/web/store/database.js";
import { addRows, rowsOf } from "../../src/shmath/web/store/diary.js";
import { storage, write } from "../../src/shmath/web/store/kept.js";
import { openStore } from "../../src/shmath/web/store/open.js";
import {
  advance,
  attemptOf,
  classesOf,
  keepClass,
  keptClass,
} from "../../src/shmath/web/store/school.js";
import { gamesOf, keepGame, takeSeat } from "../../src/shmath/web/store/seats.js";

const SHELVES = ["games", "children", "diary", "attempts", "seats", "classes", "handIns", "device"];
const everything = () =>
  transact(SHELVES, "readonly", (shelves) =>
    Promise.all(SHELVES.map((name) => shelves[name].getAll())),
  );
const frozen = (name) =>
  JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url), "utf8"));

function storedBefore(sample) {
  globalThis.localStorage = Object.create({
    getItem: (key) => localStorage[key],
    setItem: (key, value) => (localStorage[key] = value),
    removeItem: (key) => delete localStorage[key],
  });
  for (const [key, value] of Object.entries(sample)) localStorage[key] = JSON.stringify(value);
}

/** Until the answer is called, whatever is put on a shelf finds no room. */
function fillUp(t) {
  const { mock } = t.mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("", "QuotaExceededError");
  });
  return () => mock.restore();
}

beforeEach(async () => {
  globalThis.window = { name: "" };
  storage.trouble = "";
  storedBefore({});
  await transact(SHELVES, "readwrite", (shelves) =>
    Promise.all(SHELVES.map((name) => shelves[name].clear())),
  );
  await openStore();
});

test("what the first release stored becomes the first child's", async () => {
  storedBefore(frozen("local-storage-1"));
  await openStore();
  const [{ id, name, rules, level, sound }, other] = profiles();
  assert.deepEqual(
    [name, rules, level, sound, other],
    ["Ana", "either-order", "3", false, undefined],
  );
  const earlier = (await rowsOf(id)).find((row) => row.known);
  assert.deepEqual([earlier.known.length, earlier.missed], [5, ["3+4"]]);
  assert.equal(gamesOf(id)[0].title, "You v Casual");
  assert.deepEqual(
    [keptClass("pupil", "CDFHJK").name, keptClass("teacher", "MNPRTW").token],
    ["Ana R.", "t"],
  );
  await addRows(id, [{ id: "x", of: gamesOf(id)[0].id, kind: "game" }]);
  assert.equal((await rowsOf(id)).length, 2, "a game that was counted then stays counted");
});

test("what the second release stored opens whole, and goes only once it is saved", async (t) => {
  const sample = frozen("local-storage-2");
  storedBefore(sample);
  const free = fillUp(t);
  await openStore();
  assert.deepEqual(
    [storage.trouble, Object.keys(localStorage)],
    ["storage-full", Object.keys(sample)],
  );
  free();
  await openStore();
  assert.deepEqual(Object.keys(localStorage), []);
  const [ana, ben, ghost] = profiles();
  assert.deepEqual([ana.name, ben.name, ghost, playing().name], ["Ana", "Ben", undefined, "Ben"]);
  for (const { id } of [ana, ben]) {
    const entries = (await rowsOf(id)).map(({ child, at, unordered, ...entry }) => entry);
    assert.deepEqual(entries, sample[`shmath.diary.${id}`]);
  }
  assert.deepEqual(gamesOf(ana.id), [sample[`shmath.game.${gamesOf(ana.id)[0].id}`]]);
  assert.equal((await attemptOf(ben.id, "f5b16522")).answers.length, 2);
  assert.deepEqual(
    (await everything())[SHELVES.indexOf("handIns")].map(({ name }) => name),
    ["Ben"],
  );
  assert.equal(keptClass("teacher", "XNK33C").title, "Year 4");
  const once = await everything();
  await openStore();
  storedBefore(sample);
  await openStore();
  assert.deepEqual(await everything(), once);
});

test("the markers that a release left for its old tabs go, and become no child", async () => {
  const before = await everything();
  const marker = (id) => ({ [`shmath.profile.${id}`]: { id, at: 1, moved: true } });
  storedBefore({ ...marker(playing().id), ...marker("deleted") });
  await openStore();
  assert.deepEqual([await everything(), Object.keys(localStorage)], [before, []]);
});

test("keeping or lending a choice cannot change who she is or what she works on", async () => {
  const hers = { name: "Mia", picture: "rocket", rules: "times-tables", tables: [7] };
  await editProfile({ ...hers, timed: false, task: "1.abc" });
  const before = [playing(), await everything()];
  const others = { name: "Dad", picture: "star", rules: "standard", tables: [], timed: true };
  for (const [key, value] of Object.entries({ ...others, task: "", id: "other" })) {
    for (const keep of [keepChoices, lend]) {
      assert.throws(() => keep({ dots: true, [key]: value }), new RegExp(`"${key}"`));
    }
  }
  assert.deepEqual([playing(), await everything()], before);
  await keepChoices({ dots: true });
  assert.deepEqual(playing(), { ...before[0], ...hers, dots: true });
});

test("a deleted child leaves nothing of hers, and a shared game stays her sibling's", async () => {
  storedBefore(frozen("local-storage-2"));
  await openStore();
  const [ana, ben] = profiles().map(({ id }) => id);
  choose(ana);
  await transact(["games"], "readwrite", ({ games }) => games.put({ id: "his", token: ben }));
  await takeSeat("his", { token: "t", children: [ben, ""] });
  await takeSeat("both", { token: "t", children: [ben, ana] });
  await removeProfile(ben);
  await addRows(ben, [{ id: "late", kind: "facts" }]); // from a tab that was still open
  await keepGame("his", { over: true });
  assert.doesNotMatch(JSON.stringify(await everything()), new RegExp(ben));
  assert.deepEqual(gamesOf(ana)[0].children, ["", ana]);
});

test("of two tabs at one task, the one that is behind changes nothing", async () => {
  const fresh = { child: playing().id, task: "t", answers: [] };
  const done = await advance(await advance(fresh, { id: "one" }), { answers: [1] });
  assert.equal(await advance(fresh, { id: "two" }), null);
  assert.deepEqual(await attemptOf(fresh.child, "t"), done);
});

test("a save that fails says so, and a retry works", async (t) => {
  const free = fillUp(t);
  await editProfile({ name: "Mia" });
  assert.deepEqual([storage.trouble, playing().name], ["storage-full", "Mia"]);
  free();
  await keepChoices({ dots: true });
  const [, [{ name, dots }]] = await everything();
  assert.deepEqual([name, dots], ["Mia", true]);
});

test("any write that finds no room waits for some to be made, once", async (t) => {
  const note = (id) => write(["device"], async ({ device }) => device.put({ id }));
  const makeRoom = t.mock.fn(async () => {
    await new Promise((done) => setTimeout(done, 20));
    free();
  });
  whenFull(makeRoom);
  t.after(() => whenFull(async () => {}));
  const closed = () => Promise.reject(new DOMException("", "InvalidStateError"));
  await assert.rejects(write(["device"], closed), { name: "InvalidStateError" });
  assert.equal(makeRoom.mock.callCount(), 0, "other trouble costs nothing");

  const free = fillUp(t);
  await note("saved");
  assert.ok(await transact(["device"], "readonly", ({ device }) => device.get("saved")));

  fillUp(t);
  makeRoom.mock.mockImplementation(() => Promise.reject(new TypeError("offline")));
  await assert.rejects(note("lost"), { name: "QuotaExceededError" });
  assert.equal(makeRoom.mock.callCount(), 2);
});

test("an answer that found no room is saved with the next, and the warning goes", async (t) => {
  const { id } = playing();
  const free = fillUp(t);
  await addRows(id, [{ id: "a", kind: "facts" }]);
  assert.deepEqual([storage.trouble, await rowsOf(id)], ["storage-full", []]);
  free();
  await addRows(id, [{ id: "b", kind: "facts" }]);
  assert.deepEqual([storage.trouble, (await rowsOf(id)).length], ["", 2]);
});

test("two children in one class each have their own key", async () => {
  storedBefore(frozen("local-storage-2"));
  await openStore();
  for (const { id, name } of profiles()) {
    choose(id);
    assert.equal(keptClass("pupil", "CDFHJK"), undefined);
    await keepClass("pupil", { code: "CDFHJK", token: name });
  }
  assert.deepEqual(
    profiles().map(({ id }) => classesOf(id)[0].token),
    ["Ana", "Ben"],
  );
});
