// What this device keeps about a game: whose it is, and its line on Home.
import { call } from "../../lib/api.js";
import { bySeat, other, starsOf } from "../../lib/seats.js";
import { playing, profiles } from "../../store/children.js";
import { gamesOf, keepGame, keptGame, takeSeat } from "../../store/seats.js";
import { useEffect } from "../../vendor/hooks.js";
import { nearSeat, sideOf, titleOf } from "./names.js";

/** By seat, the child of this device who sits there. @param {TableView} game */
export const childrenOf = (game) =>
  bySeat((seat) => {
    if (game.seats.length < 2) return game.seats.includes(seat) ? playing() : undefined;
    return profiles().find(({ id }) => id === keptGame(game.id)?.children[sideOf(game, seat)]);
  });

/** @param {TableView} game */
export function keepSummary(game) {
  const seats = [nearSeat(game), other(nearSeat(game))];
  return keepGame(game.id, {
    title: game.opponent === "guide" ? undefined : titleOf(game),
    people: { players: game.players, seats: game.seats, you: game.you },
    score: seats.map((seat) => starsOf(game, seat)).join(" – "),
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
  const { children = [playing().id], dots } = keptGame(id) ?? {};
  return takeSeat(rematch, { token, children, dots });
}

/** @param {KeptGame} kept */
async function settleOffer({ id, token }) {
  /** @type {TableView} */
  const { rematch, offers, you } = await call("GET", `games/${id}`, { token });
  if (rematch && !keptGame(rematch)?.title) {
    const next = await call("GET", `games/${rematch}`, { token });
    await takeRematch(id, rematch, token);
    await keepSummary(next);
  }
  if (rematch || !you || !offers.includes(you)) await keepGame(id, { offered: false });
}

/** Adds to her games each rematch that a friend accepted while she was away. */
export function useRematches() {
  const child = playing().id;
  useEffect(() => {
    function look() {
      if (document.hidden) return;
      const offers = gamesOf(child).filter(({ offered }) => offered);
      for (const game of offers) settleOffer(game).catch(() => {}); // the next look tries again
    }
    look();
    addEventListener("visibilitychange", look);
    return () => removeEventListener("visibilitychange", look);
  }, [child]);
}
