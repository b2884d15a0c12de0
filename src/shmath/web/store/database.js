// The one database of this device. The page and the static site's worker both open it.
import { openDB } from "../vendor/idb.js";
import { keyOf, memoryShelf } from "./memory.js";

const VERSION = 3;
const PAUSE = 250; // ms before a failed open's second try
export const RETRY = 2000; // ms between later tries at a database that does not answer
/** Each shelf's key. Whatever is one child's has her id first. */
const SHELVES = {
  games: "id", // whole tables, on the static site
  children: "id",
  diary: ["child", "id"],
  summaries: ["child", "until"], // of her rows before that day; made again if they are gone
  cards: "id", // the keys to her copies on a server
  outbox: ["card", "id"], // the rows that each copy has still to get
  attempts: ["child", "task"],
  seats: "id",
  classes: "id",
  taught: "code", // a teacher's classes, on the static site
  classDiaries: ["code", "diary"],
  classCache: ["code", "kind", "key"], // made again if it is gone
  device: "id",
  // An earlier release's markbooks, until they have become classes.
  books: "id",
  pupils: "id",
  matches: "id",
  tasks: "id",
  handIns: "id",
  entries: "id",
};
/** The order in which she did things. */
const ORDER = ["child", "day", "at", "id"];

/** @typedef {keyof typeof SHELVES} ShelfName */
/**
 * @typedef {object} Shelf
 * @property {(key: IDBValidKey) => Promise<any>} get
 * @property {(range?: IDBKeyRange, most?: number) => Promise<any[]>} getAll
 * @property {() => Promise<any[]>} getAllKeys
 * @property {(name: "order") => Pick<Shelf, "getAll">} index only the diary has one
 * @property {(value: any) => Promise<unknown>} put
 * @property {(key: IDBValidKey | IDBKeyRange) => Promise<unknown>} delete
 */
/** @typedef {Record<ShelfName, Shelf>} Shelves */
/** @typedef {Record<ShelfName, any[]>} Held all that is in memory */
/**
 * @typedef {object} Move from memory to the disk
 * @property {(held: Held, disk: Shelves) => Promise<void>} [prepare] may change `held`
 * @property {() => unknown} arrived
 */

const NAMES = /** @type {ShelfName[]} */ (Object.keys(SHELVES));
/** @type {Promise<import("../vendor/idb.js").IDBPDatabase> | undefined} */
let connection;
/** While the database does not open. @type {Move & {shelves: Shelves} | undefined} */
let memory;
/** @type {Promise<void> | undefined} */
let moving;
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

/**
 * Version 2 numbered a sitting's answers, so two devices made the same ids. Their times differ.
 * learning/profile_files.py does the same for a file.
 * @param {import("../vendor/idb.js").IDBPObjectStore<unknown, string[], "diary",
 *   "versionchange">} diary
 */
async function orderDiary(diary) {
  diary.createIndex("order", ORDER);
  for (const row of await diary.getAll()) {
    const numbered = row.kind === "sitting" && row.answer;
    if (!numbered && "at" in row) continue;
    const { child, id, at = 0 } = row;
    await diary.delete([child, id]);
    await diary.put({ ...row, at, id: numbered ? `${id}-${at}` : id });
  }
}

const openOnce = async () =>
  openDB("shmath", VERSION, {
    upgrade(database, from, _, upgrading) {
      for (const [name, keyPath] of Object.entries(SHELVES)) {
        if (database.objectStoreNames.contains(name)) continue;
        database.createObjectStore(name, { keyPath });
      }
      // If it fails, the upgrade aborts by itself.
      if (from < 3) orderDiary(upgrading.objectStore("diary")).catch(() => {});
    },
    blocking: disconnect,
  });

/** @returns {NonNullable<typeof connection>} */
const connect = () =>
  (connection ??= openOnce()
    .catch(() => new Promise((later) => setTimeout(later, PAUSE)).then(openOnce))
    .catch((error) => {
      connection = undefined;
      throw error;
    }));

export const canOpen = () => transact(["device"], "readonly", async () => true).catch(() => false);

export const isInMemory = () => Boolean(memory);

/**
 * Keeps everything in memory, and tries the database again until it opens. Safari may refuse once
 * after a sleep; a browser that blocks storage always does.
 * @param {Move} move
 */
export function standIn(move) {
  if (memory) return;
  memory = { ...move, shelves: shelves(NAMES, (name) => memoryShelf(SHELVES[name], ORDER)) };
  const keepTrying = () => memory && setTimeout(() => leaveMemory().then(keepTrying), RETRY);
  keepTrying();
}

/** Whatever the disk has already stays as it is. @param {NonNullable<typeof memory>} from */
const store = (from) =>
  onDisk(NAMES, "readwrite", async (disk) => {
    const held = /** @type {Held} */ ({});
    for (const name of NAMES) held[name] = await from.shelves[name].getAll();
    await from.prepare?.(held, disk);
    for (const name of NAMES) {
      for (const value of held[name])
        if (!(await disk[name].get(keyOf(SHELVES[name], value)))) await disk[name].put(value);
    }
  });

/** One try. If it fails, all stays in memory. */
export async function leaveMemory() {
  const from = memory;
  if (!from || !(await connect().catch(() => null))) return;
  if (moving || !memory) return moving; // another try was first
  moving = store(from).then(
    () => (memory = undefined),
    () => {},
  );
  await moving;
  moving = undefined;
  if (!memory) await from.arrived();
}

/** The code of a failed transaction's refusal. @param {any} error */
export const troubleOf = (error) =>
  error?.name === "QuotaExceededError" ? "storage-full" : "storage-lost";

/**
 * One transaction, all or nothing. Unless `isInMemory`, it has reached the disk when this returns.
 * @template T
 * @param {ShelfName[]} names
 * @param {"readonly" | "readwrite"} mode
 * @param {(shelves: Shelves) => Promise<T>} work which may wait for nothing but its shelves
 * @returns {Promise<T>}
 */
export async function transact(names, mode, work) {
  if (moving) await moving;
  return memory ? work(memory.shelves) : onDisk(names, mode, work);
}

/**
 * @template T
 * @param {ShelfName[]} names
 * @param {"readonly" | "readwrite"} mode
 * @param {(shelves: Shelves) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function onDisk(names, mode, work, again = true) {
  const database = await connect();
  let transaction;
  try {
    const open = (transaction = database.transaction(names, mode, {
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
    return onDisk(names, mode, work, false);
  }
}
