// One class that needs no server: its marks, hand-ins, tasks and list.
import { html } from "../../lib/html.js";
import { useStep } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { Backup } from "../../parts/report/backup.js";
import { MOST_WORKS, reportOf, useBook } from "../../parts/report/book.js";
import { Collect } from "../../parts/report/collect.js";
import { Markbook } from "../../parts/report/markbook.js";
import { Page, Problem, Waiting } from "../../parts/ui.js";
import { Matching, unmatchedIn } from "./matching.js";
import { AboutPupil, ClassList } from "./pupils.js";
import { Tasks } from "./tasks.js";

/** @param {{id: string}} props */
export function MarkbookPage({ id }) {
  const { book, problem, act, add, changed } = useBook(id);
  const [chosen, setChosen] = useStep("tab", "");
  const title = book?.books.find((each) => each.id === id)?.title;
  if (!book) return html`<${Waiting} problem=${problem || undefined} />`;
  if (title === undefined) return html`<${Waiting} problem=${t("markbook-elsewhere")} />`;

  const tab = chosen || (book.view.rows.length ? "marks" : "pupils");
  const unmatched = unmatchedIn(book).length;
  const names = {
    marks: t("markbook-marks"),
    handIns: t("marks-title"),
    tasks: t("markbook-tasks"),
    pupils: t("teacher-tabs-pupils"),
  };

  /** Each tab opens at its start. @param {string} key */
  function show(key) {
    history.replaceState({ tab: history.state?.tab }, "");
    dispatchEvent(new Event("popstate"));
    setChosen(key);
  }

  /** @type {Record<string, () => Children>} */
  const tabs = {
    marks: () => html`
      ${
        unmatched > 0 &&
        html`
          <button class="primary screen-only" onClick=${() => show("handIns")}>
            ${t("markbook-unmatched", { n: unmatched })}
          </button>
        `
      }
      <${Markbook}
        book=${book.view}
        title=${title}
        report=${() => reportOf(book)}
        choice=${html`<small>${t("markbook-detail-about", { n: MOST_WORKS })}</small>`}
        about=${(/** @type {PupilRowView} */ pupil) =>
          html`<${AboutPupil} book=${book} act=${act} pupil=${pupil} />`}
      />
    `,
    handIns: () => html`
      <section class="panel"><${Collect} add=${add} /></section>
      <${Matching} book=${book} act=${act} />
    `,
    tasks: () => html`<${Tasks} lists=${book} book=${id} act=${act} />`,
    pupils: () =>
      html`<${ClassList} book=${book} act=${act} onAdded=${() => setChosen("marks")} />`,
  };
  return html`
    <${Page}
      kind="wide"
      title=${title}
      tools=${html`<a class="button" href="#/teach">${t("teacher-yours")}</a>`}
    >
      <nav class="row tabs book-tabs screen-only">
        ${Object.entries(names).map(
          ([key, name]) => html`
            <button aria-pressed=${key === tab} onClick=${() => show(key)}>${name}</button>
          `,
        )}
      </nav>
      <${Problem} message=${problem} />
      ${tabs[tab]()}
      <${Backup} precious onJoin=${changed} />
    <//>
  `;
}
