// A class's report: which lesson, its files, and adding hand-ins.
import { call, save } from "../lib/api.js";
import { dayOf } from "../lib/days.js";
import { useAnswer, useTask } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { Choice, PrintButton, Problem } from "../lib/ui.js";
import { dateOf, t } from "../lib/words.js";
import { Collect, problemsOf } from "../tasks/collect.js";
import { useState } from "../vendor/hooks.js";
import { Report } from "./report.js";

/** @param {import("./teacher.js").TabProps} props */
export function ReportTab({ board: { code, title, lessons }, token }) {
  const [task, [asked, ask], [lesson, setLesson]] = [useTask(), useState({}), useState("")];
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
    <${Problem} message=${problem || task.problem} />
    ${answer && html`<${Report} report=${answer} title=${title || code} />`}
    <div class="row wrap screen-only">
      ${["dates", "report", "facts"].map(
        (file) => html`
          <button
            onClick=${() => task.run(async () => save(await get(`${file}.csv`), "csv", title || code, file, dayOf()))}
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
