// A school's list as a table to put right: which columns are the name, and which rows are pupils.
import { html } from "../../lib/html.js";
import { Refusal } from "../../lib/refusal.js";
import { t } from "../../lib/words.js";
import { Switch, classes, inputOf } from "../../parts/ui.js";
import { toggled } from "./toggled.js";

const MOST_NAME_COLUMNS = 3;

/**
 * @param {object} props
 * @param {PreviewView} props.sheet
 * @param {(rows: PreviewRowView[]) => void} props.onRows
 * @param {(columns: number[]) => void} props.onColumns
 * @param {(names: string[]) => void} props.onDone
 */
export function ListSheet({ sheet, onRows, onColumns, onDone }) {
  const { headings, columns, rows, doubts } = sheet;
  const filled = filledColumns(rows);
  const names = rows.filter((row) => row.pupil && row.name.trim()).map((row) => row.name);

  /** @param {"line" | "column"} place @param {number} n */
  const isDoubted = (place, n) => doubts.some(({ facts }) => facts[place] === n);
  /** @param {number} n */
  const toggleColumn = (n) => onColumns(toggled(columns, n).slice(-MOST_NAME_COLUMNS));
  /** @param {PreviewRowView} old @param {PreviewRowView} edited */
  const replaceRow = (old, edited) => onRows(rows.map((row) => (row === old ? edited : row)));

  return html`
    ${doubts.length > 0 && html`<${Doubts} doubts=${doubts} />`}
    <button class="primary" disabled=${!names.length} onClick=${() => onDone(names)}>
      ${t("roster-confirm", { n: names.length })}
    </button>
    <small>${t("roster-sheet-about")}</small>
    <div class="sideways">
      <table class="results list-sheet">
        <tr>
          <th scope="col">${t("roster-line")}</th>
          <th scope="col">${t("roster-name")}</th>
          ${filled.map(
            (n) => html`
              <${Heading}
                text=${headings[n] || t("roster-column", { n: n + 1 })}
                chosen=${columns.includes(n)}
                doubted=${isDoubted("column", n)}
                onToggle=${() => toggleColumn(n)}
              />
            `,
          )}
        </tr>
        ${rows.map(
          (row) => html`
            <${Row}
              row=${row}
              columns=${filled}
              doubted=${isDoubted("line", row.line)}
              onChange=${replaceRow}
            />
          `,
        )}
      </table>
    </div>
  `;
}

/** @param {PreviewRowView[]} rows */
function filledColumns(rows) {
  const width = Math.max(0, ...rows.map((row) => row.cells.length));
  const columns = Array.from({ length: width }, (_, n) => n);
  return columns.filter((n) => rows.some((row) => row.cells[n]));
}

/** @param {{doubts: RefusalView[]}} props */
const Doubts = ({ doubts }) => html`
  <div class="notice">
    <b>${t("roster-doubts")}</b>
    <ul class="facts">
      ${doubts.map((doubt) => html`<li>${new Refusal(200, doubt).message}</li>`)}
    </ul>
  </div>
`;

/** @param {{text: string, chosen: boolean, doubted: boolean, onToggle: () => void}} props */
const Heading = ({ text, chosen, doubted, onToggle }) => html`
  <th scope="col" class=${classes({ doubted })}>
    <button aria-pressed=${chosen} onClick=${onToggle}>${doubted ? `? ${text}` : text}</button>
  </th>
`;

/**
 * @param {object} props
 * @param {PreviewRowView} props.row
 * @param {number[]} props.columns
 * @param {boolean} props.doubted
 * @param {(old: PreviewRowView, edited: PreviewRowView) => void} props.onChange
 */
function Row({ row, columns, doubted, onChange }) {
  const label = doubted ? `${row.line} ?` : String(row.line);

  /** @param {boolean} pupil */
  const setPupil = (pupil) => onChange(row, { ...row, pupil });
  /** @param {Event} event */
  const rename = (event) => onChange(row, { ...row, name: inputOf(event).value });

  return html`
    <tr class=${classes({ doubted, left: !row.pupil })}>
      <td>
        <${Switch} label=${label} on=${row.pupil} onChange=${setPupil} />
      </td>
      <td>
        <input
          dir="auto"
          aria-label=${t("roster-name-on", { line: row.line })}
          maxlength="80"
          value=${row.name}
          onInput=${rename}
        />
      </td>
      ${columns.map((n) => html`<td translate=${false}><bdi>${row.cells[n]}</bdi></td>`)}
    </tr>
  `;
}
