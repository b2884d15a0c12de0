// What the players of a game are called, and where they sit.
import { SEATS, bySeat, other } from "../../lib/seats.js";
import { hasWords, pupilName, t } from "../../lib/words.js";

/**
 * 0 or 1. It stays with a person when a rematch swaps the seats.
 * @param {People} game
 * @param {Seat} seat
 */
export const sideOf = (game, seat) => game.players[seat]?.side ?? SEATS.indexOf(seat);

/** @param {People} game @param {Seat} seat */
function nameOf(game, seat) {
  const player = game.players[seat];
  const holdsOne = game.seats.length === 1;
  if (holdsOne && game.you === seat) return null;
  if (player?.bot)
    return hasWords(`bots-${player.bot}-name`) ? t(`bots-${player.bot}-name`) : player.bot;
  if (!game.seats.length && player?.name === "You") return null; // as the terminal records it
  const unnamed = holdsOne ? t("friend") : t(`seat-${SEATS[sideOf(game, seat)]}`);
  return pupilName(player?.name) || unnamed;
}

/** A name for each seat; null for a reader who holds just that one. @param {People} game */
export const namesOf = (game) => bySeat((seat) => nameOf(game, seat));

/**
 * The seat at the bottom. On a shared screen the table stays still.
 * @param {People} game
 * @returns {Seat}
 */
export const nearSeat = (game) =>
  game.seats.length === 1 ? game.seats[0] : SEATS[sideOf(game, "first")];

/** @param {People} game */
export function titleOf(game) {
  const names = namesOf(game);
  const near = nearSeat(game);
  return t("versus", { a: names[near] ?? t("you"), b: names[other(near)] ?? "" });
}
