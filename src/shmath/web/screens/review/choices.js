// A choice beside the best one, and the list of those that mattered most.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { pathOf } from "../../parts/line.js";
import { Reasons, actionOf, chance } from "../../parts/reasons.js";

/** @typedef {BySeat<string | null>} Names */
/** @typedef {{turn: number, choice: ChoiceView}} KeyMoment */

/** @param {ChoiceView} choice */
export const isSlip = ({ verdict }) => verdict === "mistake" || verdict === "missed";

/** @param {GameReviewView} review @returns {KeyMoment[]} */
export const momentsOf = ({ moments, turns }) =>
  moments.map(({ turn, choice }) => ({ turn, choice: turns[turn - 1].choices[choice] }));

/**
 * @param {object} props
 * @param {string} props.label a message
 * @param {OptionView} props.option
 * @param {ChoiceView} props.choice
 * @param {Names} props.names
 */
export const Option = ({ label, option, choice: { exact, table, player }, names }) => html`
  <div class="option">
    <p class="spread">
      <b>${t(label, { who: names[player], action: actionOf(option, table.phase) })}</b>
      <span class="badge">${chance(option.value, exact)}</span>
    </p>
    <${Reasons} reasons=${option.facts} mover=${table.mover} names=${names} />
  </div>
`;

/** @param {{choice: ChoiceView}} props */
function StudyLink({ choice }) {
  const position = choice.passed ? `${choice.position} phase=challenge` : choice.position;
  return html`<a href="#/${pathOf({ position, steps: [] })}">${t("study-open")}</a>`;
}

/**
 * The better choice stays folded away, so that it can still be found.
 * @param {{choice: ChoiceView, names: Names, onTry: () => void}} props
 */
export function Explanation({ choice, names, onTry }) {
  const verdict = t(`review-verdict-${choice.verdict}`, {
    who: names[choice.player],
    action: actionOf(choice.played, choice.table.phase),
  });
  if (!isSlip(choice))
    return html`
      <p class="praise">
        <${Icon} name="tick" />
        ${verdict}
      </p>
      <${StudyLink} choice=${choice} />
    `;
  return html`
    <div class="notice" key=${choice.position + choice.passed}>
      <div class="spread">
        <b>${verdict}</b>
        <button onClick=${onTry}>${t("review-try-again")}</button>
      </div>
      <${Option} label="review-played" option=${choice.played} choice=${choice} names=${names} />
      <details>
        <summary>${t("review-show-best")}</summary>
        <${Option} label="review-best" option=${choice.best} choice=${choice} names=${names} />
      </details>
      <${StudyLink} choice=${choice} />
    </div>
  `;
}

/** @param {KeyMoment & {names: Names, onOpen: (turn: number) => void}} props */
function Moment({ turn, choice, names, onOpen }) {
  const { verdict, player, loss, exact } = choice;
  return html`
    <button onClick=${() => onOpen(turn)}>
      <span class="badge">${t("review-turn-number", { n: turn })}</span>
      <span>
        ${t(`review-verdict-${verdict}`, { who: names[player] })}${" "}
        <small>${verdict === "mistake" && t("coach-cost", { loss: chance(loss, exact) })}</small>
      </span>
    </button>
  `;
}

/** @param {{review: GameReviewView, names: Names, onOpen: (turn: number) => void}} props */
export const Moments = ({ review, names, onOpen }) => html`
  <div class="moments">
    <h2>${t("review-moments")}</h2>
    ${!review.moments.length && html`<p>${t("review-no-moments")}</p>`}
    ${momentsOf(review).map(
      (moment) => html`<${Moment} ...${moment} names=${names} onOpen=${onOpen} />`,
    )}
  </div>
`;
