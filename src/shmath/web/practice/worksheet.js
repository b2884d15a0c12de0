// A page of puzzles to print, and their answers on a second page.
import { useAnswer } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { Page, Problem } from "../lib/ui.js";
import { Card } from "../board/cards.js";
import { text } from "../text.js";
import { PuzzleChoices, fetchPuzzles, useChoices } from "./choices.js";

const PUZZLES = 8;

/** @param {string} label @param {string[]} cards */
const line = (label, cards) =>
  html`<div class="line"><small>${label}</small>${cards.map((card) => html`<span class="slot"><${Card} card=${card} /></span>`)}</div>`;

export function Worksheet() {
  const { worksheet } = text;
  const [choices, choose] = useChoices();
  const { answer: puzzles = [], problem } = useAnswer(() => fetchPuzzles(choices, PUZZLES), [choices]);
  return html`<${Page} kind="wide worksheet" title=${worksheet.title} tools=${html`<button class="primary" onClick=${() => print()}>${text.print}</button>`}>
    <section class="panel screen-only">
      <${PuzzleChoices} choices=${choices} choose=${choose} />
      <button onClick=${() => choose({})}>${worksheet.again}</button>
      <${Problem} message=${problem} />
    </section>
    <section class="panel">
      <div class="spread"><h2>${worksheet.heading}</h2><span class="name">${worksheet.name}</span></div>
      <p>${worksheet.how}</p>
      <ol class="puzzles">
        ${puzzles.map(
          ({ table }) =>
            html`<li>
              ${line(worksheet.theirs, table.layouts.second)}
              <div class="answering">${line(text.table.drawn, [table.drawn ?? ""])}</div>
              ${line(worksheet.yours, table.layouts.first)}
            </li>`,
        )}
      </ol>
    </section>
    <section class="panel key">
      <h2>${worksheet.key}</h2>
      <ol>${puzzles.map(({ answer }) => html`<li>${answer?.equation ?? worksheet.none}</li>`)}</ol>
    </section>
  <//>`;
}
