// A position and a line from it, as an address: mover;position;action>cards;action>cards;end.
// Older links have neither the mover nor the end, so nothing tells whether they were cut.
import { SEATS } from "../lib/seats.js";

const END = "end";

/** @typedef {{mover: Seat, position: string, steps: Required<Step>[]}} Studied */

/** @param {Studied} line */
export function pathOf({ mover, position, steps }) {
  const written = steps.map(({ action, cards }) => `${action}>${cards}`);
  const text = [mover, position.replaceAll(";", " "), ...written, END].join(";");
  const readable = encodeURIComponent(text).replace(/%3D|%2C/g, decodeURIComponent);
  return `study/${readable}/`;
}

/** Unlike decodeURIComponent, it reads a link that was cut in an escape. @param {string} text */
const decoded = (text) =>
  new URLSearchParams(`line=${text.replaceAll("+", "%2B")}`).get("line") ?? "";

/** @param {string} text */
function stepOf(text) {
  const [action, cards = ""] = text.split(">");
  return { action, cards };
}

/** @param {string} text @returns {Studied | null} null if the link was cut short */
export function lineOf(text) {
  const parts = decoded(text.replace(/\/$/, "")).split(";");
  const start = parts[0].replace(/%.?$/, "");
  const mover = SEATS.find((seat) => seat.startsWith(start));
  if (mover && (parts.length < 3 || parts[parts.length - 1] !== END)) return null;
  const [position, ...steps] = mover ? parts.slice(1, -1) : parts;
  return { mover: mover ?? "first", position, steps: steps.map(stepOf) };
}
