// Shelves in memory, which stand in while the database does not open.

/** @typedef {import("./database.js").Shelf} Shelf */

/** @param {string | string[]} path a shelf's key @param {any} value @returns {IDBValidKey} */
export const keyOf = (path, value) =>
  Array.isArray(path) ? path.map((field) => value[field]) : value[path];

/** @param {string | string[]} path @param {string[]} order its index @returns {Shelf} */
export function memoryShelf(path, order) {
  const held = new Map();
  /** @param {IDBKeyRange} [range] */
  const within = (range) =>
    [...held.values()].filter((it) => !range || range.includes(keyOf(path, it)));
  return {
    get: async (key) => held.get(String(key)),
    getAll: async (range) => within(range),
    index: () => ({
      getAll: async (range, most) =>
        [...held.values()]
          .filter((it) => range?.includes(keyOf(order, it)))
          .sort((a, b) => indexedDB.cmp(keyOf(order, a), keyOf(order, b)))
          .slice(0, most),
    }),
    getAllKeys: async () => [...held.keys()],
    put: async (value) => held.set(String(keyOf(path, value)), value),
    async delete(key) {
      const keys = key instanceof IDBKeyRange ? within(key).map((it) => keyOf(path, it)) : [key];
      for (const each of keys) held.delete(String(each));
    },
  };
}
