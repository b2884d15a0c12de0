// What each child has done: rows that are only added, so two tabs or two devices never collide.
import { dayOf } from "../lib/days.js";
import { rangeOf, transact } from "./database.js";
import { askToKeep, persevere, write } from "./kept.js";
import { heirs } from "./stand-in.js";

/** @typedef {import("./database.js").Shelves} Shelves */

/** The shelves that a change to a diary needs. @type {import("./database.js").ShelfName[]} */
export const DIARY = ["diary", "summaries", "cards", "outbox"];

/** @param {Shelves} shelves @param {string} child */
const cardsOf = async ({ cards }, child) =>
  (await cards.getAll()).filter((it) => it.child === child);

/**
 * Those that took in that day are out of date.
 * @param {Shelves} shelves @param {string} child @param {string} day
 */
const forgetSummaries = ({ summaries }, child, day) =>
  summaries.delete(IDBKeyRange.bound([child, day], [child, []], true));

/**
 * Every row is stored here, and is then owed to each of her copies but the one that it came from.
 * @param {Shelves} shelves
 * @param {string} child
 * @param {Row[]} rows
 * @param {string} [from] a card's id
 */
async function putRows(shelves, child, rows, from) {
  if (!rows.length) return;
  const owed = (await cardsOf(shelves, child)).filter(({ id }) => id !== from);
  await Promise.all([
    ...rows.map((row) => shelves.diary.put({ ...row, at: row.at ?? 0, child })),
    ...owed.flatMap((card) => rows.map(({ id }) => shelves.outbox.put({ card: card.id, id }))),
    forgetSummaries(shelves, child, rows.map(({ day }) => day).sort()[0]),
  ]);
}

/**
 * A row whose id is there already stays as it was. Nothing is added to an activity that has its
 * closing row, whose id is the activity's own. The window's event "noted" tells of them.
 * @param {string} child
 * @param {NewRow[]} rows
 */
export function addRows(child, rows) {
  askToKeep();
  const dated = rows.map((row) => ({ day: dayOf(), at: Date.now(), ...row }));
  /** @param {Shelves} shelves */
  async function add(shelves) {
    // She may have been a stand-in, when the question was asked.
    if (!(await shelves.children.get(child))) child = heirs.get(child) ?? child;
    const fresh = [];
    for (const row of (await shelves.children.get(child)) ? dated : []) {
      const ids = [row.id, row.of ?? row.id];
      const here = await Promise.all(ids.map((id) => shelves.diary.get([child, id])));
      if (!here.some(Boolean)) fresh.push(row);
    }
    await putRows(shelves, child, fresh);
    return fresh;
  }
  return persevere(async () => {
    const added = await write(["children", ...DIARY], add);
    if (added.length) globalThis.dispatchEvent?.(new CustomEvent("noted", { detail: added }));
  });
}

/**
 * Joins rows from elsewhere to a child's. Of two versions of an entry of format 1, the one that got
 * further wins. Two devices can each close one activity, and then the server's version holds.
 * A class's copy of a row lacks its rival.
 * @param {Shelves} shelves
 * @param {string} child
 * @param {Row[]} rows
 * @param {string} [from] the id of the card by which they came from a server
 * @returns {Promise<number>} how many were news
 */
export async function joinRows(shelves, child, rows, from) {
  /** @param {Row} row */
  const reach = ({ known = [], missed = [], won, done }) =>
    known.length + missed.length + Number(won ?? 0) + Number(done ?? 0);
  /** @param {Row} row @param {Row} own */
  const replaces = (row, own) =>
    row.unordered
      ? reach(row) > reach(own)
      : (from && (row.at ?? 0) !== own.at) || (row.rival && !own.rival);
  const here = await Promise.all(rows.map(({ id }) => shelves.diary.get([child, id])));
  const fresh = rows.filter((row, n) => !here[n] || replaces(row, here[n]));
  for (const [n, own] of here.entries()) {
    if (own && replaces(rows[n], own)) await forgetSummaries(shelves, child, own.day);
  }
  await putRows(shelves, child, fresh, from);
  return fresh.length;
}

/** With her cards. @param {Shelves} shelves @param {string} child */
export async function eraseDiary(shelves, child) {
  await shelves.diary.delete(rangeOf(child));
  await shelves.summaries.delete(rangeOf(child));
  for (const { id } of await cardsOf(shelves, child)) {
    await shelves.outbox.delete(rangeOf(id));
    await shelves.cards.delete(id);
  }
}

/** @param {string} child @param {string} id @returns {Promise<Row | undefined>} */
export const rowOf = (child, id) =>
  transact(["diary"], "readonly", ({ diary }) => diary.get([child, id]));

/**
 * The oldest first.
 * @param {string} child
 * @param {object} [which]
 * @param {string} [which.from] the first day
 * @param {string} [which.until] the day after the last
 * @param {Row} [which.after] the last row of the page before
 * @param {number} [which.most]
 * @returns {Promise<Row[]>}
 */
export async function rowsOf(child, { from = "", until = "~", after, most } = {}) {
  if (from >= until) return [];
  const first = after ? [child, after.day, after.at, after.id] : [child, from];
  const range = IDBKeyRange.bound(first, [child, until], true, true);
  return transact(["diary"], "readonly", ({ diary }) => diary.index("order").getAll(range, most));
}

/** @param {string} child */
export const hasRows = async (child) => (await rowsOf(child, { most: 1 })).length > 0;

/**
 * An entry of format 1 held a whole activity, and no time of day.
 * @param {any} entry
 * @param {number} at its place
 */
export function rowFromEntry(entry, at) {
  // The day's puzzle has the same id all day, and one that was left open must still be closed.
  const open = entry.kind === "daily" && !entry.done && { id: `${entry.id}/0`, of: entry.id };
  return /** @type {Row} */ ({ ...entry, ...open, at, unordered: true });
}
