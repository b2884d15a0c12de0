// What this device keeps about a game: whose it is, and its line on Home.
import { bySeat, other, starsOf } from "../../lib/seats.js";
import { playing, profiles } from "../../store/children.js";
import { keepGame, keptGame, takeSeat } from "../../store/seats.js";
import { nearSeat, sideOf, titleOf } from "./names.js";

/** By seat, the child of this device who sits there. @param {TableView} game */
export const childrenOf = (game) =>
  bySeat((seat) => {
    if (!game.seats.includes(seat)) return undefined;
    const { children = [playing().id] } = keptGame(game.id) ?? {};
    const child = children[game.seats.length > 1 ? sideOf(game, seat) : 0];
    return profiles().find(({ id }) => id === child);
  });

/** @param {TableView} game @param {Seat} near */
export const scoreOf = (game, near) =>
  [near, other(near)].map((seat) => starsOf(game, seat)).join(" – ");

/** @param {TableView} game */
export function keepSummary(game) {
  return keepGame(game.id, {
    title: game.opponent === "guide" ? undefined : titleOf(game),
    people: { players: game.players, seats: game.seats, you: game.you },
    byLink: game.opponent === "friend",
    score: scoreOf(game, nearSeat(game)),
    over: Boolean(game.result),
  });
}

/**
 * The same children sit down at the next game, with the same cards.
 * @param {string} id
 * @param {string} rematch
 * @param {string} token
 */
export function takeRematch(id, rematch, token) {
  const { children = [playing().id], dots, aloud } = keptGame(id) ?? {};
  return takeSeat(rematch, { token, children, dots, aloud });
}
