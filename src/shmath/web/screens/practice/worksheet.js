// A page of puzzles to print, and their answers on a second page.
import { html } from "../../lib/html.js";
import { numberOf } from "../../lib/ranks.js";
import { t, typeset } from "../../lib/words.js";
import { Card } from "../../parts/cards.js";
import { useAnswer } from "../../parts/hooks.js";
import { PuzzleChoices, fetchPuzzles } from "../../parts/practice/choices.js";
import { useDotsOf, useOneOff } from "../../parts/settings.js";
import { ruleSet } from "../../parts/site.js";
import { Page, PrintButton, Problem } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";

const PUZZLES = 8;

/** @param {{label: string, cards: string[]}} props */
const Line = ({ label, cards }) => html`
  <div class="line">
    <small>${label}</small>
    ${cards.map((card) => html`<span class="slot"><${Card} card=${card} /></span>`)}
  </div>
`;

/** @param {{table: Position}} props */
const Puzzle = ({ table }) => html`
  <li>
    <${Line} label=${t("worksheet-theirs")} cards=${table.layouts.second} />
    <div class="answering">
      <${Line} label=${t("table-drawn")} cards=${[table.drawn ?? ""]} />
    </div>
    <${Line} label=${t("worksheet-yours")} cards=${table.layouts.first} />
  </li>
`;

/** @param {CaptureView | null} answer @param {boolean} products */
function answerText(answer, products) {
  if (!answer) return t("worksheet-none");
  if (!products) return typeset(answer.equation);
  return t("worksheet-wins", { sum: answer.equation, n: numberOf(answer.cards[2]) });
}

export function Worksheet() {
  const oneOff = useOneOff();
  const { chosen } = oneOff;
  useDotsOf(chosen.rules);
  const [sheet, setSheet] = useState(0);
  const { answer: puzzles = [], problem } = useAnswer(
    () => fetchPuzzles(chosen, PUZZLES),
    [JSON.stringify([chosen.rules, chosen.tables, chosen.level, chosen.operators]), sheet],
  );
  const products = ruleSet(chosen.rules).says_product;

  return html`
    <${Page} kind="wide worksheet" title=${t("worksheet-title")} tools=${html`<${PrintButton} />`}>
      <section class="panel screen-only">
        <${PuzzleChoices} oneOff=${oneOff} />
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
          ${puzzles.map(({ table }) => html`<${Puzzle} table=${table} />`)}
        </ol>
      </section>
      <section class="panel key">
        <h2>${t("worksheet-key")}</h2>
        <ol>
          ${puzzles.map(({ answer }) => html`<li>${answerText(answer, products)}</li>`)}
        </ol>
      </section>
    <//>
  `;
}
