// Games in IndexedDB, one record each. browser/device.py writes and reads their fields.

/** @typedef {{id: string, token: string | null, events: unknown[]}} Stored */

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/**
 * Stands in where storage is blocked, until the tab closes.
 * @type {Map<string, Stored> | undefined}
 */
let unsaved;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("shmath", 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore("games", { keyPath: "id" }).createIndex("token", "token");
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

/** Whether games can be kept. */
export const canSave = () =>
  (connection ??= open()).then(
    () => true,
    () => {
      unsaved = new Map();
      return false;
    },
  );

/**
 * One transaction, which has reached the disk when this returns.
 * @template T @param {IDBTransactionMode} mode @param {(games: IDBObjectStore) => Promise<T>} work @returns {Promise<T>}
 */
async function transact(mode, work, again = true) {
  try {
    const transaction = (await (connection ??= open())).transaction("games", mode, {
      durability: "strict",
    });
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([work(transaction.objectStore("games")), committed]))[0];
  } catch (error) {
    // A browser may close the connection while its page sleeps.
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    if (again) return transact(mode, work, false);
    throw error;
  }
}

/** @param {string} id @returns {Promise<Stored | undefined>} */
export const load = async (id) =>
  unsaved ? unsaved.get(id) : transact("readonly", (games) => result(games.get(id)));

/** @param {string} token */
export const knows = async (token) =>
  unsaved
    ? [...unsaved.values()].some((game) => game.token === token)
    : transact("readonly", (games) => result(games.index("token").count(token)));

/** @param {Stored} game */
export const add = async (game) =>
  void (unsaved
    ? unsaved.set(game.id, game)
    : await transact("readwrite", (games) => result(games.put(game))));

/**
 * @param {string} id
 * @param {number} start
 * @param {unknown[]} events
 * @param {Stored | null} rematch
 */
export async function append(id, start, events, rematch) {
  /** @param {Stored | undefined} game @param {(game: Stored) => unknown} put */
  function extend(game, put) {
    if (game?.events.length !== start) return false;
    put({ ...game, events: [...game.events, ...events] });
    if (rematch) put(rematch);
    return true;
  }
  if (unsaved) return extend(unsaved.get(id), (game) => unsaved?.set(game.id, game));
  return transact("readwrite", async (games) =>
    extend(await result(games.get(id)), (game) => games.put(game)),
  );
}
