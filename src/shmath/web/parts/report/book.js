// What this device keeps goes to Python, and comes back as one class's markbook.
import { call } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { useAnswer, useErrand } from "../hooks.js";
import { problemsOf } from "./collect.js";
import { storage } from "../../store/kept.js";
import { MOST, keepEntries, keptHandIns, keptMarkbook, takeIn } from "../../store/markbook.js";
import { shareOf } from "../../store/markbook-places.js";
import { useRef, useState } from "../../vendor/hooks.js";

const AT_ONCE = 100;
/** The detail is of the latest so many games and practices, which fit in one request. */
export const MOST_WORKS = 5000;

/** @typedef {import("../../store/markbook.js").Lists} Lists */
/** @typedef {Lists & {id: string, entries: Entry[], view: MarkbookView}} OpenBook */
/** @typedef {(change: () => Promise<unknown>) => Promise<void>} Act */

/** @template T @param {T[]} all */
export const inParts = (all) =>
  Array.from({ length: Math.ceil(all.length / AT_ONCE) }, (_, n) =>
    all.slice(n * AT_ONCE, (n + 1) * AT_ONCE),
  );

/** With an entry for every hand-in, also for those that an earlier release kept. */
async function readAll() {
  const { unmarked, ...kept } = await keptMarkbook();
  for (const ids of inParts(unmarked)) {
    const body = { hand_ins: await keptHandIns(ids) };
    const { entries } = await call("POST", "markbook/entries", { body });
    await keepEntries(entries).catch(() => {}); // they are made again next time
    kept.entries.push(...entries);
  }
  return kept;
}

/**
 * @param {string} id "" for all that are unmatched
 * @returns {Promise<OpenBook>}
 */
async function openBook(id) {
  const { entries: all, ...lists } = await readAll();
  const pupils = lists.pupils.filter(({ book }) => !id || book === id);
  const { entries, matches } = shareOf(lists, all, id);
  const tasks = lists.tasks
    .filter(({ book }) => !id || book === id)
    .map((task) => ({ ...task, links: task.links.map(({ id, group }) => ({ id, group })) }));
  const body = { today: dayOf(), pupils, matches, tasks, entries };
  const view = await call("POST", "markbook", { body: { ...body, unmatched: !id } });
  return { ...lists, id, entries, view };
}

/** Every work once, as its newest copy, under its row. @param {OpenBook} book */
export async function reportOf({ entries, view }) {
  const rows = new Map(view.rows.map((row) => [row.id, row]));
  const owners = new Map(view.senders.map((it) => [it.sender, rows.get(it.pupil ?? it.sender)]));
  const latest = entries
    .filter(({ sender }) => owners.get(sender))
    .sort((a, b) => b.day.localeCompare(a.day));
  const works = new Map();
  for (const part of inParts(latest)) {
    const kept = await keptHandIns(part.map(({ id }) => id));
    const senders = new Map(part.map(({ id, sender }) => [id, sender]));
    for (const { id, wrong_clock, works: own } of kept) {
      const row = /** @type {PupilRowView} */ (owners.get(senders.get(id) ?? ""));
      for (const work of /** @type {{id: string}[]} */ (own)) {
        const [key, day] = [`${row.id} ${work.id}`, wrong_clock && { day: "0001-01-01" }];
        if (!works.has(key)) works.set(key, { ...work, ...day, pupil: row.name, who: row.id });
      }
    }
    if (works.size >= MOST_WORKS) break;
  }
  const body = { works: [...works.values()].slice(0, MOST_WORKS) };
  return call("POST", "hand-ins/report", { body });
}

/**
 * The last answer stays on the screen until the next has come, so a camera is not interrupted.
 * @template T @param {() => Promise<T>} read
 */
export function useKept(read) {
  const errand = useErrand();
  const [changes, setChanges] = useState(0);
  const { answer, problem } = useAnswer(read, [changes, storage.refreshed, dayOf()]);
  const last = useRef(answer);
  last.current = answer ?? last.current;

  const changed = () => setChanges((n) => n + 1);
  /** @type {Act} */
  const act = (change) => errand.run(() => change().then(changed));
  return { kept: last.current, problem: problem || errand.problem, act, changed };
}

/** @param {string} id */
export function useBook(id) {
  const { kept: book, problem, act, changed } = useKept(() => openBook(id));

  /** @param {Blob} file */
  async function add(file) {
    /** @type {HandInsView} */
    const { hand_ins, problems } = await call("POST", "hand-ins/read", { body: file });
    const { added, left } = await takeIn(hand_ins);
    const facts = { most: MOST.handIns };
    const full = left.map(({ name }) => ({ name, code: "many-kept", message: "", facts }));
    changed();
    return { added, problems: problemsOf([...problems, ...full]) };
  }
  return { book, problem, act, add, changed };
}
