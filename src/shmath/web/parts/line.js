// A position and a line from it, as an address: position;action>cards;action>cards.

/** @typedef {{position: string, steps: Required<Step>[]}} Studied */

/** @param {Studied} line */
export function pathOf({ position, steps }) {
  const written = steps.map(({ action, cards }) => `${action}>${cards}`);
  const text = [position.replaceAll(";", " "), ...written].join(";");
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

/** @param {string} text @returns {Studied} */
export function lineOf(text) {
  const [position, ...steps] = decoded(text.replace(/\/$/, "")).split(";");
  return { position, steps: steps.map(stepOf) };
}
