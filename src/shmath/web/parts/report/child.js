// One pupil of a markbook: table by table, and week by week.
import { html } from "../../lib/html.js";
import { operationOf, percent, t, typeset } from "../../lib/words.js";
import { remarksOf, weekName } from "./weeks.js";

/** @param {TopicView} topic */
export const topicName = ({ topic }) =>
  topic === "+" || topic === "-" ? operationOf(topic) : t("markbook-table", { n: topic });

/** @param {TopicView} topic */
const topicRow = (topic) => html`
  <tr>
    <th scope="row">${topicName(topic)}</th>
    <td>${topic.known}</td>
    <td>${topic.slow}</td>
    <td class="facts">
      ${topic.missed.map((sum) => [html`<span class="badge">${typeset(sum)}</span>`, " "])}
    </td>
  </tr>
`;

/** @param {{pupil: PupilRowView, weeks: ColumnView[]}} props */
export function Child({ pupil, weeks }) {
  /** @param {CellView | null} cell @param {number} n */
  const weekRow = (cell, n) =>
    cell &&
    html`
      <tr>
        <th scope="row">${weekName(weeks[n])}</th>
        <td><b>${cell.mark !== null && percent(cell.mark / 100)}</b></td>
        <td>${cell.of > 0 && t("report-out-of", { n: cell.right, of: cell.of })}</td>
        <td class="facts">${remarksOf(cell).join(", ")}</td>
      </tr>
    `;
  const headings = ["markbook-topic", "workbook-known", "markbook-slow", "workbook-missed"];
  return html`
    <div class="charts">
      <section class="panel">
        <h3>${t("markbook-by-table")}</h3>
        ${
          pupil.topics.length > 0
            ? html`
                <table class="results">
                  <tr>
                    ${headings.map((id) => html`<th scope="col">${t(id)}</th>`)}
                  </tr>
                  ${pupil.topics.map(topicRow)}
                </table>
                <small>${t("markbook-last-met")}</small>
              `
            : html`<p>${t("report-none")}</p>`
        }
      </section>
      ${
        pupil.cells.some(Boolean) &&
        html`
          <section class="panel">
            <h3>${t("markbook-weeks")}</h3>
            <table class="results">
              ${pupil.cells.map(weekRow)}
            </table>
          </section>
        `
      }
    </div>
  `;
}
