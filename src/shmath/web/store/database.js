// The one database of this device. The page and the static site's worker both open it.
import { openDB } from "../vendor/idb.js";

const VERSION = 2;
/** Each shelf's key. Whatever is one child's has her id first. */
const SHELVES = {
  games: "id", // whole tables, on the static site
  children: "id",
  diary: ["child", "id"],
  attempts: ["child", "task"],
  seats: "id",
  classes: "id",
  books: "id", // a teacher's classes that need no server
  pupils: "id",
  matches: "id", // a pupil, by whoever sent a hand-in
  tasks: "id",
  handIns: "id",
  entries: "id", // what Python made of each hand-in; made again if it is gone
  device: "id",
};

/** @typedef {keyof typeof SHELVES} ShelfName */
/**
 * @typedef {object} Shelf
 * @property {(key: IDBValidKey) => Promise<any>} get
 * @property {(range?: IDBKeyRange, most?: number) => Promise<any[]>} getAll
 * @property {() => Promise<any[]>} getAllKeys
 * @property {(value: any) => Promise<unknown>} put
 * @property {(key: IDBValidKey | IDBKeyRange) => Promise<unknown>} delete
 */
/** @typedef {Record<ShelfName, Shelf>} Shelves */

/** @type {Promise<import("../vendor/idb.js").IDBPDatabase> | undefined} */
let connection;
/** Where storage is blocked, these last until the tab closes. @type {Shelves | undefined} */
let standIns;
/** @type {() => Promise<unknown>} */
let makeRoom = async () => {};

/**
 * What to give up before a write that found no room is tried again.
 * @param {typeof makeRoom} job
 */
export function whenFull(job) {
  makeRoom = job;
}

/** @param {string} child */
export const rangeOf = (child) => IDBKeyRange.bound([child], [child, []]);

/** @param {string[]} names @param {(name: ShelfName) => unknown} make */
const shelves = (names, make) =>
  /** @type {Shelves} */ (
    Object.fromEntries(names.map((name) => [name, make(/** @type {ShelfName} */ (name))]))
  );

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

const connect = async () =>
  (connection ??= openDB("shmath", VERSION, {
    upgrade(database) {
      for (const [name, keyPath] of Object.entries(SHELVES)) {
        if (database.objectStoreNames.contains(name)) continue;
        database.createObjectStore(name, { keyPath });
      }
    },
    blocking: disconnect,
  }));

/** @param {ShelfName} name @returns {Shelf} */
function standIn(name) {
  const held = new Map();
  /** @param {any} value */
  const keyOf = (value) => [SHELVES[name]].flat().map((field) => value[field]);
  /** @param {IDBKeyRange} [range] */
  const within = (range) => [...held.values()].filter((it) => !range || range.includes(keyOf(it)));
  return {
    get: async (key) => held.get(String(key)),
    getAll: async (range) => within(range),
    getAllKeys: async () => [...held.keys()],
    put: async (value) => held.set(String(keyOf(value)), value),
    async delete(key) {
      const keys = key instanceof IDBKeyRange ? within(key).map(keyOf) : [key];
      for (const each of keys) held.delete(String(each));
    },
  };
}

/** Whether anything will outlast this tab. Ask before the first transaction. */
export async function canSave() {
  await connect().catch(() => (standIns ??= shelves(Object.keys(SHELVES), standIn)));
  return !standIns;
}

/** The code of a failed transaction's refusal. @param {any} error */
export const troubleOf = (error) =>
  error?.name === "QuotaExceededError" ? "storage-full" : "storage-lost";

/**
 * One transaction, all or nothing. It has reached the disk when this returns.
 * @template T
 * @param {ShelfName[]} names
 * @param {"readonly" | "readwrite"} mode
 * @param {(shelves: Shelves) => Promise<T>} work which may wait for nothing but its shelves
 * @returns {Promise<T>}
 */
export async function transact(names, mode, work, again = true) {
  if (standIns) return work(standIns);
  let transaction;
  try {
    const open = (transaction = (await connect()).transaction(names, mode, {
      durability: "strict",
    }));
    const done = work(shelves(names, (name) => open.objectStore(name)));
    return (await Promise.all([done, open.done]))[0];
  } catch (error) {
    try {
      transaction?.abort();
    } catch {
      // It has aborted by itself.
    }
    if (!again || !(error instanceof DOMException)) throw error;
    disconnect(); // a browser may close the connection while its page sleeps
    if (troubleOf(error) === "storage-full") await makeRoom().catch(() => {});
    return transact(names, mode, work, false);
  }
}
