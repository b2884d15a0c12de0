// The coach's reasons, which can be checked against the cards.
import { html } from "../lib/html.js";
import { numberOf } from "../lib/ranks.js";
import { other } from "../lib/seats.js";
import { percent, t } from "../lib/words.js";

/** @param {{reasons: ReasonView[], mover: Seat, names: BySeat<string | null>}} props */
export const Reasons = ({ reasons, mover, names }) => html`
  <ul class="facts">
    ${reasons.map(
      (reason) => html`
        <li>
          ${t(`coach-fact-${reason.kind}`, { ...reason, card: numberOf(reason.card ?? ""), mover: names[mover], next: names[other(mover)] })}
        </li>
      `,
    )}
  </ul>
`;

/**
 * Never rounds a slim chance to none, or a good one to certainty.
 * @param {number} value
 * @param {boolean} exact
 */
export function chance(value, exact) {
  if (!exact) return t("coach-about", { chance: percent(value) });
  return t("coach-exact", {
    chance:
      value > 0 && value < 0.01
        ? t("coach-slim")
        : value > 0.99 && value < 1
          ? t("coach-sure")
          : percent(value),
  });
}

/** @param {OptionView} option @param {Phase} phase */
export const actionOf = ({ action, equation, target }, phase) =>
  equation
    ? t(`review-action-${phase}`, {
        sum: target ? t("worksheet-wins", { sum: equation, n: target }) : equation,
      })
    : t(`controls-${action}`);
