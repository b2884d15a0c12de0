// What the class spotted and missed.
import { call, save as saveFile } from "../lib/api.js";
import { useAnswer, useTask } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { Problem } from "../lib/ui.js";
import { OPERATORS, OPERATOR_NAMES, t, typeset } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";

const FACTS_SHOWN = 10;

/** @param {{title: string, bars: {label: string, value: number, of: number, most: number}[]}} props */
const Chart = ({ title, bars }) =>
  html`<section class="panel">
    <h2>${title}</h2>
    ${bars.map(
      ({ label, value, of, most }) =>
        html`<label class="bar-row"><b>${label}</b><progress value=${value} max=${most || 1}></progress><span>${t("report-out-of", { n: value, of })}</span></label>`,
    )}
  </section>`;

/** @param {CountsView} counts */
const cell = ({ spotted, available, hinted }) =>
  html`<td>${available ? t("report-out-of", { n: spotted, of: available }) : "–"} ${hinted > 0 && html`<small>${t("report-hinted", { n: hinted })}</small>`}</td>`;

/** @param {import("./teacher.js").TabProps} props */
export function ReportTab({ board: { code }, token }) {
  const [asked, ask] = useState(0);
  const task = useTask();
  const { answer, problem } = useAnswer(() => /** @type {Promise<ReportView>} */ (call("GET", `classes/${code}/report`, { token })), [asked]);
  if (!answer) return html`<${Problem} message=${problem} />`;
  /** @param {string} file */
  const save = (file) => () => task.run(() => call("GET", `classes/${code}/${file}`, { token }).then((csv) => saveFile(csv, "csv", code)));
  const { operations, missed, available } = answer.class;
  const byOperation = OPERATORS.map((each) => ({ label: t(`report-operation-${OPERATOR_NAMES[each]}`), value: operations[each].spotted, of: operations[each].available, most: operations[each].available }));
  const byFact = missed.slice(0, FACTS_SHOWN).map((fact) => ({ label: typeset(fact.equation), value: fact.missed, of: fact.available, most: missed[0].missed }));
  return html`
    <div class="row wrap">
      <button onClick=${save("report.csv")}>${t("report-save")}</button>
      <button onClick=${save("facts.csv")}>${t("report-save-facts")}</button>
      <button onClick=${() => ask(asked + 1)}>${t("report-refresh")}</button>
    </div>
    <${Problem} message=${task.problem} />
    ${available
      ? html`<div class="charts">
          <${Chart} title=${t("report-by-operation")} bars=${byOperation} />
          ${byFact.length > 0 && html`<${Chart} title=${t("report-missed")} bars=${byFact} />`}
        </div>`
      : html`<p class="notice">${t("report-none")}</p>`}
    <section class="panel sideways" tabindex="0" aria-label=${t("report-pupils")}>
      <h2>${t("report-pupils")}</h2>
      <table class="results">
        <tr><th scope="col">${t("report-name")}</th><th scope="col">${t("report-all")}</th>${OPERATORS.map((each) => html`<th scope="col">${t(`report-operation-${OPERATOR_NAMES[each]}`)}</th>`)}</tr>
        ${answer.pupils.map((pupil) => html`<tr><th scope="row">${pupil.name}</th>${[pupil, ...OPERATORS.map((each) => pupil.operations[each])].map(cell)}</tr>`)}
      </table>
    </section>
  `;
}
