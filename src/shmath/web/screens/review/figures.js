// Each player's three figures, kept apart: sums, choices and luck.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { withUnaided } from "../../lib/seats.js";
import { percent, t } from "../../lib/words.js";

/** @typedef {{headline: string, detail?: string}} Figure */

/** @param {FiguresView} totals @returns {Figure} */
const sumsFigure = ({ arithmetic }) => ({
  headline: t("review-figures-sums", withUnaided(arithmetic)),
  detail: t("review-figures-sums-detail", { ...arithmetic }),
});

/** @param {GameReviewView} review @param {Seat} seat @returns {Figure} */
function choicesFigure(review, seat) {
  const { choices, mistakes } = review.totals[seat].strategy;
  const headline = t("review-figures-choices", { good: choices - mistakes, choices });
  if (!mistakes) return { headline };
  const losses = review.turns
    .flatMap((turn) => turn.choices)
    .filter(({ player, verdict }) => player === seat && verdict === "mistake")
    .map(({ loss }) => loss);
  const worst = percent(Math.max(0.01, ...losses));
  return { headline, detail: t("review-figures-choices-detail", { worst }) };
}

/** @param {{icon: string, title: string, figures: Figure[]}} props */
const Row = ({ icon, title, figures }) => html`
  <tr>
    <th scope="row">
      <${Icon} name=${icon} />
      ${title}
    </th>
    ${figures.map(
      ({ headline, detail }) => html`
        <td>
          <b>${headline}</b>${" "}
          <small>${detail}</small>
        </td>
      `,
    )}
  </tr>
`;

/** @param {{review: GameReviewView, seats: Seat[], names: BySeat<string | null>}} props */
export function Figures({ review, seats, names }) {
  const sums = seats.map((seat) => sumsFigure(review.totals[seat]));
  const choices = seats.map((seat) => choicesFigure(review, seat));
  const luck = seats
    .flatMap((seat) => review.takeaways[seat].luck ?? [])
    .map((how) => ({ headline: t(`review-luck-${how}`) }));
  return html`
    <table class="figures">
      <caption>
        <h2>${t("review-figures-title")}</h2>
      </caption>
      <thead>
        <tr>
          <td></td>
          ${seats.map((seat) => html`<th scope="col">${names[seat] ?? t("you")}</th>`)}
        </tr>
      </thead>
      <tbody>
        <${Row} icon="sums" title=${t("review-figures-arithmetic")} figures=${sums} />
        <${Row} icon="hint" title=${t("review-figures-strategy")} figures=${choices} />
        ${
          luck.length > 0 &&
          html`<${Row} icon="dice" title=${t("review-figures-luck")} figures=${luck} />`
        }
      </tbody>
    </table>
    ${["sums", "choices", ...(luck.length ? ["luck"] : [])].map(
      (figure) => html`<small>${t(`review-figures-${figure}-about`)}</small>`,
    )}
  `;
}
