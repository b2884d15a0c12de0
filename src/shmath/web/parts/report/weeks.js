// Pupils by weeks, the latest week first.
import { html } from "../../lib/html.js";
import { byName, dateOf, percent, pupilName, t } from "../../lib/words.js";
import { classes } from "../ui.js";

/** @param {ColumnView} week */
export const weekName = ({ monday }) => dateOf(monday, { day: "numeric", month: "short" });

/** By group, then by name. @template {{name: string, group: string}} P @param {P[]} pupils */
export const inOrder = (pupils) =>
  [...pupils].sort((a, b) => byName(a.group, b.group) || byName(a.name, b.name));

/** What a cell says beside its mark. @param {CellView} cell */
export const remarksOf = ({ state, late, days, asked }) =>
  [
    asked > 0 &&
      (days > 0 || state === "done" || state === "short") &&
      t("markbook-days", { n: days, of: asked }),
    state === "missing" && t("markbook-missing"),
    state === "awaited" && t("markbook-awaited"),
    late && t("markbook-late"),
  ].filter((each) => each !== false);

/** A year has 1,400 cells but few different ones, and wording each takes most of the time. */
function cellMaker() {
  const [marks, remarks] = [new Map(), new Map()];
  /** @param {CellView | null} cell */
  return (cell) => {
    if (!cell) return html`<td>–</td>`;
    const { mark, state, late, days, asked } = cell;
    const key = [state, late, days, asked].join();
    if (!marks.has(mark)) marks.set(mark, mark === null ? "" : percent(mark / 100));
    if (!remarks.has(key)) remarks.set(key, remarksOf(cell).join(", "));
    return html`
      <td class=${classes({ [state]: true, late })}>
        <b>${marks.get(mark) || (remarks.get(key) ? "" : "✓")}</b>${" "}
        <small>${remarks.get(key)}</small>
      </td>
    `;
  };
}

/** @param {{weeks: ColumnView[], rows: PupilRowView[], onOpen: (id: string) => void}} props */
export function Weeks({ weeks, rows, onOpen }) {
  const cell = cellMaker();
  const grouped = rows.some(({ group }) => group);

  /** @param {ColumnView} week */
  const heading = (week) => html`
    <th scope="col">
      ${weekName(week)}${" "}
      <small>${t("report-out-of", { n: week.handed, of: week.asked })}</small>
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
      ${pupil.cells.map(cell)}
    </tr>
  `;
  return html`
    <div class="sideways" tabindex="0" role="region" aria-label=${t("markbook-weeks")}>
      <table class="weeks">
        <thead>
          <tr>
            <th scope="col">${t("report-name")}</th>
            ${grouped && html`<th scope="col" class="group">${t("markbook-group")}</th>`}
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
