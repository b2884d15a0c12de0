// Winning chances over the game, for the player at the bottom of the table.
import { html } from "../../lib/html.js";
import { percent, t } from "../../lib/words.js";
import { chance } from "../../parts/reasons.js";
import { momentsOf } from "./choices.js";

const WIDTH = 400;
const HEIGHT = 96;
const EDGE = 9;

/**
 * @param {object} props
 * @param {GameReviewView} props.review
 * @param {number} props.at the turn to mark
 * @param {Seat} props.near
 * @param {BySeat<string | null>} props.names
 * @param {(turn: number) => void} props.onPick
 */
export function Graph({ review, at, near, names, onPick }) {
  const points = [review.start, ...review.turns];
  const firsts = points.flatMap(({ chances }) => chances ?? []);
  if (!firsts.length) return html`<p>${t("review-unweighed")}</p>`;
  const values = firsts.map((chances) => (near === "first" ? chances : 1 - chances));
  const gap = (WIDTH - 2 * EDGE) / Math.max(1, points.length - 1);
  /** @param {number} n */
  const x = (n) => EDGE + n * gap;
  /** @param {number} value */
  const y = (value) => EDGE + (1 - value) * (HEIGHT - 2 * EDGE);
  const line = values.map((value, n) => `${x(n)},${y(value)}`).join(" ");
  const now = chance(values[at], points[at].exact);

  return html`
    <figure class="graph">
      <figcaption>
        <b>${t("review-chances-of", { who: names[near], chance: now })}</b>
        <small>${t("review-graph-about")}</small>
      </figcaption>
      <svg
        viewBox="0 0 ${WIDTH} ${HEIGHT}"
        role="img"
        aria-label=${t("review-graph", { values: values.map(percent).join(", ") })}
      >
        <polygon points="${x(0)},${y(0.5)} ${line} ${x(values.length - 1)},${y(0.5)}" />
        <path class="even" d="M0 ${y(0.5)}H${WIDTH}" />
        <text x=${2 * EDGE} y="16">${t("review-ahead")}</text>
        <text x=${2 * EDGE} y=${HEIGHT - 7}>${t("review-behind")}</text>
        <path class="now" d="M${x(at)} 0V${HEIGHT}" />
        <polyline points=${line} />
        ${momentsOf(review).map(
          ({ turn }) =>
            html`<path class="key" d="M${x(turn)} ${y(values[turn]) - 6}l6 6-6 6-6-6z" />`,
        )}
        <circle cx=${x(at)} cy=${y(values[at])} r="6" />
        ${values.map(
          (_, n) => html`
            <rect x=${x(n) - gap / 2} width=${gap} height=${HEIGHT} onClick=${() => onPick(n)} />
          `,
        )}
      </svg>
    </figure>
  `;
}
