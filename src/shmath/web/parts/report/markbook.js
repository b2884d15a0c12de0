// A class's markbook, whether the class is on this device or on a server. It prints on one page.
import { html } from "../../lib/html.js";
import { useStep } from "../../lib/steps.js";
import { listOf, pupilName, sumOf, t, typeset } from "../../lib/words.js";
import { useAnswer, useErrand } from "../hooks.js";
import { PrintButton, Problem } from "../ui.js";
import { Way } from "../way.js";
import { Child } from "./child.js";
import { Report } from "./report.js";
import { Weeks, inOrder, weekName } from "./weeks.js";
import { saveWorkbook } from "./workbook.js";

const MOST_NAMED = 6;

/**
 * Who has still to hand in, in the latest week with work in.
 * @param {{book: MarkbookView}} props
 */
function Wanting({ book: { weeks, rows } }) {
  const n = weeks.findIndex(({ handed }) => handed);
  const names = inOrder(rows)
    .filter(({ cells }) => ["missing", "awaited"].includes(cells[n]?.state ?? ""))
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

/** @param {{ask: () => Promise<ReportView>, keys: unknown[], children: Children}} props */
function Detail({ ask, keys, children }) {
  const { answer, problem } = useAnswer(ask, keys);
  return html`
    <div class="screen-only">${children}</div>
    <${Problem} message=${problem} />
    ${
      answer
        ? html`<${Report} report=${answer} />`
        : !problem && html`<p role="status">${t("loading")}</p>`
    }
  `;
}

/**
 * @param {object} props
 * @param {MarkbookView} props.book
 * @param {string} props.title
 * @param {(part?: any) => Promise<ReportView>} props.report asks for the detail
 * @param {unknown} [props.part] of the class's work that the detail shows
 * @param {Children} [props.choice] of that part
 * @param {(pupil: PupilRowView) => Children} [props.about] more for a pupil's page
 */
export function Markbook({ book, title, report, part, choice, about }) {
  const errand = useErrand();
  const [id, setId] = useStep("pupil", "");
  const [detailed, setDetailed] = useStep("detailed", false);
  const pupil = book.rows.find((each) => each.id === id);

  const saveAll = () => errand.run(async () => saveWorkbook(book, await report(), title));
  /** @param {string} chosen */
  function open(chosen) {
    setId(chosen);
    scrollTo(0, 0);
  }

  if (pupil) {
    return html`
      <div class="markbook">
        <div class="spread">
          <h2 translate=${false}>${pupilName(pupil.name)}</h2>
          <button class="screen-only" onClick=${() => setId("")}>${t("report-whole-class")}</button>
        </div>
        <${Child} pupil=${pupil} weeks=${book.weeks} />
        ${about?.(pupil)}
      </div>
    `;
  }
  const weeks = html`
    <${Wanting} book=${book} />
    <section class="panel">
      <${Weeks} weeks=${book.weeks} rows=${book.rows} onOpen=${open} />
      <small>${t(book.weeks.length ? "markbook-about" : "report-none")}</small>
    </section>
    ${book.hardest.length > 0 && html`<${Hardest} facts=${book.hardest} />`}
  `;
  return html`
    <div class="markbook" style=${{ "--rows": book.rows.length }}>
      <div class="row wrap tools screen-only">
        <button onClick=${() => setDetailed(!detailed)}>
          ${t(detailed ? "markbook-weeks" : "markbook-detail")}
        </button>
        <button onClick=${saveAll}>${t("workbook-save")}</button>
        <${PrintButton} />
      </div>
      <${Problem} message=${errand.problem} />
      ${
        detailed
          ? html`<${Detail} ask=${() => report(part)} keys=${[book, part]}>${choice}<//>`
          : weeks
      }
    </div>
  `;
}
