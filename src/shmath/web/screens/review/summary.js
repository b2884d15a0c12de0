// The review's first page: three sentences for each person, and the captures that they missed.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { withUnaided } from "../../lib/seats.js";
import { t } from "../../lib/words.js";
import { Card } from "../../parts/cards.js";
import { momentsOf } from "./choices.js";

/** @typedef {import("./choices.js").KeyMoment} KeyMoment */

/** @param {KeyMoment} moment */
const isMissed = ({ choice }) => choice.played.action === "pass";

/** @param {ArithmeticView} sums @param {string | null} who */
function wentWell(sums, who) {
  const { unaided, available, caught } = withUnaided(sums);
  if (unaided) return t("review-well", { who, unaided, available });
  if (caught) return t("review-well-caught", { who });
  return available ? t("review-well-nothing") : "";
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
  const { work_on, turn, luck } = review.takeaways[seat];
  const moments = momentsOf(review).filter(({ choice }) => choice.player === seat);
  const missed = moments.filter(isMissed);
  const facts = review.missed_facts[seat];
  const well = wentWell(totals.arithmetic, who);
  return html`
    <section class="panel summary">
      <h2>${who ?? t("you")}</h2>
      ${well && html`<${Sentence} icon="tick" text=${well} />`}
      <${Sentence} icon="target" text=${t(`review-work-${work_on}`, { turn })} />
      ${luck && html`<${Sentence} icon="dice" text=${t(`review-luck-${luck}`)} />`}
      ${missed.length > 0 && html`<${Missed} missed=${missed} onTry=${onTry} />`}
      ${facts.length > 0 && !inClass && html`<${Practise} facts=${facts} />`}
    </section>
  `;
}
