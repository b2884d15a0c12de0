// Each player's three figures, kept apart: sums, choices and luck.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { text } from "../text.js";

/** @param {{review: GameReviewView, seats: Seat[], names: BySeat<string | null>}} props */
export function Figures({ review, seats, names }) {
  const words = text.review.figures;
  /** @param {string} icon @param {string} title @param {(totals: FiguresView) => string[]} lines */
  const row = (icon, title, lines) =>
    html`<tr>
      <th scope="row"><${Icon} name=${icon} />${title}</th>
      ${seats.map((seat) => {
        const [headline, detail] = lines(review.totals[seat]);
        return html`<td><b>${headline}</b> <small>${detail}</small></td>`;
      })}
    </tr>`;
  return html`<table class="figures">
    <caption><h2>${words.title}</h2></caption>
    <thead>
      <tr><td></td>${seats.map((seat) => html`<th scope="col">${names[seat] ?? text.you}</th>`)}</tr>
    </thead>
    <tbody>
      ${row("sums", words.arithmetic, (totals) => words.sums(totals.arithmetic))}
      ${row("hint", words.strategy, (totals) => words.choices(totals.strategy))}
      ${row("dice", words.luck, (totals) => words.cards(totals.luck))}
    </tbody>
  </table>`;
}
