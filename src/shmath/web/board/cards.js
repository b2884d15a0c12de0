// A card's face, and its name for the ear.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { classes } from "../lib/ui.js";
import { text } from "../text.js";

/** @type {Record<string, number>} */
const LETTERS = { A: 1, J: 11, Q: 12, K: 13 };

/** @param {string} card */
const rankOf = (card) => card.replace(/[cdhs]$/, "");

/** @param {string} card */
export const numberOf = (card) => LETTERS[rankOf(card)] ?? Number(rankOf(card));

/** @param {string} card */
const isHigh = (card) => numberOf(card) >= 10;

/** @param {string} card */
export const spoken = (card) =>
  (text.card.ranks[rankOf(card)] ?? rankOf(card)) + (isHigh(card) ? `, ${text.card.high}` : "");

/** @param {{card: string}} props */
export function Card({ card }) {
  const rank = rankOf(card);
  const suit = card.slice(rank.length);
  const look = classes({ card: true, red: /[dh]/.test(suit), high: isHigh(card) });
  return html`<span class=${look} data-card=${card} role="img" aria-label=${spoken(card)}>
    <span class="rank">${rank}</span>
    ${rank in LETTERS && html`<span class="number">${LETTERS[rank]}</span>`}
    ${suit && html`<${Icon} name=${suit} />`} ${isHigh(card) && html`<${Icon} name="star" />`}
  </span>`;
}
