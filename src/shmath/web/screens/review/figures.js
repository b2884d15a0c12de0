// Each player's three figures, kept apart: sums, choices and luck.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { withUnaided } from "../../lib/seats.js";
import { percent, t } from "../../lib/words.js";

/** @typedef {{headline?: string, detail?: string}} Figure empty if there was nothing to count */

/** @param {FiguresView} totals @returns {Figure} */
function sumsFigure({ arithmetic }) {
  const detail = t("review-figures-sums-detail", { ...arithmetic });
  if (!arithmetic.available) return arithmetic.wrong ? { detail } : {};
  return { headline: t("review-figures-sums", withUnaided(arithmetic)), detail };
}

/** @param {GameReviewView} review @param {Seat} seat @returns {Figure} */
function choicesFigure(review, seat) {
  const { choices = 0, mistakes = 0 } = review.totals[seat].strategy ?? {};
  if (!choices) return {};
  const headline = t("review-figures-choices", { good: choices - mistakes, choices });
  if (!mistakes) return { headline };
  const losses = review.turns
    .flatMap((turn) => turn.choices)
    .filter(({ player, verdict }) => player === seat && verdict === "mistake")
    .map(({ loss }) => loss ?? 0);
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
      ({ headline = "–", detail }) => html`
        <td>
          <b>${headline}</b>${" "}
          <small>${detail}</small>
        </td>
      `,
    )}
  </tr>
`;

/** @param {GameReviewView} review @param {Seat} seat @returns {Figure} */
function luckFigure(review, seat) {
  const { luck } = review.takeaways[seat];
  return luck ? { headline: t(`review-luck-${luck}`) } : {};
}

/** Those with something to say. @param {GameReviewView} review @param {Seat[]} seats */
export const rowsOf = (review, seats) =>
  [
    {
      icon: "sums",
      title: t("review-figures-arithmetic"),
      about: t("review-figures-sums-about"),
      figures: seats.map((seat) => sumsFigure(review.totals[seat])),
    },
    {
      icon: "hint",
      title: t("review-figures-strategy"),
      about: t("review-figures-choices-about"),
      figures: seats.map((seat) => choicesFigure(review, seat)),
    },
    {
      icon: "dice",
      title: t("review-figures-luck"),
      about: t("review-figures-luck-about"),
      figures: seats.map((seat) => luckFigure(review, seat)),
    },
  ].filter(({ figures }) => figures.some(({ headline, detail }) => headline ?? detail));

/** @param {{review: GameReviewView, seats: Seat[], names: BySeat<string | null>}} props */
export function Figures({ review, seats, names }) {
  const rows = rowsOf(review, seats);
  if (!rows.length) return null;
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
        ${rows.map((row) => html`<${Row} ...${row} />`)}
      </tbody>
    </table>
    ${rows.map(({ about }) => html`<small>${about}</small>`)}
  `;
}
