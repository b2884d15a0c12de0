// The coach's reasons, which can be checked against the cards.
import { html } from "../lib/html.js";
import { numberOf } from "../lib/ranks.js";
import { other } from "../lib/seats.js";
import { percent, t } from "../lib/words.js";

/** @param {{reasons: ReasonView[], mover: Seat, names: BySeat<string | null>}} props */
export function Reasons({ reasons, mover, names }) {
  /** @param {ReasonView} reason */
  const textOf = (reason) =>
    t(`coach-fact-${reason.kind}`, {
      ...reason,
      card: numberOf(reason.card ?? ""),
      mover: names[mover],
      next: names[other(mover)],
    });

  return html`
    <ul class="facts">
      ${reasons.map((reason) => html`<li>${textOf(reason)}</li>`)}
    </ul>
  `;
}

/** Never rounds a slim chance to none, or a good one to certainty. @param {number} value */
function exactly(value) {
  if (value > 0 && value < 0.01) return t("coach-slim");
  if (value > 0.99 && value < 1) return t("coach-sure");
  return percent(value);
}

/** @param {number} value @param {boolean} exact */
export const chance = (value, exact) =>
  exact
    ? t("coach-exact", { chance: exactly(value) })
    : t("coach-about", { chance: percent(value) });

/** @param {OptionView} option */
const sumIn = ({ equation, target }) =>
  target ? t("worksheet-wins", { sum: equation, n: target }) : (equation ?? "");

/** As a label, which is no part of a sentence. @param {OptionView} option @param {Phase} phase */
export const actionOf = (option, phase) =>
  option.equation
    ? t(`review-action-${phase}`, { sum: sumIn(option) })
    : t(`controls-${option.action}`);

/**
 * An action as a whole sentence.
 * @param {"did" | "should" | "could"} mood what was done, would have been best, or was there
 * @param {OptionView} option @param {Phase} phase @param {string | null} who
 */
export function toldOf(mood, option, phase, who) {
  const capturing = { choose: "take", capture: "capture", challenge: "point", over: "" }[phase];
  const move = option.equation ? capturing : option.action;
  return t(`review-${mood}`, { who, move, sum: sumIn(option) });
}
