// The markbook of a class on a server, and adding hand-ins to it.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { useAnswer } from "../../parts/hooks.js";
import { Collect, problemsOf } from "../../parts/report/collect.js";
import { Markbook } from "../../parts/report/markbook.js";
import { Problem } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { LessonChoice } from "./lesson-choice.js";

/** @param {import("./teacher.js").TabProps} props */
export function ReportTab({ board, token }) {
  const [lesson, setLesson] = useState(/** @type {number | null} */ (null));
  const [refreshes, setRefreshes] = useState(0);
  const { answer: book, problem } = useAnswer(() => get("markbook"), [refreshes]);

  const refresh = () => setRefreshes((n) => n + 1);

  /** @param {string} path */
  function get(path) {
    return call("GET", `classes/${board.code}/${path}`, { token });
  }

  /** @param {Blob} body */
  async function addHandIns(body) {
    const taken = await call("POST", `classes/${board.code}/hand-ins`, { token, body });
    refresh();
    return { added: taken.added, problems: problemsOf(taken.problems) };
  }

  return html`
    <${Problem} message=${problem} />
    ${
      book &&
      html`
        <${Markbook}
          book=${book}
          title=${board.title || board.code}
          report=${(/** @type {number} */ n) => get(n ? `report?lesson=${n}` : "report")}
          part=${lesson}
          choice=${html`<${LessonChoice}
            days=${board.lessons}
            lesson=${lesson}
            onChange=${setLesson}
          />`}
        />
      `
    }
    <button class="screen-only" onClick=${refresh}>${t("report-refresh")}</button>
    <details class="panel screen-only">
      <summary>${t("marks-add")}</summary>
      <${Collect} add=${addHandIns} />
    </details>
  `;
}
