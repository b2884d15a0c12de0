// On one deal, it is fair to compare only those who had the same cards.
import { html } from "../../lib/html.js";
import { SEATS } from "../../lib/seats.js";
import { pupilName, t } from "../../lib/words.js";

/** @param {{tables: GlanceView[]}} props */
export function SameSeats({ tables }) {
  const ruleSets = [
    ...new Set(tables.flatMap(({ players }) => SEATS.map((seat) => players[seat].rules))),
  ];

  if (!tables.length) return null;
  return html`
    <section class="panel sideways" tabindex="0" aria-label=${t("lesson-same-seats")}>
      <h2>${t("lesson-same-seats")}</h2>
      <div class="charts">
        ${ruleSets.map((rules) =>
          SEATS.map((seat) => html`<${Ranking} tables=${tables} rules=${rules} seat=${seat} />`),
        )}
      </div>
    </section>
  `;
}

/** @param {{tables: GlanceView[], rules: Rules, seat: Seat}} props */
function Ranking({ tables, rules, seat }) {
  const pupils = tables
    .filter((table) => table.players[seat].rules === rules && !table.players[seat].bot)
    .map((table) => ({
      ...table.players[seat],
      stars: table.score[SEATS.indexOf(seat)],
      isOver: !table.actor,
    }))
    .sort((a, b) => b.stars - a.stars || b.points - a.points);

  if (!pupils.length) return null;
  return html`
    <table class="results">
      <caption>
        <b>${t(`lesson-seat-${seat}`, { rules: t(`set-${rules}`) })}</b>
      </caption>
      ${pupils.map(
        ({ name, stars, points, isOver }) => html`
          <tr>
            <th scope="row">${pupilName(name)}</th>
            <td>${t("table-stars", { n: stars })}</td>
            <td>${t("table-points", { n: points })}</td>
            <td>${isOver && t("teacher-finished")}</td>
          </tr>
        `,
      )}
    </table>
  `;
}
