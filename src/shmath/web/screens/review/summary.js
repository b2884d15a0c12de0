// The review's first page: three sentences for each person, and the captures that they missed.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { withUnaided } from "../../lib/seats.js";
import { t } from "../../lib/words.js";
import { Card } from "../../parts/cards.js";
import { momentsOf } from "./choices.js";
import { luckOf } from "./figures.js";

const SHORT = 4; // turns

/** @typedef {import("./choices.js").KeyMoment} KeyMoment */

/** @param {KeyMoment} moment */
const isMissed = ({ choice }) => choice.played.action === "pass";

/** @param {ArithmeticView} sums @param {string | null} who */
function wentWell(sums, who) {
  const { unaided, available, caught } = withUnaided(sums);
  const facts = { who, unaided, available };
  if (unaided) return t("review-well", facts);
  return t(caught ? "review-well-caught" : "review-well-nothing", facts);
}

/** @param {GameReviewView} review @param {Seat} seat @param {KeyMoment[]} moments that seat's */
function toWorkOn(review, seat, moments) {
  const { wrong, hinted } = review.totals[seat].arithmetic;
  const [costliest] = moments
    .filter(({ choice }) => choice.verdict === "mistake")
    .sort((a, b) => b.choice.loss - a.choice.loss);
  if (moments.some(isMissed)) return t("review-work-spotting");
  if (wrong > 1) return t("review-work-sums");
  if (hinted) return t("review-work-hints");
  if (costliest) return t("review-work-choices", { turn: costliest.turn });
  return t(review.turns.length < SHORT ? "review-work-short" : "review-work-nothing");
}

/** @param {{icon: string, text: string}} props */
const Sentence = ({ icon, text }) => html`
  <p>
    <${Icon} name=${icon} />
    ${text}
  </p>
`;

/** @param {{missed: KeyMoment[], onTry: (choice: ChoiceView) => void}} props */
const Missed = ({ missed, onTry }) => html`
  <h3>${t("review-missed")}</h3>
  <div class="names">
    ${missed.map(
      ({ turn, choice }) => html`
        <button onClick=${() => onTry(choice)}>
          <span class="slot"><${Card} card=${choice.table.drawn} /></span>
          ${t("review-turn-number", { n: turn })}
        </button>
      `,
    )}
  </div>
`;

/** @param {{facts: string[]}} props */
const Practise = ({ facts }) => html`
  <a class="button primary" href="#/facts/${encodeURIComponent(facts.join())}">
    ${t("review-practise")}
  </a>
`;

/**
 * @param {object} props
 * @param {GameReviewView} props.review
 * @param {Seat} props.seat
 * @param {string | null} props.who
 * @param {boolean} [props.inClass]
 * @param {(choice: ChoiceView) => void} props.onTry
 */
export function Summary({ review, seat, who, inClass, onTry }) {
  const totals = review.totals[seat];
  const moments = momentsOf(review).filter(({ choice }) => choice.player === seat);
  const missed = moments.filter(isMissed);
  const facts = review.missed_facts[seat];
  return html`
    <section class="panel summary">
      <h2>${who ?? t("you")}</h2>
      <${Sentence} icon="tick" text=${wentWell(totals.arithmetic, who)} />
      <${Sentence} icon="target" text=${toWorkOn(review, seat, moments)} />
      <${Sentence} icon="dice" text=${luckOf(totals)} />
      ${missed.length > 0 && html`<${Missed} missed=${missed} onTry=${onTry} />`}
      ${facts.length > 0 && !inClass && html`<${Practise} facts=${facts} />`}
    </section>
  `;
}
