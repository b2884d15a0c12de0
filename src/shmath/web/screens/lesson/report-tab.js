// A class's report: which lesson, its files, and adding hand-ins.
import { call } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { save } from "../../lib/files.js";
import { html } from "../../lib/html.js";
import { dateOf, t } from "../../lib/words.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Collect, problemsOf } from "../../parts/report/collect.js";
import { Report } from "../../parts/report/report.js";
import { Choice, PrintButton, Problem } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";

/** @param {import("./teacher.js").TabProps} props */
export function ReportTab({ board: { code, title, lessons }, token }) {
  const [errand, [asked, ask], [lesson, setLesson]] = [useErrand(), useState({}), useState("")];
  /** @param {string} file */
  const get = (file) =>
    call("GET", `classes/${code}/${file}${lesson && `?lesson=${lesson}`}`, { token });
  const { answer, problem } = useAnswer(
    () => /** @type {Promise<ReportView>} */ (get("report")),
    [asked, lesson],
  );
  const options = [
    ["", t("report-everything")],
    ...lessons
      .map((day, n) => [String(n + 1), t("lesson-title", { n: n + 1, date: dateOf(day) })])
      .reverse(),
  ];
  /** @param {Blob} body */
  async function add(body) {
    const { added, problems } = await call("POST", `classes/${code}/hand-ins`, { token, body });
    ask({});
    return { added, problems: problemsOf(problems) };
  }
  return html`
    <div class="row wrap ends screen-only">
      <${Choice}
        label=${t("report-which")}
        value=${lesson}
        options=${options}
        onChange=${setLesson}
      />
      <button onClick=${() => ask({})}>${t("report-refresh")}</button>
      <${PrintButton} />
    </div>
    <${Problem} message=${problem || errand.problem} />
    ${answer && html`<${Report} report=${answer} title=${title || code} />`}
    <div class="row wrap screen-only">
      ${["dates", "report", "facts"].map(
        (file) => html`
          <button
            onClick=${() => errand.run(async () => save(await get(`${file}.csv`), "csv", title || code, file, dayOf()))}
          >
            ${t(`report-save-${file}`)}
          </button>
        `,
      )}
    </div>
    <details class="panel screen-only">
      <summary>${t("marks-add")}</summary>
      <${Collect} add=${add} />
    </details>
  `;
}
