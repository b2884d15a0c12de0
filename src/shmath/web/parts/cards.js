// A card's face, and its name for the ear.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { LETTERS, numberOf, rankOf } from "../lib/ranks.js";
import { t } from "../lib/words.js";
import { playing } from "../store/children.js";
import { classes } from "./ui.js";

/** @param {string} card */
const isHigh = (card) => numberOf(card) >= 10;

/** @param {string} card */
export function spoken(card) {
  const name = playing().dots ? String(numberOf(card)) : t("card-name", { n: numberOf(card) });
  return isHigh(card) ? t("card-high", { card: name }) : name;
}

/** Ten-frames: rows of five, and a second frame from eleven. @param {{n: number}} props */
export function Dots({ n }) {
  const places = Array.from({ length: Math.max(10, n) }, (_, place) => [
    (place % 5) * 10,
    Math.floor(place / 5) * 10 + (place >= 10 ? 2 : 0),
  ]);
  return html`
    <svg class="dots" viewBox="-1 -1 52 34" aria-hidden="true">
      ${places.map(
        ([x, y], place) => html`
          <rect x=${x} y=${y} width="10" height="10" />
          ${place < n && html`<circle cx=${x + 5} cy=${y + 5} r="3.6" />`}
        `,
      )}
    </svg>
  `;
}

/** Stars that were given, and not captured. @param {{n: number}} props */
export const Stars = ({ n }) =>
  n > 0 &&
  html`
    <span class="given" role="img" aria-label=${t("head-start-stars", { n })}>
      ${Array.from({ length: n }, () => html`<${Icon} name="star" />`)}
    </span>
  `;

/** @param {{card: string}} props */
export function Card({ card }) {
  const { dots } = playing();
  const rank = rankOf(card);
  const n = numberOf(card);
  const suit = card.slice(rank.length);
  const letter = !dots && rank in LETTERS ? t(`card-letter-${n}`) : String(n);
  const look = classes({ card: true, red: /[dh]/.test(suit), high: isHigh(card), dotted: dots });
  return html`
    <span class=${look} data-card=${card} role="img" aria-label=${spoken(card)} translate=${false}>
      <span class="rank">${letter}</span>
      ${letter !== String(n) && html`<span class="number">${n}</span>`}
      ${dots ? html`<${Dots} n=${n} />` : suit && html`<${Icon} name=${suit} />`}
      ${isHigh(card) && html`<${Icon} name="star" />`}
    </span>
  `;
}
