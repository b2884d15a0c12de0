// A class's marks, on either site. They print on one page.
import { call } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { html } from "../../lib/html.js";
import { useStep } from "../../lib/steps.js";
import { listOf, pupilName, sumOf, t, typeset } from "../../lib/words.js";
import { useMemo } from "../../vendor/hooks.js";
import { useErrand } from "../hooks.js";
import { Problem } from "../ui.js";
import { Way } from "../way.js";
import { inOrder, weekName } from "./cells.js";
import { Collect } from "./collect.js";
import { useFresh } from "./fresh.js";
import { LessonReport } from "./lesson-report.js";
import { Evening, NotYet, PupilPage } from "./pupil-page.js";
import { Senders } from "./senders.js";
import { Weeks } from "./weeks.js";
import { saveWorkbook } from "./workbook.js";

const WEEKS_PRINTED = 6; // as style/markbook.css has it

/** A week with several tasks has a line for each. @param {MarkbookView} book */
function printedLines({ rows }) {
  const heights = rows.map(({ cells }) =>
    Math.max(1, ...cells.slice(0, WEEKS_PRINTED).map((cell) => cell?.parts.length ?? 1)),
  );
  return heights.reduce((sum, lines) => sum + lines, 0);
}

const MOST_NAMED = 6;
const [DETAIL, EVENING] = ["*detail", "*evening"]; // in place of a pupil's id

/**
 * Requests under the class's path, in order. The marks are then read again.
 * @typedef {(...requests: [method: string, path: string, body?: object][]) => Promise<void>} Change
 */

/** Whose work is lacking, in the latest week with work in. @param {{book: MarkbookView}} props */
function Wanting({ book: { weeks, rows } }) {
  const n = weeks.findIndex(({ handed }) => handed);
  const names = inOrder(rows)
    .filter(({ cells }) => (cells[n]?.state ?? "done") !== "done")
    .map(({ name }) => pupilName(name));
  if (!names.length || names.length > MOST_NAMED) return null;
  return html`
    <p class="notice screen-only">
      ${t("markbook-wanting", { week: weekName(weeks[n]), names: listOf(names) })}
    </p>
  `;
}

/** @param {{facts: HardFactView[]}} props */
const Hardest = ({ facts }) => html`
  <section class="panel">
    <h2>${t("markbook-hardest")}</h2>
    <ul class="hardest">
      ${facts.map(
        ({ question, way, missed, slow, met }) => html`
          <li>
            <h3>${typeset(sumOf(question))}</h3>
            <small>${t("markbook-hard", { missed, slow, met })}</small>
            <${Way} question=${question} way=${way} compact quiet />
          </li>
        `,
      )}
    </ul>
  </section>
`;

/**
 * @param {{book: MarkbookView, change: Change, holidays: string[], onOpen: (id: string) => void}}
 *   props
 */
function WholeClass({ book, change, holidays, onOpen }) {
  /** The board can be behind the marks. @param {ColumnView} pressed */
  function toggle(pressed) {
    const unseen = holidays.filter((day) => !book.weeks.some(({ start }) => start === day));
    const marked = book.weeks.filter((week) => week.holiday !== (week === pressed));
    change(["PATCH", "", { holidays: [...unseen, ...marked.map(({ start }) => start)] }]);
  }
  const weeks = html`<${Weeks} book=${book} onOpen=${onOpen} onHoliday=${toggle} />`;
  // Only of the week just gone, so that the question goes away by itself if it was no holiday.
  const quiet = book.weeks.slice(0, 2).find((week) => week.quiet && !week.holiday);
  return html`
    ${
      quiet &&
      html`
        <div class="notice asks screen-only">
          <p>${t("markbook-quiet", { week: weekName(quiet) })}</p>
          <button onClick=${() => toggle(quiet)}>${t("markbook-was-holiday")}</button>
        </div>
      `
    }
    ${!quiet && html`<${Wanting} book=${book} />`}
    <section class="panel">
      ${book.rows.length > 0 && weeks}
      <small>${t(book.weeks.length ? "markbook-about" : "report-none")}</small>
    </section>
    ${book.hardest.length > 0 && html`<${Hardest} facts=${book.hardest} />`}
  `;
}

/** @param {import("./fresh.js").Taught & {onChange?: () => void}} props */
export function Marks({ code, token, board, onChange }) {
  const taught = { code, token, board };
  /** @type {ReturnType<typeof useFresh<MarkbookView>>} */
  const { view: book, problem, refresh } = useFresh(taught, "markbook");
  const [shown, setShown] = useStep("marks", "");
  const errand = useErrand();

  const changed = () => refresh().then(onChange);
  /** @type {Change} */
  const change = (...requests) =>
    errand.run(async () => {
      try {
        for (const [method, path, body] of requests)
          await call(method, `classes/${code}${path}`, { token, body });
      } finally {
        await changed();
      }
    });
  /** @param {string} next */
  function open(next) {
    setShown(next);
    scrollTo(0, 0);
  }
  // A lesson changes the board every second, and a year's table is slow to draw.
  const table = useMemo(
    () => html`<${WholeClass} ...${{ book, change, holidays: board.holidays, onOpen: open }} />`,
    [book, board.holidays.join(), t("markbook-quick")],
  );
  if (!book) return html`<${NotYet} problem=${problem} />`;

  const trouble = html`<${Problem} message=${errand.problem || problem} />`;
  const printButton = html`<button onClick=${() => print()}>${t("print")}</button>`;
  const pupil = book.rows.find(({ id }) => id === shown);
  const within =
    (pupil && html`<${PupilPage} key=${shown} ...${{ taught, book, pupil, change }} />`) ||
    (shown === EVENING && html`<${Evening} taught=${taught} rows=${book.rows} />`) ||
    (shown === DETAIL && html`<${LessonReport} taught=${taught} />`);
  if (within) {
    return html`
      <div class="markbook">
        <div class="row wrap tools screen-only">
          <button onClick=${() => setShown("")}>${t("markbook-back")}</button>
          ${printButton}
        </div>
        ${trouble} ${within}
      </div>
    `;
  }

  const collect = html`<${Collect} taught=${taught} onAdded=${changed} />`;
  return html`
    <div class="markbook" style=${{ "--rows": printedLines(book) }}>
      ${build && collect}
      <${Senders} book=${book} change=${change} />
      ${trouble} ${table}
      ${
        book.rows.length > 0 &&
        html`
          <div class="row wrap tools screen-only">
            ${printButton}
            <button onClick=${() => open(EVENING)}>${t("markbook-evening")}</button>
            <button onClick=${() => errand.run(() => saveWorkbook(book, taught))}>
              ${t("workbook-save")}
            </button>
            ${
              board.lessons.length > 0 &&
              !build &&
              html`<button onClick=${() => open(DETAIL)}>${t("markbook-detail")}</button>`
            }
          </div>
        `
      }
      ${!build && collect}
    </div>
  `;
}
