// A class to a file, and back. Python reads and writes it; the page only sends it in parts.
import { Refusal, call, insist } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { dayOf } from "../../lib/days.js";
import { save } from "../../lib/files.js";
import { t } from "../../lib/words.js";
import { storage } from "../../store/kept.js";
import {
  became,
  classOf,
  earlierMarkbooks,
  isSettled,
  keyFor,
  settle,
} from "../../store/markbooks.js";
import { keepClass, keptClass } from "../../store/school.js";
import { inSafariTab } from "../home-screen.js";

const PART = 250_000; // letters of work in one request, since a proxy may take only 1 MB
const HAND_INS = 100; // in one request

/** @typedef {{code: string, token: string, title?: string}} Keyed */
/** One class of a backup. @typedef {BookView & {saved: any}} Copy */
/** @typedef {(done: number, of: number) => void} Progress */

/** @param {Keyed} kept @returns {Promise<Blob>} */
export async function backupOf({ code, token }) {
  const saved = await call("GET", `classes/${code}/backup`, { token });
  return saved instanceof Blob ? saved : asFile(saved); // the worker's comes as text
}

/** @param {Keyed} kept @param {Blob} [file] */
export async function saveBackup(kept, file) {
  file ??= await backupOf(kept);
  const title = kept.title ?? keptClass("teacher", kept.code)?.title;
  save(file, "json", "shmath", title || kept.code, dayOf());
  return file;
}

/**
 * Saves the backup where the browser may erase the class, and says whether it did.
 * @param {Keyed} kept
 */
export async function backUpIfErasable(kept) {
  const erasable = Boolean(build) && (inSafariTab() || !storage.lasting);
  if (erasable) await saveBackup(kept);
  return erasable;
}

/** A backup with only some of its work is a backup too. @param {any} saved */
function partsOf(saved) {
  const list = saved.format === 1 ? "handIns" : "work";
  /** @type {unknown[][]} */
  const parts = [[]];
  let room = PART;
  for (const each of Array.isArray(saved[list]) ? saved[list] : []) {
    const size = JSON.stringify(each).length;
    if (size > room || parts[parts.length - 1].length === HAND_INS) {
      parts.push([]);
      room = PART;
    }
    parts[parts.length - 1].push(each);
    room -= size;
  }
  return Array.isArray(saved[list]) ? parts.map((part) => ({ ...saved, [list]: part })) : [saved];
}

/** @param {object} part */
const asFile = (part) => new Blob([JSON.stringify(part)]);

/** @param {any} saved @returns {Promise<Copy[]>} */
async function copiesIn(saved) {
  /** @type {Map<string, Copy>} */
  const found = new Map();
  for (const part of partsOf(saved)) {
    /** @type {BooksView} */
    const { books } = await insist("POST", "backups/read", { body: asFile(part) });
    for (const book of books) found.set(book.id, { ...book, saved });
  }
  return [...found.values()];
}

/** @param {File} file */
export async function readBackup(file) {
  const saved = await new Response(file).json().catch(() => null);
  if (saved?.constructor === Object) return copiesIn(saved);
  await call("POST", "backups/read", { body: file.slice(0, PART) }); // which says what is wrong
  throw new Refusal(422, { code: "damaged-backup" });
}

/**
 * Joins a copy with a class of hers or, with none given, with the class that it came from. That one
 * is made if it is not here.
 * @param {Copy} copy
 * @param {{into?: Keyed, preview?: boolean, onProgress?: Progress}} how
 */
export async function takeCopy({ id, saved }, { into, preview, onProgress }) {
  const isEarlier = saved.format === 1;
  const parts = partsOf(isEarlier && !into ? { ...saved, key: await keyFor(id) } : saved);
  const query = `?book=${encodeURIComponent(id)}&preview=${preview ? 1 : 0}`;
  /** @type {JoinedView[]} */
  const views = [];
  for (const part of parts) {
    onProgress?.(views.length, parts.length);
    const path = into ? `classes/${into.code}/backup` : "backups";
    /** @type {JoinedView} */
    const view = await insist("POST", path + query, { token: into?.token, body: asFile(part) });
    views.push(view);
    if (preview || into) continue;
    into = view;
    const { code, token } = view;
    const title = view.title || t("markbook-title");
    await keepClass("teacher", { code, token, title });
    if (!view.title) await call("PATCH", `classes/${code}`, { token, body: { title } });
  }
  if (isEarlier && !preview && into) await became(id, into.code);
  const changes = new Map(views.flatMap((it) => it.changes.map((c) => [JSON.stringify(c), c])));
  return {
    ...views[0],
    changes: [...changes.values()],
    work: views.reduce((sum, it) => sum + it.work, 0),
    unread: views.reduce((sum, it) => sum + it.unread, 0),
  };
}

/** This browser's earlier markbooks that have not moved yet, each with the way to tick it off. */
export async function waitingMarkbooks() {
  const saved = await earlierMarkbooks();
  const copies = saved ? await copiesIn(saved) : [];
  const all = copies.map(({ id }) => id);
  return copies
    .filter(({ id }) => !isSettled(id))
    .map((copy) => ({ ...copy, settle: () => settle(copy.id, all) }));
}

/** @type {Promise<void> | undefined} */
let adopting;

/** On the static site they stay in this browser, so there is nothing to ask. */
export function adoptMarkbooks() {
  async function adopt() {
    for (const copy of build ? await waitingMarkbooks() : []) {
      if (classOf(copy.id)) continue;
      // With a hand-in that could not be read, it waits for her to save it or give it up.
      if (!(await takeCopy(copy, {})).unread) await copy.settle();
    }
  }
  return (adopting ??= adopt().finally(() => (adopting = undefined)));
}
