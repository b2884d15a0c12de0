// What each child has done: rows that are only added, so two tabs or two devices never collide.
import { dayOf, daysBetween } from "../lib/days.js";
import { rangeOf, transact } from "./database.js";
import { askToKeep, persevere, storage, write } from "./kept.js";
import { heirs } from "./stand-in.js";

const FACT_LISTS = /** @type {const} */ (["known", "slow", "missed"]);
/** A long diary takes a moment to read, so the last one read is kept up to date here. */
let lastRead = { child: "", refreshed: 0, rows: /** @type {Row[]} */ ([]) };

/**
 * A row whose id is there already stays as it was. Nothing is added to an activity that has its
 * closing row, whose id is the activity's own.
 * @param {string} child
 * @param {NewRow[]} rows
 */
export function addRows(child, rows) {
  askToKeep();
  const dated = rows.map((row) => ({ day: dayOf(), at: Date.now(), ...row }));
  /** @param {import("./database.js").Shelves} shelves */
  async function add({ children, diary }) {
    // She may have been a stand-in, when the question was asked.
    if (!(await children.get(child))) child = heirs.get(child) ?? child;
    const added = [];
    for (const row of (await children.get(child)) ? dated : []) {
      const ids = [row.id, row.of ?? row.id];
      if ((await Promise.all(ids.map((id) => diary.get([child, id])))).some(Boolean)) continue;
      await diary.put({ ...row, child });
      added.push({ ...row, child });
    }
    return added;
  }
  return persevere(async () => {
    const added = await write(["children", "diary"], add);
    if (lastRead.child === child) lastRead.rows.push(...added);
  });
}

/** @param {string} child @param {string} id @returns {Promise<Row | undefined>} */
export const rowOf = (child, id) =>
  transact(["diary"], "readonly", ({ diary }) => diary.get([child, id]));

/** @param {string} a @param {string} b */
const byText = (a, b) => Number(a > b) - Number(a < b);

/** The oldest first. @param {string} child @returns {Promise<Row[]>} */
export async function rowsOf(child) {
  const { refreshed } = storage;
  if (lastRead.child !== child || lastRead.refreshed !== refreshed) {
    const rows = await transact(["diary"], "readonly", ({ diary }) => diary.getAll(rangeOf(child)));
    lastRead = { child, refreshed, rows };
  }
  return [
    ...lastRead.rows.sort((a, b) => byText(a.day, b.day) || a.at - b.at || byText(a.id, b.id)),
  ];
}

/** @param {string} child */
export const hasRows = (child) =>
  transact(
    ["diary"],
    "readonly",
    async ({ diary }) => (await diary.getAll(rangeOf(child), 1)).length > 0,
  );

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

/**
 * Joins rows from elsewhere to a child's. Only format 1 could have two versions of one, and the
 * one that got further wins.
 * @param {import("./database.js").Shelves} shelves
 * @param {string} child
 * @param {Row[]} rows
 */
export async function joinRows({ diary }, child, rows) {
  /** @param {Row} row */
  const reach = ({ known = [], missed = [], won, done }) =>
    known.length + missed.length + Number(won ?? 0) + Number(done ?? 0);
  const here = new Map((await diary.getAll(rangeOf(child))).map((row) => [row.id, row]));
  const fresh = rows.filter(
    (row) => !here.has(row.id) || (row.unordered && reach(row) > reach(here.get(row.id))),
  );
  await Promise.all(fresh.map((row) => diary.put({ ...row, child })));
}

/**
 * The rows as Python reads them: with no id and no date, and each run of one activity as one.
 * @param {Row[]} rows
 * @param {string} today
 */
export function activitiesOf(rows, today) {
  /** @type {Record<string, any>[]} */
  const activities = [];
  const numbers = new Map();
  let run = { of: "", day: "", facts: new Set() };
  for (const { child, at, topic, answer, carry, id, of = id, day, ...row } of rows) {
    const what = { ...row, answers: answer ? [answer] : [] };
    const facts = [
      ...FACT_LISTS.flatMap((how) => row[how] ?? []),
      ...(answer ? [answer.fact] : []),
    ];
    if (!numbers.has(of)) numbers.set(of, String(numbers.size));
    // A fact that comes again begins a new run, so that its answers stay in order.
    if (of !== run.of || day !== run.day || facts.some((fact) => run.facts.has(fact))) {
      run = { of, day, facts: new Set() };
      activities.push({ ago: daysBetween(day, today), of: numbers.get(of) });
    }
    const activity = activities[activities.length - 1];
    for (const [name, value] of Object.entries(what)) {
      if (!Array.isArray(value)) activity[name] = value;
      else if (value.length) activity[name] = [...(activity[name] ?? []), ...value];
    }
    for (const fact of facts) run.facts.add(fact);
  }
  return activities;
}
