// What a class, or one pupil, spotted and missed in lessons. It prints on one page.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { useStep } from "../../lib/steps.js";
import {
  OPERATORS,
  byName,
  dateOf,
  listOf,
  operationOf,
  percent,
  pupilName,
  t,
  typeset,
} from "../../lib/words.js";
import { useState } from "../../vendor/hooks.js";
import { useAnswer } from "../hooks.js";
import { Grid, OperatorTabs } from "../practice/grid.js";
import { Bar, classes } from "../ui.js";
import { LessonChoice } from "./lesson-choice.js";
import { NotYet } from "./pupil-page.js";

const [FACTS_SHOWN, DAYS_SHOWN] = [8, 6];
const HEAT = { secure: ["mastered", "✓"], shaky: ["missed", "•"], weak: ["hot", "!"] };

/** @param {CountsView} counts */
const cell = ({ spotted, available, hinted }) => html`
  <td>
    ${available ? t("report-out-of", { n: spotted, of: available }) : "–"}${" "}
    ${hinted > 0 && html`<small>${t("report-hinted", { n: hinted })}</small>`}
  </td>
`;

/** @param {DayView} day */
const labelOf = ({ date }) => dateOf(date, { day: "numeric", month: "short" });

/** @param {{trend: DayView[]}} props */
function Spark({ trend }) {
  const days = trend.filter(({ met }) => met).slice(-DAYS_SHOWN);
  const said = days.map((day) => `${labelOf(day)}: ${percent(day.known / day.met)}`);
  return (
    days.length > 0 &&
    html`
      <span class="spark" role="img" aria-label=${said.join(", ")}>
        ${days.map(
          ({ known, met }) =>
            html`<i style=${{ backgroundSize: `100% ${(100 * known) / met}%` }}></i>`,
        )}
      </span>
    `
  );
}

/** @param {{summary: SummaryView}} props */
function HeatMap({ summary: { facts, heat } }) {
  const { answer } = useAnswer(() => insist("GET", "practice/facts", {}), []);
  /** @param {Operator} sign */
  const met = (sign) => Object.keys(facts).filter((key) => key.includes(sign)).length;
  const [operator, setOperator] = useState([...OPERATORS].sort((a, b) => met(b) - met(a))[0]);
  /** @param {FactView} fact */
  function look({ key }) {
    const [n, of] = facts[key] ?? [0, 0];
    const [kind, mark] = HEAT[heat[key]] ?? ["fresh", ""];
    return { kind, mark, says: of ? t("grown-right", { n, of }) : t("grid-fresh") };
  }
  return html`
    <section class="panel heat">
      <h2>${t("report-heat")}</h2>
      <${OperatorTabs} value=${operator} onChange=${setOperator} />
      ${answer && html`<${Grid} facts=${answer.facts} operator=${operator} look=${look} />`}
      <small>${t("report-heat-about")}</small>
    </section>
  `;
}

/** @param {{report: ReportView}} props */
function Report({ report }) {
  const [id, setId] = useStep("about", "");
  const pupil = report.pupils.find((each) => each.id === id);
  const summary = pupil ?? report.class;
  const { operations, missed, trend } = summary;
  // A lesson may have had only its warm-up.
  const signs = report.class.available ? OPERATORS : [];
  const about = t(signs.length ? "report-pupils" : "teacher-tabs-pupils");
  const hasPoints = signs.length > 0 && report.pupils.every(({ points }) => points !== null);
  /** @param {PupilSummaryView} each */
  function row(each) {
    const weak = each.needs_help;
    return html`
      <tr class=${classes({ doubted: weak.length })}>
        <th scope="row">
          <button class="plain" translate=${false} onClick=${() => setId(each.id)}>
            ${pupilName(each.name)}
          </button>
        </th>
        <td>${each.games}</td>
        ${hasPoints && html`<td>${each.points}</td>`} ${signs.length > 0 && cell(each)}
        <td>
          <b>${listOf(weak.map(operationOf))}</b>${" "}
          ${each.missed
            .slice(0, 2)
            .map(({ equation }) => html`<small class="missed-fact">${typeset(equation)}</small>`)}
        </td>
        <td><${Spark} trend=${each.trend} /></td>
        ${signs.map((sign) => cell(each.operations[sign]))}
      </tr>
    `;
  }
  return html`
    <div class="report">
      ${
        pupil &&
        html`
          <div class="spread">
            <h2>${pupilName(pupil.name)}</h2>
            <button class="screen-only" onClick=${() => setId("")}>
              ${t("report-whole-class")}
            </button>
          </div>
        `
      }
      ${
        !trend.length
          ? html`<p class="notice">${t("report-none")}</p>`
          : html`
              <div class="charts">
                <section class="panel">
                  <h2>${t("grown-trend")}</h2>
                  <small>${t("report-trend-about")}</small>
                  ${trend
                    .slice(-DAYS_SHOWN)
                    .map(
                      (day) => html`<${Bar} label=${labelOf(day)} n=${day.known} of=${day.met} />`,
                    )}
                  ${signs.length > 0 && html`<h2>${t("report-by-operation")}</h2>`}
                  ${signs.map(
                    (sign) => html`
                      <${Bar}
                        label=${operationOf(sign)}
                        n=${operations[sign].spotted}
                        of=${operations[sign].available}
                      />
                    `,
                  )}
                </section>
                ${
                  missed.length > 0 &&
                  html`
                    <section class="panel misses">
                      <h2>${t("report-missed")}</h2>
                      ${missed
                        .slice(0, FACTS_SHOWN)
                        .map(
                          (fact) => html`
                            <${Bar}
                              label=${typeset(fact.equation)}
                              n=${fact.missed}
                              of=${fact.available}
                            />
                          `,
                        )}
                    </section>
                  `
                }
                <${HeatMap} key=${id} summary=${summary} />
              </div>
            `
      }
      ${
        !pupil &&
        html`
          <section class="panel sideways" tabindex="0" aria-label=${about}>
            <h2>${about}</h2>
            <table class="results each-pupil">
              <tr>
                ${[
                  t("report-name"),
                  t("report-games"),
                  ...(hasPoints ? [t("report-points")] : []),
                  ...(signs.length ? [t("report-all")] : []),
                  t("report-help"),
                  t("grown-trend"),
                  ...signs.map(operationOf),
                ].map((heading) => html`<th scope="col">${heading}</th>`)}
              </tr>
              ${[...report.pupils].sort((a, b) => byName(a.name, b.name)).map(row)}
            </table>
          </section>
        `
      }
    </div>
  `;
}

/** @param {{taught: import("./fresh.js").Taught}} props */
export function LessonReport({ taught: { code, token, board } }) {
  const [lesson, setLesson] = useState(/** @type {number | null} */ (null));
  const path = `classes/${code}/report${lesson ? `?lesson=${lesson}` : ""}`;
  const { answer, problem } = useAnswer(() => insist("GET", path, { token }), [path]);
  return html`
    <div class="screen-only">
      <${LessonChoice} days=${board.lessons} lesson=${lesson} onChange=${setLesson} />
    </div>
    ${answer ? html`<${Report} report=${answer} />` : html`<${NotYet} problem=${problem} />`}
  `;
}
