// The markbooks that earlier releases kept in this browser, until each has become a class.
import { dayOf } from "../lib/days.js";
import { randomKey } from "../lib/ids.js";
import { transact } from "./database.js";
import { change, recall, refresh, remember, storage, write } from "./kept.js";

const LISTS = /** @type {const} */ (["books", "pupils", "matches", "tasks"]);
const SHELVES = /** @type {const} */ ([...LISTS, "handIns", "entries"]);
const SETTLED = "markbooks settled";

/** All of them as a backup of format 1, which Python reads. Null if there are none. */
export const earlierMarkbooks = () =>
  transact([...SHELVES], "readonly", async (shelves) => {
    const [books, pupils, matches, tasks] = await Promise.all(
      LISTS.map((name) => shelves[name].getAll()),
    );
    const handIns = (await shelves.handIns.getAll()).map(({ text, taken, at }) => ({
      text,
      taken: taken ?? (at && dayOf(at)),
    }));
    if (!(books.length || tasks.length || handIns.length)) return null;
    return { kind: "shmath markbook", format: 1, books, pupils, matches, tasks, handIns };
  });

/**
 * The key of the class that a markbook becomes. It is kept first, so that another tab, or a second
 * try, goes on with the same class.
 * @param {string} book
 */
export async function keyFor(book) {
  const [id, value] = [`markbook key ${book}`, randomKey()];
  await change("device", id, (old) => old ?? { id, value });
  return recall(id, value);
}

/** The code of the class that it became, or "". @param {string} book */
export const classOf = (book) => recall(`markbook ${book}`, "");

/** @param {string} book @param {string} code */
export const became = (book, code) => remember(`markbook ${book}`, code);

/** Whether it has moved, or she has given it up. @param {string} book */
export const isSettled = (book) => recall(SETTLED, /** @type {string[]} */ ([])).includes(book);

/**
 * A hand-in may count in several markbooks, so they are erased together, after the last.
 * @param {string} book @param {string[]} all
 */
export async function settle(book, all) {
  await change("device", SETTLED, (old) => ({ id: SETTLED, value: [...(old?.value ?? []), book] }));
  if (!all.every(isSettled) || !storage.lasting || storage.trouble) return;
  await write([...SHELVES, "device"], async (shelves) => {
    for (const name of SHELVES) {
      await Promise.all((await shelves[name].getAllKeys()).map((id) => shelves[name].delete(id)));
    }
    await shelves.device.delete(SETTLED);
  });
  await refresh();
}
