// A pupil's page is her parent's Progress page: one on the screen, or the whole class's on paper.
import { insist } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { byName, pupilName, t } from "../../lib/words.js";
import { useEffect } from "../../vendor/hooks.js";
import { Progress } from "../child/progress.js";
import { useAnswer } from "../hooks.js";
import { Problem } from "../ui.js";
import { weekName } from "./cells.js";
import { useFresh } from "./fresh.js";
import { Matched } from "./senders.js";
import { cellMaker } from "./weeks.js";

/** @typedef {import("./fresh.js").Taught} Taught */

/** A class does not know who has timing off, and "right, but not timed" is true of anyone. */
const pageOf = (/** @type {PupilRowView} */ { id, name }, /** @type {DiaryView} */ diary) =>
  html`<${Progress} key=${id} name=${pupilName(name)} diary=${diary} timed />`;

/** @param {{problem?: string}} props */
export const NotYet = ({ problem }) =>
  problem ? html`<${Problem} message=${problem} />` : html`<p role="status">${t("loading")}</p>`;

/**
 * @param {{taught: Taught, book: MarkbookView, pupil: PupilRowView,
 *   change: import("./marks.js").Change}} props
 */
export function PupilPage({ taught, book, pupil, change }) {
  /** @type {ReturnType<typeof useFresh<DiaryView>>} */
  const { view, problem, refresh } = useFresh(taught, `pupils/${pupil.id}/progress`);
  const cell = cellMaker();
  /** @param {ColumnView} week @param {number} n */
  const row = (week, n) =>
    pupil.cells[n] &&
    html`<tr>
      <th scope="row">${weekName(week)}</th>
      ${cell(pupil.cells[n])}
    </tr>`;
  return html`
    ${pupil.wrong_clock && html`<p class="notice screen-only">${t("markbook-wrong-clock")}</p>`}
    ${view ? pageOf(pupil, view) : html`<${NotYet} problem=${problem} />`}
    ${
      pupil.cells.some(Boolean) &&
      html`
        <section class="panel screen-only">
          <h2>${t("markbook-weeks")}</h2>
          <table class="weeks own">
            ${book.weeks.map(row)}
          </table>
        </section>
      `
    }
    <${Matched}
      senders=${book.senders.filter((each) => each.pupil === pupil.id)}
      change=${(/** @type {Parameters<typeof change>[0]} */ it) => change(it).then(refresh)}
    />
  `;
}

/**
 * It goes to the printer as soon as it is whole.
 * @param {{taught: Taught, rows: PupilRowView[]}} props
 */
export function Evening({ taught: { code, token }, rows }) {
  async function pages() {
    const made = [];
    for (const pupil of [...rows].sort((a, b) => byName(a.name, b.name))) {
      const path = `classes/${code}/pupils/${pupil.id}/progress?today=${dayOf()}`;
      made.push(pageOf(pupil, await insist("GET", path, { token })));
    }
    return made;
  }
  const { answer, problem } = useAnswer(pages, []);
  useEffect(() => answer && print(), [answer]);
  return answer
    ? html`<div class="evening">${answer}</div>`
    : html`<${NotYet} problem=${problem} />`;
}
