// What earlier releases kept in localStorage moves to the database, and is then deleted.
import { dayOf } from "../lib/days.js";
import { randomKey } from "../lib/ids.js";
import { haveSomebody, makeWay, shelveProfile } from "./children.js";
import { DIARY, joinRows, rowFromEntry } from "./diary.js";
import { write } from "./kept.js";

const PREFIX = "shmath.";
const BEFORE_PROFILES = ["choices", "practice", "sound", "learned", "facts", "counted"];
const LONGEST_STREAK = 20;

/** @typedef {import("./database.js").Shelves} Shelves */
/** @typedef {Map<string, any>} Old */

/** @returns {Old} */
function readOld() {
  const old = new Map();
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
    try {
      old.set(key.slice(PREFIX.length), JSON.parse(localStorage.getItem(key) ?? ""));
    } catch {
      // No release wrote it, so it is left alone.
    }
  }
  return old;
}

/**
 * What stands under a heading, each with the rest of its key.
 * @param {Old} old
 * @param {string} heading
 * @returns {[string, any][]}
 */
const under = (old, heading) =>
  [...old]
    .filter(([key, value]) => value && key.startsWith(`${heading}.`))
    .map(([key, value]) => [key.slice(heading.length + 1), value]);

/**
 * The first release had one player, and its facts had no dates.
 * @param {Shelves} shelves
 * @param {Old} old
 * @param {string} child
 */
async function adoptFirstKeys(shelves, old, child) {
  const switches = [...old].filter(([key]) => key === "sound" || key === "learned");
  const choices = {
    ...old.get("practice"),
    ...old.get("choices"),
    ...Object.fromEntries(switches),
  };
  await shelveProfile(shelves, { ...choices, id: child });

  /** @type {[string, {streak: number, missed: boolean}][]} */
  const facts = Object.entries(old.get("facts") ?? {});
  const known = facts.flatMap(([key, { streak }]) =>
    Array(Math.min(streak, LONGEST_STREAK)).fill(key),
  );
  const missed = facts.filter(([, it]) => it.missed && it.streak < 3).map(([key]) => key);
  // A game that was counted then must not count again when its result is opened.
  const entries = [...(old.get("counted") ?? []).map((/** @type {string} */ id) => ({ id }))];
  if (facts.length) entries.push({ id: randomKey(), known, missed });
  const rows = entries.map((entry) => rowFromEntry({ ...entry, day: dayOf(), kind: "earlier" }, 0));
  await joinRows(shelves, child, rows);
  // She was promised that nothing is stored.
  if (rows.length || choices.name) await shelveProfile(shelves, { id: child, keep: undefined });
}

/** @param {Shelves} shelves @param {Old} old */
async function moveIn(shelves, old) {
  /** @param {import("./database.js").Shelf} shelf @param {{id: string}} value */
  const keep = async (shelf, value) => shelf.put({ ...(await shelf.get(value.id)), ...value });

  // A profile that says `moved` is a marker that a release left behind, and no child.
  const arrivals = under(old, "profile").filter(([, profile]) => !profile.moved);
  if (arrivals.length) await makeWay(shelves);
  for (const [id, profile] of arrivals) await shelveProfile(shelves, { at: 0, ...profile, id });
  await haveSomebody(shelves);
  const children = (await shelves.children.getAll())
    .sort((a, b) => a.at - b.at)
    .map(({ id }) => id);

  for (const [child, entries] of under(old, "diary")) {
    if (children.includes(child)) await joinRows(shelves, child, entries.map(rowFromEntry));
  }
  if (BEFORE_PROFILES.some((key) => old.has(key))) await adoptFirstKeys(shelves, old, children[0]);
  for (const [id, game] of under(old, "game")) {
    await keep(shelves.seats, {
      day: dayOf(game.at),
      ...game,
      id,
      children: game.children ?? [children[0]],
    });
  }
  for (const [key, attempt] of under(old, "task")) {
    const [task, child] = key.split(/\.(?=[^.]*$)/);
    if (children.includes(child)) await shelves.attempts.put({ ...attempt, child, task, step: 0 });
  }
  for (const [code, key] of under(old, "teacher"))
    await keep(shelves.classes, { ...key, id: `teacher.${code}` });
  const child = children.find((id) => id === old.get("playing")) ?? children[0];
  for (const [code, key] of under(old, "pupil"))
    await keep(shelves.classes, { ...key, child, id: `pupil.${code}.${child}` });
  for (const [, handIn] of under(old, "hand-in")) await keep(shelves.handIns, handIn);
  for (const id of ["playing", "address", "key"].filter((key) => old.has(key))) {
    await shelves.device.put({ id, value: old.get(id) });
  }
}

/** @param {boolean} lasting */
export async function adoptOlder(lasting) {
  /** @type {Old} */
  let old = new Map();
  try {
    old = readOld();
  } catch {
    // Storage is blocked, so nothing was kept.
  }
  await write(
    [...DIARY, "children", "attempts", "seats", "classes", "handIns", "device"],
    (shelves) => moveIn(shelves, old),
  );
  if (lasting) for (const key of old.keys()) localStorage.removeItem(PREFIX + key);
}
