// The static site's classes. browser/classes.py writes and reads the documents, rows and texts.
import { transact } from "./database.js";

/** @typedef {{code: string, version: number, document: string}} Stored */
/** @typedef {[string, {id: string}[] | null]} Change a diary, and rows; null erases it */

const ALL = /** @type {const} */ (["taught", "classDiaries", "classCache"]);

/** @param {string[]} start */
const under = (...start) => IDBKeyRange.bound(start, [...start, []]);

/** @param {string} code @returns {Promise<Stored & {counts: object} | undefined>} */
export const loadClass = (code) =>
  transact(["taught"], "readonly", ({ taught }) => taught.get(code));

/**
 * False unless the stored version is the one before, or none for 0: another tab was first.
 * @param {Stored} stored @param {Change[]} changes
 */
export const storeClass = (stored, changes) =>
  transact([...ALL], "readwrite", async ({ taught, classDiaries, classCache }) => {
    const { code } = stored;
    const old = await taught.get(code);
    if ((old?.version ?? -1) !== stored.version - 1) return false;
    const counts = { ...old?.counts };
    for (const [diary, added] of changes) {
      if (!added) {
        await Promise.all([classDiaries.delete([code, diary]), classCache.delete(under(code))]);
        delete counts[diary];
        continue;
      }
      /** @type {{id: string}[]} */
      const rows = [...((await classDiaries.get([code, diary]))?.rows ?? [])];
      const ids = new Set(rows.map(({ id }) => id));
      for (const row of added) if (!ids.has(row.id) && ids.add(row.id)) rows.push(row);
      if (rows.length === (counts[diary] ?? 0)) continue;
      await classDiaries.put({ code, diary, rows });
      counts[diary] = rows.length;
    }
    await taught.put({ ...stored, counts });
    return true;
  });

/** @param {string} code */
export const deleteClass = (code) =>
  transact([...ALL], "readwrite", async ({ taught, classDiaries, classCache }) => {
    await taught.delete(code);
    await Promise.all([classDiaries.delete(under(code)), classCache.delete(under(code))]);
    return true;
  });

/** @param {string} code @param {string} diary @param {number} after */
export const classRows = (code, diary, after) =>
  transact(
    ["classDiaries"],
    "readonly",
    async ({ classDiaries }) => (await classDiaries.get([code, diary]))?.rows.slice(after) ?? [],
  );

/** @param {string} code @param {string} kind */
export const cached = (code, kind) =>
  transact(["classCache"], "readonly", async ({ classCache }) =>
    Object.fromEntries((await classCache.getAll(under(code, kind))).map((it) => [it.key, it.text])),
  );

/**
 * Nothing is kept about a class that has changed since it was read, since a pupil may have gone.
 * @param {{code: string, kind: string, key: string, text: string}} entry @param {number} version
 */
export const cache = (entry, version) =>
  transact(["taught", "classCache"], "readwrite", async ({ taught, classCache }) => {
    if ((await taught.get(entry.code))?.version === version) await classCache.put(entry);
  });
