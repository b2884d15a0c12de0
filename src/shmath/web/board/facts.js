// The coach's reasons, which can be checked against the cards.
import { html } from "../lib/html.js";
import { percent, t } from "../lib/words.js";
import { numberOf } from "./ranks.js";
import { other } from "./seats.js";

/** @param {{facts: ReasonView[], mover: Seat, names: BySeat<string | null>}} props */
export const Facts = ({ facts, mover, names }) => html`
  <ul class="facts">
    ${facts.map(
      (fact) => html`
        <li>
          ${t(`coach-fact-${fact.kind}`, { ...fact, card: numberOf(fact.card ?? ""), mover: names[mover], next: names[other(mover)] })}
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
