// A position and a line from it, as an address: position;action>cards;action>cards.

/** @typedef {{position: string, steps: Required<Step>[]}} Studied */

/** @param {Studied} line */
export const pathOf = ({ position, steps }) =>
  `study/${encodeURIComponent([position.replaceAll(";", " "), ...steps.map(({ action, cards }) => `${action}>${cards}`)].join(";")).replace(/%3D|%2C/g, decodeURIComponent)}/`;

/** @param {string} text @returns {Studied} */
export function lineOf(text) {
  const [position, ...steps] = (
    new URLSearchParams(`line=${text.replace(/\/$/, "").replaceAll("+", "%2B")}`).get("line") ?? ""
  ).split(";");
  return {
    position,
    steps: steps.map((step) => step.split(">")).map(([action, cards = ""]) => ({ action, cards })),
  };
}
