// What only the teacher knows about her list: which sheet, how many lists, which groups.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { Choice } from "../ui.js";
import { filledColumns, headingOf } from "./sheet.js";

/** @typedef {import("./reader.js").Chosen} Chosen */

/** @param {{view: PreviewView, onChoose: (more: Chosen) => void}} props */
export function Questions({ view, onChoose }) {
  const { sheets, columns } = view;
  const counts = columns.map((_, n) => n + 1).filter((n) => columns.length % n === 0);
  const others = filledColumns(view).filter((n) => n === view.group || !columns.includes(n));

  return html`
    <div class="list-questions">
      <${Question}
        label=${t("roster-sheet")}
        value=${view.sheet}
        answers=${sheets.map((title, n) => [n, title])}
        onAnswer=${(/** @type {number} */ sheet) => onChoose({ sheet })}
      />
      <${Question}
        label=${t("roster-lists")}
        value=${view.lists}
        answers=${counts.map((n) => [
          n,
          n > 1 ? t("roster-lists-many", { n }) : t("roster-lists-one"),
        ])}
        onAnswer=${(/** @type {number} */ lists) => onChoose({ columns, lists })}
      />
      <${Question}
        label=${t("roster-groups")}
        value=${view.group}
        answers=${[[-1, t("roster-groups-none")], ...others.map((n) => [n, headingOf(view, n)])]}
        onAnswer=${(/** @type {number} */ group) => onChoose({ group })}
      />
    </div>
  `;
}

/**
 * Asked only if it has more than one answer.
 * @param {{label: string, value: number, answers: [number, string][],
 *   onAnswer: (n: number) => void}} props
 */
const Question = ({ label, value, answers, onAnswer }) =>
  answers.length > 1 &&
  html`
    <${Choice}
      label=${label}
      value=${String(value)}
      options=${answers.map(([n, words]) => [String(n), words])}
      onChange=${(/** @type {string} */ n) => onAnswer(Number(n))}
    />
  `;
