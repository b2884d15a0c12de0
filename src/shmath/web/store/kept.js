// The small shelves, held in memory so that a screen can read them as it draws.
// A change shows at once, and is told by the window's event "kept".
import { RETRY, isInMemory, transact, troubleOf } from "./database.js";

/** @typedef {import("./database.js").ShelfName} ShelfName */
/** @typedef {{name: ShelfName, id: string, edit: (old: any) => any}} Change */

/** @type {ShelfName[]} */
const HELD = ["children", "seats", "classes", "device"];
/** @type {Map<ShelfName, Map<string, any>>} */
const held = new Map(HELD.map((name) => [name, new Map()]));
/** Those on their way to the disk, and those that failed to get there. @type {Set<Change>} */
const unsaved = new Set();
const Channel = globalThis.window?.BroadcastChannel; // from Safari 15.4
const otherTabs = Channel && new Channel("shmath kept");

export const storage = {
  /** Whether the static site's worker has games that it could not store yet. */
  gamesInMemory: false,
  /** Whether what is done now will outlast this tab. */
  get lasting() {
    return !isInMemory() && !this.gamesInMemory;
  },
  /** Counts the times that another tab, a file or a deletion may have changed anything. */
  refreshed: 0,
  /** The code of why something was not saved. */
  trouble: "",
};

export const tell = () => globalThis.dispatchEvent?.(new Event("kept"));

export const tellOtherTabs = () => otherTabs?.postMessage(null);

export async function refresh() {
  storage.refreshed++;
  await transact(HELD, "readonly", async (shelves) => {
    const found = await Promise.all(HELD.map((name) => shelves[name].getAll()));
    HELD.forEach((name, n) => held.set(name, new Map(found[n].map((it) => [it.id, it]))));
  });
  tell();
}

export function followOtherTabs() {
  const look = () => refresh().catch(() => {});
  otherTabs?.addEventListener("message", look);
  addEventListener("visibilitychange", () => document.hidden || look());
}

/**
 * A transaction that writes. Other tabs hear of it once it has committed.
 * @template T
 * @param {ShelfName[]} names
 * @param {(shelves: import("./database.js").Shelves) => Promise<T>} work
 */
export async function write(names, work) {
  const done = await transact(names, "readwrite", work);
  tellOtherTabs();
  return done;
}

/** @param {unknown} error */
export function warn(error) {
  storage.trouble = troubleOf(error);
  tell();
}

/** @type {Set<() => Promise<unknown>>} */
const failed = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextTry;

/**
 * For a write that play goes on without. While it fails, every screen says so, and it is tried
 * again before each later one, and by itself while the database does not answer.
 * @param {() => Promise<unknown>} job safe to run twice
 */
export async function persevere(job) {
  const retrying = failed.size > 0;
  for (const each of new Set([...failed, job])) {
    try {
      await each();
      failed.delete(each);
    } catch (error) {
      failed.add(each).add(job);
      warn(error);
      clearTimeout(nextTry);
      if (storage.trouble === "storage-lost")
        nextTry = setTimeout(() => failed.has(job) && persevere(job), RETRY);
      return;
    }
  }
  if (!retrying || failed.size) return;
  storage.trouble = "";
  tell();
}

let asked = false;

/** A browser may clear what it has not been asked to keep. */
export function askToKeep() {
  if (!asked) globalThis.navigator?.storage?.persist?.().catch(() => {});
  asked = true;
}

/** @param {ShelfName} name @param {string} id */
const changesTo = (name, id) => [...unsaved].filter((it) => it.name === name && it.id === id);

/** @param {Change[]} changes @param {unknown} value */
const edited = (changes, value) => changes.reduce((now, { edit }) => edit(now), value);

/** @param {ShelfName} name @param {string} id @returns {any} */
export const kept = (name, id) => edited(changesTo(name, id), held.get(name)?.get(id));

/** The newest first. @param {ShelfName} name @returns {any[]} */
export function allKept(name) {
  const changed = [...unsaved].filter((it) => it.name === name).map((it) => it.id);
  return [...new Set([...(held.get(name)?.keys() ?? []), ...changed])]
    .map((id) => kept(name, id))
    .filter(Boolean)
    .sort((a, b) => b.at - a.at);
}

/**
 * `edit` works on what is stored at that moment, so it never undoes another tab's change.
 * @param {ShelfName} name
 * @param {string} id
 * @param {Change["edit"]} edit gives nothing to delete; it may be run more than once
 */
export function change(name, id, edit) {
  unsaved.add({ name, id, edit });
  tell();
  return persevere(async () => {
    const changes = changesTo(name, id);
    const now = await write([name], async ({ [name]: shelf }) => {
      const value = edited(changes, await shelf.get(id));
      await (value ? shelf.put(value) : shelf.delete(id));
      return value;
    });
    held.get(name)?.set(id, now);
    for (const each of changes) unsaved.delete(each);
  });
}

/**
 * Something about this device, and no child.
 * @template T
 * @param {string} id
 * @param {T} fallback
 * @returns {T}
 */
export const recall = (id, fallback) => kept("device", id)?.value ?? fallback;

/** @param {string} id @param {unknown} value */
export const remember = (id, value) => change("device", id, () => ({ id, value }));
