// What a teacher's device keeps, on an IndexedDB in memory.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test, { beforeEach } from "node:test";
import "./support/english.js";

const { transact } = await import("../../src/shmath/web/store/database.js");
const store = await import("../../src/shmath/web/store/markbook.js");
const { joinBackup, readBackup, writeBackup } =
  await import("../../src/shmath/web/store/markbook-file.js");

const { shareOf } = await import("../../src/shmath/web/store/markbook-places.js");
const { dayOf } = await import("../../src/shmath/web/lib/days.js");

const SHELVES = [...store.LISTS, "handIns", "entries"];
const FROZEN = readFileSync(new URL("../data/markbook-1.json", import.meta.url), "utf8");
const handIn = (key, name = "Sam", who = "") => ({ id: "same", key, name, who, text: `1.${key}` });
const everything = () =>
  transact(SHELVES, "readonly", (shelves) => Promise.all(SHELVES.map((n) => shelves[n].getAll())));

beforeEach(() =>
  transact(SHELVES, "readwrite", (shelves) => Promise.all(SHELVES.map((n) => shelves[n].clear()))),
);

test("a hand-in counts once, and two children with one id are both kept", async () => {
  const given = [handIn("a"), handIn("a"), handIn("a", "Mia"), handIn("b", "Sam", "who")];
  assert.equal((await store.takeIn(given)).added, 3);
  assert.equal((await store.takeIn([...given, handIn("b", "Sammy", "who")])).added, 0);
});

test("those over the limit are handed back, and a failed save keeps none", async (t) => {
  const { handIns: most } = store.MOST;
  t.after(() => (store.MOST.handIns = most));
  store.MOST.handIns = 2;
  const { mock } = t.mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("", "QuotaExceededError");
  });
  await assert.rejects(store.takeIn([handIn("a")]), { name: "QuotaExceededError" });
  mock.restore();
  const { added, left } = await store.takeIn(["a", "b", "c"].map((key) => handIn(key)));
  assert.deepEqual([added, left], [2, [handIn("c")]]);
});

test("a list that is read again doubles nobody, and namesakes keep their own rows", async () => {
  const book = await store.addBook("4B");
  const sams = ["Owls", "Foxes"].map((group) => ({ name: "Sam", group }));
  await store.addPupils(book, sams);
  const before = (await store.keptLists()).pupils;
  await store.addPupils(book, [
    { name: "Sam", group: "Bats" },
    sams[0],
    { name: "Mia", group: "" },
  ]);
  const { pupils } = await store.keptLists();
  const move = { group: "Bats", left: [{ group: "Foxes", day: dayOf() }] };
  const moved = before.map((it) => ({ ...it, ...(it.group === "Foxes" && move) }));
  assert.deepEqual(
    pupils.filter(({ since }) => !since),
    moved,
  );
  assert.deepEqual(
    pupils.filter(({ since }) => since).map(({ name }) => name),
    ["Mia"],
  );
  const crowd = Array.from({ length: store.MOST.pupils }, (_, n) => ({ name: `K${n}`, group: "" }));
  await assert.rejects(store.addPupils(book, crowd), { code: "markbook-full" });
  assert.deepEqual((await store.keptLists()).pupils, pupils);
});

const listOf = (group, ...names) => names.map((name) => ({ name, group }));

for (const [group, same, sams] of [
  ["Foxes", false, ["Foxes", "Owls"]],
  ["Foxes", true, ["Foxes"]],
  ["", false, ["", "Owls"]],
]) {
  test(`a second list asks about a listed name: "${group}", ${same}`, async () => {
    const [book, asked] = [await store.addBook("4B"), []];
    await store.addPupils(book, listOf("Owls", "Sam", "Ana", "Ben"), assert.fail);
    await store.addPupils(book, listOf("Owls", "Ana"), assert.fail);
    await store.addPupils(book, listOf(group, "Sam", "Isla", "Leo"), (old, to) => {
      asked.push([old.name, old.group, to]);
      return same;
    });
    assert.deepEqual(asked, [["Sam", "Owls", group]]);
    const found = (await store.keptLists()).pupils.filter(({ name }) => name === "Sam");
    assert.deepEqual(found.map((it) => it.group).sort(), sams);
  });
}

