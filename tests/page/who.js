// What a teacher knows a profile's hand-ins by.
import "fake-indexeddb/auto";
import "./support/english.js";
import assert from "node:assert/strict";
import test from "node:test";
import { profiles, whoOf } from "../../src/shmath/web/store/children.js";
import { refresh, write } from "../../src/shmath/web/store/kept.js";

const { joinFamily, writeFamily } = await import("../../src/shmath/web/store/profile-file.js");

/** Her profile after a file of `saved` is opened on a device that has `here`. */
async function moved(saved, here) {
  await write(["children"], async ({ children }) => {
    await children.clear();
    if (here) await children.put(here);
  });
  const [file] = await writeFamily([{ profile: saved, games: [] }]);
  await joinFamily(JSON.parse(await file.text()).children, [here?.id ?? saved.id]);
  await refresh();
  return profiles()[0];
}

const [ana, twin] = ["a", "b"].map((letter) => ({ id: letter.repeat(32), name: "Ana" }));

test("who moves with her file, also one from before her first hand-in", async () => {
  assert.notEqual(whoOf(ana), whoOf(twin));
  for (const here of [undefined, twin]) assert.equal(whoOf(await moved(ana, here)), whoOf(ana));
});

test("her task and her name move too, but what she has signed with here stays", async () => {
  const saved = { ...ana, who: "c".repeat(16), signs: "Ana B", task: `1.${"x".repeat(200)}` };
  const { who, signs, task } = await moved(saved, twin);
  assert.deepEqual([who, signs, task], [saved.who, saved.signs, saved.task]);
  assert.equal((await moved(saved, { ...twin, who: "d".repeat(16) })).who, "d".repeat(16));
});
