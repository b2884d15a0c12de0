// A class's report: which lesson, its files, and adding hand-ins.
import { call } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { save } from "../../lib/files.js";
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Collect, problemsOf } from "../../parts/report/collect.js";
import { Report } from "../../parts/report/report.js";
import { PrintButton, Problem } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { LessonChoice } from "./lesson-choice.js";

const CSV_FILES = ["dates", "report", "facts"];

/** @param {import("./teacher.js").TabProps} props */
export function ReportTab({ board, token }) {
  const errand = useErrand();
  const [lesson, setLesson] = useState(/** @type {number | null} */ (null));
  const [refreshes, setRefreshes] = useState(0);
  const { answer: report, problem } = useAnswer(() => get("report"), [lesson, refreshes]);
  const title = board.title || board.code;

  const refresh = () => setRefreshes((n) => n + 1);

  /** @param {string} file */
  function get(file) {
    const query = lesson ? `?lesson=${lesson}` : "";
    return call("GET", `classes/${board.code}/${file}${query}`, { token });
  }

  /** @param {string} file */
  async function download(file) {
    const csv = await get(`${file}.csv`);
    save(csv, "csv", title, file, dayOf());
  }

  /** @param {Blob} body */
  async function addHandIns(body) {
    const taken = await call("POST", `classes/${board.code}/hand-ins`, { token, body });
    refresh();
    return { added: taken.added, problems: problemsOf(taken.problems) };
  }

  return html`
    <div class="row wrap ends screen-only">
      <${LessonChoice} days=${board.lessons} lesson=${lesson} onChange=${setLesson} />
      <button onClick=${refresh}>${t("report-refresh")}</button>
      <${PrintButton} />
    </div>
    <${Problem} message=${problem || errand.problem} />
    ${report && html`<${Report} report=${report} title=${title} />`}
    <div class="row wrap screen-only">
      ${CSV_FILES.map(
        (file) => html`
          <button onClick=${() => errand.run(() => download(file))}>
            ${t(`report-save-${file}`)}
          </button>
        `,
      )}
    </div>
    <details class="panel screen-only">
      <summary>${t("marks-add")}</summary>
      <${Collect} add=${addHandIns} />
    </details>
  `;
}