test("of a day's moves, only the group that she began it in is kept", async () => {
  await store.addPupils(await store.addBook("4B"), listOf("Owls", "Sam"));
  const [{ id }] = (await store.keptLists()).pupils;
  for (const group of ["Foxs", "Foxes"]) await store.movePupil(id, group);
  const [{ group, left }] = (await store.keptLists()).pupils;
  assert.deepEqual([group, left], ["Foxes", [{ group: "Owls", day: dayOf() }]]);
});

test("a child in two classes is matched in each, and each keeps its own tasks' work", async () => {
  const [sender, books] = ["who sam", [await store.addBook("4B"), await store.addBook("Club")]];
  for (const [n, book] of books.entries()) {
    await store.amend("books", book, { at: Date.now() - 1000 + n });
    await store.keepTask({ id: `form${n}`, book, links: [{ id: `task${n}` }] });
  }
  const sent = { task0: dayOf(), task1: dayOf(), loose: dayOf(), old: "2020-01-01" };
  await store.takeIn(Object.keys(sent).map((key) => handIn(key)));
  await store.keepEntries(Object.entries(sent).map(([id, day]) => ({ id, sender, task: id, day })));
  async function shown(book) {
    const kept = await store.keptMarkbook();
    const { entries, matches } = shareOf(kept, kept.entries, book);
    const pupil = kept.pupils.find(({ id }) => id === matches[sender]);
    return [pupil?.name, ...entries.map(({ id }) => id)];
  }
  await store.match([{ sender, name: "Sam", book: books[0] }], "");
  for (const book of [books[1], ""]) assert.deepEqual(await shown(book), [undefined, "task1"]);
  await store.match([{ sender, name: "Sam A", book: books[1] }], "");
  await store.removeTask("form0");
  assert.deepEqual(await shown(books[0]), ["Sam", "loose", "old", "task0"]);
  assert.deepEqual(await shown(books[1]), ["Sam A", "loose", "task1"]);
  assert.deepEqual(await shown(""), [undefined]);
  await store.removeBook(books[0]);
  assert.deepEqual(await shown(books[1]), ["Sam A", "loose", "task1"]);
  await store.removePupil((await store.keptLists()).pupils[0].id);
  assert.deepEqual(await store.keptHandIns(), []);
});

test("two tabs match a sender once, and a deleted class takes its own hand-ins", async () => {
  await store.takeIn([handIn("a"), handIn("b", "Mia")]);
  await store.keepEntries(["a", "b", "gone"].map((id) => ({ id, sender: `who ${id}` })));
  await Promise.all([1, 2].map(() => store.match([{ sender: "who a", name: "Sam" }], "Mine")));
  const { books, pupils } = await store.keptLists();
  assert.deepEqual([books.length, pupils.length], [1, 1]);
  await store.removeBook(books[0].id);
  await store.amend("pupils", pupils[0].id, { name: "from a tab that is behind" });
  const left = (await everything()).map((rows) => rows.map(({ id }) => id));
  assert.deepEqual(left, [[], [], [], [], ["b"], ["b"]]);
});

test("the frozen backup comes back whole, and a second time changes nothing", async () => {
  const saved = await readBackup(new Blob([FROZEN]));
  const read = saved.handIns.map(({ text }, n) => ({ key: String(n), text }));
  assert.equal(await joinBackup(saved, read), 3);
  assert.deepEqual(JSON.parse(await (await writeBackup()).text()), JSON.parse(FROZEN));
  await store.amend("books", saved.books[0].id, { title: "Renamed here" });
  const once = await everything();
  assert.equal(await joinBackup(saved, read), 0);
  assert.deepEqual(await everything(), once);
});

test("a file that is not a whole backup is refused, with its cause", async () => {
  for (const [text, code] of [
    ["Name,Group", "not-a-backup"],
    [FROZEN.slice(0, -40), "damaged-backup"],
    [FROZEN.replace('"format":1', '"format":2'), "newer-backup"],
    [FROZEN.replace("2026-12-07", "2026-02-30"), "damaged-backup"],
    [FROZEN.replace('"name":"Sam Adams"', '"name":7'), "damaged-backup"],
    [FROZEN.replace('"sender":"name sam b"', '"sender":"name x"'), "damaged-backup"],
    [FROZEN.replace(/"pupil":"\w+"/, '"pupil":"nobody"'), "damaged-backup"],
  ]) {
    await assert.rejects(readBackup(new Blob([text])), { code });
  }
});
