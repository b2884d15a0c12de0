// A family's file, written and joined. Python's reading of it is tested in tests/calls/.
import "fake-indexeddb/auto";
import "./support/english.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test, { beforeEach } from "node:test";
import { profiles } from "../../src/shmath/web/store/children.js";
import { rowsOf } from "../../src/shmath/web/store/diary.js";
import { refresh, write } from "../../src/shmath/web/store/kept.js";
import { gamesOf } from "../../src/shmath/web/store/seats.js";

const { joinFamily, ownersOf, writeFamily } =
  await import("../../src/shmath/web/store/profile-file.js");

const FILE = JSON.parse(readFileSync(new URL("../data/profile-3.json", import.meta.url), "utf8"));
const [ZOE, BEN] = FILE.children;
const SHELVES = ["children", "diary", "seats", "cards"];
const open = (family, isSame = () => true) => joinFamily(family, ownersOf(family, isSame));
const diaries = () => Promise.all(profiles().map(({ id }) => rowsOf(id)));
const saved = async (most) => {
  const family = profiles().map((profile) => ({ profile, games: [] }));
  return Promise.all((await writeFamily(family, most)).map((file) => file.text()));
};

async function deviceWith(...children) {
  await write(SHELVES, async (shelves) => {
    await Promise.all(SHELVES.map((name) => shelves[name].clear()));
    for (const [at, child] of children.entries()) await shelves.children.put({ at, ...child });
  });
  await refresh();
}

beforeEach(() => deviceWith({ id: "first" }));

test("the whole family arrives in its order, and opening it again changes nothing", async () => {
  for (let n = 0; n < 2; n++) {
    await open(FILE.children, assert.fail);
    const found = profiles().map(({ id, name }) => `${name} ${gamesOf(id).length}`);
    assert.deepEqual(found, ["Zoë 1", "Ben 0"]);
    assert.deepEqual(
      (await diaries()).map((rows) => rows.length),
      [ZOE.diary.length, BEN.diary.length],
    );
  }
});

test("a file neither holds a key nor decides where she is kept", async () => {
  await open([{ ...BEN, profile: { ...BEN.profile, keep: "server" } }]);
  assert.ok(!profiles()[0].keep);
  await deviceWith({ ...BEN.profile, keep: "server" });
  await write(["cards"], ({ cards }) => cards.put({ id: "secret", child: BEN.profile.id }));
  await refresh();
  assert.doesNotMatch((await saved())[0], /secret|"keep"/);
});

test("if there is no room for one child, none is taken", async () => {
  await deviceWith(...Array.from({ length: 11 }, (_, n) => ({ id: `c${n}`, name: `C${n}` })));
  await assert.rejects(open(FILE.children), { code: "many-profiles" });
  await refresh();
  assert.deepEqual([profiles().length, await rowsOf(ZOE.profile.id)], [11, []]);
});

test("two children of one name in a file are never joined to one here", async () => {
  const twins = [ZOE, { ...BEN, profile: { ...BEN.profile, name: "ZOË" } }];
  const owners = () => ownersOf(twins, () => true);
  await deviceWith({ id: "here", name: "Zoë" });
  assert.deepEqual(owners(), ["here", BEN.profile.id]);
  await deviceWith(twins[1].profile);
  assert.deepEqual(owners(), [ZOE.profile.id, BEN.profile.id]);
});

test("a family that is too large for one file is saved in several, which join", async () => {
  await open(FILE.children);
  const [before, [whole]] = [await diaries(), await saved()];
  const files = await saved(whole.length - 1);
  assert.equal(files.length, 2);
  await deviceWith({ id: "first" });
  for (const file of files) await open(JSON.parse(file).children, assert.fail);
  assert.deepEqual(await diaries(), before);
});
