// A school's list as a table to put right: which columns are the name, and which rows are pupils.
import { html } from "../../lib/html.js";
import { Refusal } from "../../lib/refusal.js";
import { t } from "../../lib/words.js";
import { Switch, classes, inputOf } from "../ui.js";

/** @typedef {(row: PreviewRowView, change: import("./corrections.js").Change) => void} Correct */

/**
 * @param {object} props
 * @param {PreviewView} props.view
 * @param {(more: import("./reader.js").Chosen) => void} props.onChoose
 * @param {Correct} props.onCorrect
 */
export function ListSheet({ view, onChoose, onCorrect }) {
  const { columns, lists, rows, doubts } = view;
  const filled = filledColumns(view);

  /** @param {"line" | "column"} place @param {number} n */
  const isDoubted = (place, n) => doubts.some(({ facts }) => facts[place] === n);

  /** @param {number} n */
  function toggleColumn(n) {
    const next = columns.includes(n) ? columns.filter((each) => each !== n) : [...columns, n];
    const isOneEach = lists > 1 && lists === columns.length;
    onChoose({ columns: next, lists: isOneEach ? next.length : lists });
  }

  return html`
    <small>${t("roster-sheet-about")}</small>
    <div class="sideways">
      <table class="results list-sheet">
        <tr>
          <th scope="col">${t("roster-line")}</th>
          <th scope="col">${t("roster-name")}</th>
          ${filled.map(
            (n) => html`
              <${Heading}
                text=${headingOf(view, n)}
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
              onCorrect=${onCorrect}
            />
          `,
        )}
      </table>
    </div>
  `;
}

/** @param {PreviewView} view */
export function filledColumns({ rows }) {
  const columns = rows[0]?.cells.map((_, n) => n) ?? [];
  return columns.filter((n) => rows.some((row) => row.cells[n]));
}

/** @param {PreviewView} view @param {number} n */
export const headingOf = (view, n) => view.headings[n] || t("roster-column", { n: n + 1 });

/** @param {{doubts: RefusalView[]}} props */
export const Doubts = ({ doubts }) =>
  doubts.length > 0 &&
  html`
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
 * @param {Correct} props.onCorrect
 */
function Row({ row, columns, doubted, onCorrect }) {
  const label = doubted ? `${row.line} ?` : String(row.line);

  /** @param {boolean} pupil */
  const setPupil = (pupil) => onCorrect(row, { pupil });
  /** @param {Event} event */
  const rename = (event) => onCorrect(row, { name: inputOf(event).value });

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
