// The games that this device has a seat in, and whose they are.
import { dayOf } from "../lib/days.js";
import { allKept, askToKeep, change, kept, refresh, warn, write } from "./kept.js";

const KEPT_FINISHED = 30; // games of one child

/** @param {string} id @returns {KeptGame | undefined} */
export const keptGame = (id) => kept("seats", id);

/** The newest first. @param {string} child @returns {KeptGame[]} */
export const gamesOf = (child) => allKept("seats").filter((game) => game.children.includes(child));

/**
 * A game goes with the last child who leaves it.
 * @param {import("./database.js").Shelves} shelves
 * @param {KeptGame} game
 * @param {string} child
 */
export async function leave({ seats, games }, game, child) {
  if (!game.children.includes(child)) return;
  const children = game.children.map((each) => (each === child ? "" : each));
  if (children.some(Boolean)) await seats.put({ ...game, children });
  else await Promise.all([seats.delete(game.id), games.delete(game.id)]);
}

/** @param {string} id @param {Pick<KeptGame, "token" | "children"> & Partial<KeptGame>} seat */
export async function takeSeat(id, seat) {
  askToKeep();
  const at = Date.now();
  await change("seats", id, (old) => ({ id, at, day: dayOf(at), ...seat, ...old }));
  for (const child of seat.children.filter(Boolean)) {
    const old = gamesOf(child)
      .filter(({ over }) => over)
      .slice(KEPT_FINISHED);
    if (!old.length) continue;
    await write(["seats", "games"], (shelves) =>
      Promise.all(old.map((game) => leave(shelves, game, child))),
    ).then(refresh, warn);
  }
}

/** @param {string} id @param {Partial<KeptGame>} news */
export function keepGame(id, news) {
  const at = Date.now();
  return change("seats", id, (old) => old && { ...old, ...news, at });
}

/** @param {string} id */
export async function forgetGame(id) {
  await write(["games"], ({ games }) => games.delete(id));
  await change("seats", id, () => null);
}
