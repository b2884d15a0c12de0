// Pupils by weeks, the latest week first.
import { html } from "../../lib/html.js";
import { pupilName, t } from "../../lib/words.js";
import { classes } from "../ui.js";
import { inOrder, linesOf, weekName } from "./cells.js";

/** A year has 1,400 cells but few different ones, and wording each takes most of the time. */
export function cellMaker() {
  const worded = new Map();
  /** @param {CellView | null} cell */
  return (cell) => {
    if (!cell) return html`<td>–</td>`;
    const key = JSON.stringify(cell);
    if (!worded.has(key)) worded.set(key, linesOf(cell).join("\n"));
    return html`<td class=${classes({ work: true, [cell.state]: true, late: cell.late })}>
      ${worded.get(key) || "–"}
    </td>`;
  };
}

/** @param {ColumnView} week */
const handedIn = ({ handed, asked, holiday }) =>
  asked && !holiday ? t("report-out-of", { n: handed, of: asked }) : "–";

/** @param {PupilRowView} pupil */
const quickCell = ({ quick, facts, growth, gained }) => html`
  <td class="quick-facts">
    <span class="spark" aria-hidden="true">
      ${growth.map(
        (n) => html`<i style=${{ backgroundSize: `100% ${(100 * n) / (facts || 1)}%` }}></i>`,
      )}
    </span>
    <b>${t("report-out-of", { n: quick, of: facts })}</b>${" "}
    ${gained !== 0 && html`<small dir="ltr">${gained > 0 ? "+" : "−"}${Math.abs(gained)}</small>`}
  </td>
`;

/**
 * @param {{book: MarkbookView, onOpen: (id: string) => void,
 *   onHoliday: (week: ColumnView) => void}} props
 */
export function Weeks({ book: { weeks, rows }, onOpen, onHoliday }) {
  const cell = cellMaker();
  const grouped = rows.some(({ group }) => group);

  /** @param {ColumnView} week */
  const heading = (week) => html`
    <th scope="col" key=${week.start}>
      ${weekName(week)}${" "}
      <small>${handedIn(week)}</small>
      <button
        class=${classes({ plain: true, holiday: true, "screen-only": !week.holiday })}
        aria-label=${t("markbook-holiday-in", { week: weekName(week) })}
        aria-pressed=${week.holiday}
        onClick=${() => onHoliday(week)}
      >
        ${t(week.holiday ? "markbook-holiday" : "markbook-holiday-ask")}
      </button>
    </th>
  `;
  /** @param {PupilRowView} pupil @param {number} n @param {PupilRowView[]} all */
  const row = (pupil, n, all) => html`
    <tr key=${pupil.id} class=${classes({ first: n && all[n - 1].group !== pupil.group })}>
      <th scope="row">
        <button class="plain" translate=${false} onClick=${() => onOpen(pupil.id)}>
          ${pupilName(pupil.name)}
        </button>
      </th>
      ${grouped && html`<td class="group" translate=${false}><small>${pupil.group}</small></td>`}
      ${quickCell(pupil)} ${pupil.cells.map(cell)}
    </tr>
  `;
  return html`
    <div class="sideways" tabindex="0" role="region" aria-label=${t("markbook-weeks")}>
      <table class="weeks">
        <thead>
          <tr>
            <th scope="col">${t("report-name")}</th>
            ${grouped && html`<th scope="col" class="group">${t("markbook-group")}</th>`}
            <th scope="col">${t("markbook-quick")}</th>
            ${weeks.map(heading)}
          </tr>
        </thead>
        <tbody>
          ${inOrder(rows).map(row)}
        </tbody>
      </table>
    </div>
  `;
}
