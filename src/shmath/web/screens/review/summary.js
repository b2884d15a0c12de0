// The review's first page: three sentences for each person, and the captures that they missed.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { withUnaided } from "../../lib/seats.js";
import { t } from "../../lib/words.js";
import { Card } from "../../parts/cards.js";
import { luckOf } from "./figures.js";

const SHORT = 4; // turns

/**
 * @param {{review: GameReviewView, seat: Seat, who: string | null, inClass?: boolean, onTry:
 *   (choice: ChoiceView) => void}} props
 */
export function Summary({ review, seat, who, inClass, onTry }) {
  const totals = review.totals[seat];
  const { unaided, available, caught, wrong, hinted } = withUnaided(totals.arithmetic);
  const moments = review.moments
    .map(({ turn, choice }) => ({ turn, choice: review.turns[turn - 1].choices[choice] }))
    .filter(({ choice }) => choice.player === seat);
  const missed = moments.filter(({ choice }) => choice.played.action === "pass");
  const [costliest] = moments
    .filter(({ choice }) => choice.verdict === "mistake")
    .sort((a, b) => b.choice.loss - a.choice.loss);
  const needs = {
    spotting: missed.length,
    sums: wrong > 1,
    hints: hinted,
    choices: costliest,
    short: review.turns.length < SHORT,
    nothing: true,
  };
  const [work] = Object.entries(needs).find(([, needed]) => needed) ?? [];
  const facts = review.missed_facts[seat];
  return html`
    <section class="panel summary">
      <h2>${who ?? t("you")}</h2>
      <p>
        <${Icon} name="tick" />
        ${t(unaided ? "review-well" : caught ? "review-well-caught" : "review-well-nothing", { who, unaided, available })}
      </p>
      <p>
        <${Icon} name="target" />
        ${t(`review-work-${work}`, { turn: costliest?.turn })}
      </p>
      <p>
        <${Icon} name="dice" />
        ${luckOf(totals)}
      </p>
      ${
        missed.length > 0 &&
        html`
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
        `
      }
      ${
        facts.length > 0 &&
        !inClass &&
        html`
          <a class="button primary" href="#/facts/${encodeURIComponent(facts.join())}">
            ${t("review-practise")}
          </a>
        `
      }
    </section>
  `;
}
