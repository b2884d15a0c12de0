// Each player's three figures, kept apart: sums, choices and luck.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { withUnaided } from "../../lib/seats.js";
import { percent, t } from "../../lib/words.js";

const EVEN = 0.2; // of winning chances

/** @param {FiguresView} totals */
export const luckOf = ({ net_luck }) =>
  t(`review-luck-${net_luck > EVEN ? "kind" : net_luck < -EVEN ? "unkind" : "even"}`);

/** @param {{review: GameReviewView, seats: Seat[], names: BySeat<string | null>}} props */
export function Figures({ review, seats, names }) {
  /** @param {Seat} seat */
  const losses = (seat) =>
    review.turns
      .flatMap((turn) => turn.choices)
      .filter((each) => each.player === seat && each.verdict === "mistake")
      .map((each) => each.loss);
  /**
   * @param {string} icon
   * @param {string} title
   * @param {(totals: FiguresView, seat: Seat) => unknown[]} lines
   */
  const row = (icon, title, lines) => html`
    <tr>
      <th scope="row">
        <${Icon} name=${icon} />
        ${title}
      </th>
      ${seats.map((seat) => {
        const [headline, detail] = lines(review.totals[seat], seat);
        return html`
          <td>
            <b>${headline}</b>${" "}
            <small>${detail}</small>
          </td>
        `;
      })}
    </tr>
  `;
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
        ${row("sums", t("review-figures-arithmetic"), ({ arithmetic }) => [t("review-figures-sums", withUnaided(arithmetic)), t("review-figures-sums-detail", { ...arithmetic })])}
        ${row("hint", t("review-figures-strategy"), ({ strategy: { choices, mistakes } }, seat) => [
          t("review-figures-choices", { good: choices - mistakes, choices }),
          mistakes > 0 &&
            t("review-figures-choices-detail", { worst: percent(Math.max(0.01, ...losses(seat))) }),
        ])}
        ${row("dice", t("review-figures-luck"), (totals) => [luckOf(totals)])}
      </tbody>
    </table>
    ${["sums", "choices", "luck"].map(
      (figure) => html`<small>${t(`review-figures-${figure}-about`)}</small>`,
    )}
  `;
}
