// Hand-ins for any class, or for none yet. A hand-in's own link opens here.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { Collect } from "../../parts/report/collect.js";
import { Markbook } from "../../parts/report/markbook.js";
import { Page, Problem, Tile } from "../../parts/ui.js";
import { useEffect } from "../../vendor/hooks.js";
import { Backup } from "../../parts/report/backup.js";
import { reportOf, useBook } from "../../parts/report/book.js";
import { Matching } from "./matching.js";

/** @param {{opened?: string}} props */
export function Marks({ opened }) {
  const { book, problem, act, add, changed } = useBook("");
  // The link holds a child's name.
  useEffect(() => history.replaceState(history.state, "", "#/hand-ins"), []);

  return html`
    <${Page} kind="wide" title=${t("marks-title")}>
      <section class="panel screen-only"><${Collect} add=${add} opened=${opened} /></section>
      <${Problem} message=${problem} />
      ${
        book &&
        html`
          <nav class="row wrap screen-only">
            ${book.books.map(
              ({ id, title }) =>
                html`<${Tile} icon="people" title=${title} href="#/markbook/${id}" />`,
            )}
          </nav>
          ${
            book.view.rows.length > 0 &&
            html`<${Markbook}
              book=${book.view}
              title=${t("marks-title")}
              report=${() => reportOf(book)}
            />`
          }
          <${Matching} book=${book} act=${act} />
          <${Backup} precious=${book.books.length + book.entries.length > 0} onJoin=${changed} />
        `
      }
    <//>
  `;
}
