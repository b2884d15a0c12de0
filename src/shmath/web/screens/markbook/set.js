// Setting a task, for one of this device's classes or for none.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { useKept } from "../../parts/report/book.js";
import { Choice, Page, Problem, Waiting } from "../../parts/ui.js";
import { keptLists } from "../../store/markbook.js";
import { useState } from "../../vendor/hooks.js";
import { Tasks } from "./tasks.js";

export function SetTask() {
  const { kept: lists, problem, act } = useKept(keptLists);
  const [chosen, setChosen] = useState(/** @type {string | null} */ (null));
  if (!lists) return html`<${Waiting} problem=${problem || undefined} />`;

  const classes = lists.books.map(({ id, title }) => [id, title]);
  const book = chosen ?? classes[0]?.[0] ?? "";
  return html`
    <${Page} kind="wide" title=${t("task-set")}>
      ${
        classes.length > 0 &&
        html`
          <div class="screen-only">
            <${Choice}
              label=${t("markbook-class")}
              value=${book}
              options=${[...classes, ["", t("markbook-no-class")]]}
              onChange=${setChosen}
            />
          </div>
        `
      }
      <${Problem} message=${problem} />
      <${Tasks} lists=${lists} book=${book} act=${act} formFirst />
      <a class="button screen-only" href="#/hand-ins">${t("marks-title")}</a>
    <//>
  `;
}
