// A choice beside the best one, and the list of those that mattered most.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { other } from "../../lib/seats.js";
import { t } from "../../lib/words.js";
import { nearSeat } from "../../parts/game/names.js";
import { pathOf } from "../../parts/line.js";
import { Reasons, chance, toldOf } from "../../parts/reasons.js";

/** @typedef {BySeat<string | null>} Names */
/** @typedef {{turn: number, choice: ChoiceView}} KeyMoment */

/** @param {ChoiceView} choice */
export const isSlip = ({ verdict }) => verdict === "mistake" || verdict === "missed";

/** @param {ChoiceView} choice */
export const isWeighed = ({ loss }) => loss !== null;

/** Whose review it is: the seats that the reader held, or else both. @param {People} review */
export const readersOf = (review) =>
  [nearSeat(review), other(nearSeat(review))].filter(
    (seat) => !review.seats.length || review.seats.includes(seat),
  );

/** The readers' own. @param {GameReviewView} review @returns {KeyMoment[]} */
export const momentsOf = (review) =>
  review.moments
    .map(({ turn, choice }) => ({ turn, choice: review.turns[turn - 1].choices[choice] }))
    .filter(({ choice }) => readersOf(review).includes(choice.player));

/**
 * @param {object} props
 * @param {string} props.told the action, as a sentence
 * @param {OptionView} props.option
 * @param {ChoiceView} props.choice
 * @param {Seat} props.owner of every percentage on the screen
 * @param {Names} props.names
 */
export function Option({ told, option, choice: { exact, table, player }, owner, names }) {
  const { value } = option;
  const worth = value !== null && chance(owner === player ? value : 1 - value, exact);
  const said = worth && t("review-worth", { who: names[owner], chance: worth });
  return html`
    <div class="option">
      <p><b>${told}</b></p>
      ${said && html`<p class="worth">${said}</p>`}
      <${Reasons} reasons=${option.facts} mover=${table.mover} names=${names} />
    </div>
  `;
}

/**
 * The other player may point out a missed capture, so that missing it seems to cost nothing.
 * @param {{choice: ChoiceView, found: OptionView}} props
 */
export function WorthFinding({ choice: { verdict, played, exact }, found }) {
  if (found.value === null || played.value === null) return null;
  const alike = chance(found.value, exact) === chance(played.value, exact);
  const noGain = alike || found.value < played.value;
  if (verdict !== "missed" || !found.equation || !noGain) return null;
  return html`<p>${t("review-worth-finding")}</p>`;
}

/** The same cards stay at the bottom. @param {{choice: ChoiceView, near: Seat}} props */
function StudyLink({ choice, near }) {
  if (!isWeighed(choice)) return null;
  const position = choice.passed ? `${choice.position} phase=challenge` : choice.position;
  const mover = choice.table.mover === near ? "first" : "second";
  return html`<a href="#/${pathOf({ mover, position, steps: [] })}">${t("study-open")}</a>`;
}

/**
 * The better choice stays folded away, so that it can still be found.
 * @param {{choice: ChoiceView, near: Seat, names: Names, onTry: () => void}} props
 */
export function Explanation({ choice, near, names, onTry }) {
  const { played, best, table } = choice;
  const who = names[choice.player];
  const verdict = t(`review-verdict-${choice.verdict}`, { who });
  const did = toldOf("did", played, table.phase, who);
  if (!isSlip(choice))
    return html`
      <p class="praise">
        <${Icon} name="tick" />
        ${`${did} ${verdict}`}
      </p>
      <${StudyLink} choice=${choice} near=${near} />
    `;
  const shared = { choice, names, owner: near };
  return html`
    <div class="notice" key=${choice.position + choice.passed}>
      <div class="spread slip-head">
        <b>${verdict}</b>
        <button onClick=${onTry}>${t("review-try-again")}</button>
      </div>
      <${Option} told=${did} option=${played} ...${shared} />
      <details>
        <summary>${t(isWeighed(choice) ? "review-show-best" : "review-show-capture")}</summary>
        <${Option}
          told=${toldOf(isWeighed(choice) ? "should" : "could", best, table.phase, who)}
          option=${best}
          ...${shared}
        />
        <${WorthFinding} choice=${choice} found=${best} />
      </details>
      <${StudyLink} choice=${choice} near=${near} />
    </div>
  `;
}

/** @param {KeyMoment & {names: Names, onOpen: (moment: KeyMoment) => void}} props */
function Moment({ turn, choice, names, onOpen }) {
  const { verdict, player, loss, exact } = choice;
  return html`
    <button onClick=${() => onOpen({ turn, choice })}>
      <span class="badge">${t("review-turn-number", { n: turn })}</span>
      <span>
        ${t(`review-verdict-${verdict}`, { who: names[player] })}${" "}
        <small
          >${verdict === "mistake" && t("coach-cost", { loss: chance(loss ?? 0, exact) })}</small
        >
      </span>
    </button>
  `;
}

/** @param {{review: GameReviewView, names: Names, onOpen: (moment: KeyMoment) => void}} props */
export const Moments = ({ review, names, onOpen }) => html`
  <div class="moments">
    <h2>${t("review-moments")}</h2>
    ${!momentsOf(review).length && html`<p>${t("review-no-moments")}</p>`}
    ${momentsOf(review).map(
      (moment) => html`<${Moment} ...${moment} names=${names} onOpen=${onOpen} />`,
    )}
  </div>
`;
