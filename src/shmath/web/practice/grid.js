// The fact grid: every fact that the cards can make, one operation at a time.
import { insist } from "../lib/api.js";
import { useAnswer } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { OPERATORS, operatorWord, signOf, t } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";
import { forgetFacts, stateOf } from "./progress.js";

/** @type {Record<string, string>} */
const marks = { fresh: "", learning: "•", due: "!", mastered: "✓" };

export function FactGrid() {
  const { answer } = useAnswer(() => insist("GET", "practice/facts", {}), []);
  const [operator, setOperator] = useState(OPERATORS[0]);
  const [, redraw] = useState(0);
  if (!answer) return null;
  const facts = /** @type {FactView[]} */ (answer.facts).filter((fact) => fact.operator === operator);
  const [rows, columns] = /** @type {const} */ (["left", "right"]).map((side) =>
    [...new Set(facts.map((fact) => fact[side]))].sort((a, b) => a - b),
  );

  /** @param {number} left @param {number} right */
  function cell(left, right) {
    const fact = facts.find((each) => each.left === left && each.right === right);
    if (!fact) return html`<td></td>`;
    const state = stateOf(fact.key);
    const sum = `${left} ${signOf(operator)} ${right} = ${fact.result}`;
    return html`<td class="fact ${state}" title=${sum}><span role="img" aria-label="${sum}: ${t(`practice-states-${state}`)}">${marks[state]}</span></td>`;
  }
  function forget() {
    if (confirm(t("practice-forget-sure"))) forgetFacts();
    redraw(Date.now());
  }

  return html`<section class="panel">
    <div class="spread">
      <h2>${t("practice-grid")}</h2>
      <b>${t("practice-mastered", { n: facts.filter((fact) => stateOf(fact.key) === "mastered").length, of: facts.length })}</b>
    </div>
    <div class="row toggles">
      ${OPERATORS.map(
        (each) => html`<button aria-label=${t("practice-grid-of", { operation: operatorWord(each) })} aria-pressed=${each === operator} onClick=${() => setOperator(each)}>${signOf(each)}</button>`,
      )}
    </div>
    <table class="grid" aria-label=${t("practice-grid-of", { operation: operatorWord(operator) })}>
      <tr><td aria-hidden="true"><b>${signOf(operator)}</b></td>${columns.map((n) => html`<th scope="col">${n}</th>`)}</tr>
      ${rows.map((left) => html`<tr><th scope="row">${left}</th>${columns.map((right) => cell(left, right))}</tr>`)}
    </table>
    <p class="legend">${Object.keys(marks).map((state) => html`<small><i class="fact ${state}" aria-hidden="true">${marks[state]}</i> ${t(`practice-states-${state}`)}</small>`)}</p>
    <p>${t("practice-grid-about")}</p>
    <button onClick=${forget}>${t("practice-forget")}</button>
  </section>`;
}
