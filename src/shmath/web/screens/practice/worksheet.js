// A page of puzzles to print, and their answers on a second page.
import { html } from "../../lib/html.js";
import { numberOf } from "../../lib/ranks.js";
import { t, typeset } from "../../lib/words.js";
import { Card } from "../../parts/cards.js";
import { useAnswer } from "../../parts/hooks.js";
import { PuzzleChoices, fetchPuzzles } from "../../parts/practice/choices.js";
import { useChoices } from "../../parts/settings.js";
import { Page, PrintButton, Problem } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";

const PUZZLES = 8;

/** @param {string} label @param {string[]} cards */
const line = (label, cards) => html`
  <div class="line">
    <small>${label}</small>
    ${cards.map((card) => html`<span class="slot"><${Card} card=${card} /></span>`)}
  </div>
`;

export function Worksheet() {
  const [choices, [sheet, setSheet]] = [useChoices(), useState(0)];
  const { answer: puzzles = [], problem } = useAnswer(
    () => fetchPuzzles(PUZZLES),
    [JSON.stringify(choices), sheet],
  );
  const products = choices.rules === "times-tables";
  /** @param {CaptureView} answer */
  const keyOf = ({ equation, cards }) =>
    products ? t("worksheet-wins", { sum: equation, n: numberOf(cards[2]) }) : typeset(equation);
  return html`
    <${Page} kind="wide worksheet" title=${t("worksheet-title")} tools=${html`<${PrintButton} />`}>
      <section class="panel screen-only">
        <${PuzzleChoices} />
        <button onClick=${() => setSheet(sheet + 1)}>${t("worksheet-again")}</button>
        <${Problem} message=${problem} />
      </section>
      <section class="panel">
        <div class="spread">
          <h2>${t("worksheet-heading")}</h2>
          <span class="name">${t("worksheet-name")}</span>
        </div>
        <p>${t(products ? "worksheet-how-product" : "worksheet-how")}</p>
        <ol class="puzzles">
          ${puzzles.map(
            ({ table }) => html`
              <li>
                ${line(t("worksheet-theirs"), table.layouts.second)}
                <div class="answering">${line(t("table-drawn"), [table.drawn ?? ""])}</div>
                ${line(t("worksheet-yours"), table.layouts.first)}
              </li>
            `,
          )}
        </ol>
      </section>
      <section class="panel key">
        <h2>${t("worksheet-key")}</h2>
        <ol>
          ${puzzles.map(
            ({ answer }) => html`<li>${answer ? keyOf(answer) : t("worksheet-none")}</li>`,
          )}
        </ol>
      </section>
    <//>
  `;
}
