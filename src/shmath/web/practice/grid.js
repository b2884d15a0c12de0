// The fact grid: every fact that the cards can make, one operation at a time.
import { insist } from "../lib/api.js";
import { useAnswer } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { OPERATORS } from "../board/controls.js";
import { text } from "../text.js";
import { useState } from "../vendor/hooks.js";
import { forgetFacts, stateOf } from "./progress.js";

const { marks, states } = text.practice;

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
    const sum = `${left} ${text.sign[operator]} ${right} = ${fact.result}`;
    return html`<td class="fact ${state}" title=${sum}><span role="img" aria-label="${sum}: ${states[state]}">${marks[state]}</span></td>`;
  }
  function forget() {
    if (confirm(text.practice.forgetSure)) forgetFacts();
    redraw(Date.now());
  }

  return html`<section class="panel">
    <div class="spread">
      <h2>${text.practice.grid}</h2>
      <b>${text.practice.mastered(facts.filter((fact) => stateOf(fact.key) === "mastered").length, facts.length)}</b>
    </div>
    <div class="row toggles">
      ${OPERATORS.map(
        (each) => html`<button aria-label=${text.practice.gridOf(text.operator[each])} aria-pressed=${each === operator} onClick=${() => setOperator(each)}>${text.sign[each]}</button>`,
      )}
    </div>
    <table class="grid" aria-label=${text.practice.gridOf(text.operator[operator])}>
      <tr><td aria-hidden="true"><b>${text.sign[operator]}</b></td>${columns.map((n) => html`<th scope="col">${n}</th>`)}</tr>
      ${rows.map((left) => html`<tr><th scope="row">${left}</th>${columns.map((right) => cell(left, right))}</tr>`)}
    </table>
    <p class="legend">${Object.keys(states).map((state) => html`<small><i class="fact ${state}" aria-hidden="true">${marks[state]}</i> ${states[state]}</small>`)}</p>
    <p>${text.practice.gridAbout}</p>
    <button onClick=${forget}>${text.practice.forget}</button>
  </section>`;
}
