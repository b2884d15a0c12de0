// The static site's tables, one record each. browser/device.py writes and reads their fields.
import { transact } from "./database.js";

/** @typedef {{id: string, token: string | null, events: unknown[]}} Stored */

/** @param {string} id @returns {Promise<Stored | undefined>} */
export const load = (id) => transact(["games"], "readonly", ({ games }) => games.get(id));

/** @param {string} token */
export const knows = (token) =>
  transact(["games"], "readonly", async ({ games }) =>
    (await games.getAll()).some((game) => game.token === token),
  );

/** @param {Stored} game */
export async function add(game) {
  await transact(["games"], "readwrite", ({ games }) => games.put(game));
}

/**
 * @param {string} id
 * @param {number} start
 * @param {unknown[]} events
 * @param {Stored | null} rematch
 */
export const append = (id, start, events, rematch) =>
  transact(["games"], "readwrite", async ({ games }) => {
    const game = await games.get(id);
    if (game?.events.length !== start) return false;
    await games.put({ ...game, events: [...game.events, ...events] });
    if (rematch) await games.put(rematch);
    return true;
  });
