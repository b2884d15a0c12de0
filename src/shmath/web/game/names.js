// What the players of a game are called.
import { bySeat } from "../board/seats.js";
import { text } from "../text.js";

/** A name for each seat; null for a reader who holds just that one. @param {People} game */
export const namesOf = (game) =>
  bySeat((seat) => {
    const player = game.players[seat];
    if (game.seats.length === 1 && game.you === seat) return null;
    if (player?.bot) return text.bots[player.bot]?.name ?? player.bot;
    if (!game.seats.length && player?.name === text.you) return null; // as the terminal records it
    return player?.name || (game.seats.length === 1 ? text.friend : text.seat[seat]);
  });

/** The seat at the bottom. On a shared screen the table stays still. @param {People} game @returns {Seat} */
export const nearSeat = (game) => (game.seats.length === 1 ? game.seats[0] : "first");
