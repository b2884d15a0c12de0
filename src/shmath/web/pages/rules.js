// The rules on one page, which also prints as one sheet for play with real cards.
import { html } from "../lib/html.js";
import { Page } from "../lib/ui.js";
import { Card } from "../board/cards.js";
import { text } from "../text.js";

/** 8 + 2 = 10, in cards. @param {{captions?: string[]}} props */
export function Example({ captions = [] }) {
  /** @param {string} card @param {number} n */
  const part = (card, n) =>
    html`<span class="captioned"><span class="slot"><${Card} card=${card} /></span><small>${captions[n]}</small></span>`;
  return html`<div class="example">${part("8c", 0)} <b>+</b> ${part("2s", 1)} <b>=</b> ${part("10h", 2)}</div>`;
}

export const Rules = () =>
  html`<div class="rules">
    <p><b>${text.rules.goal}</b> ${text.rules.values}</p>
    <${Example} captions=${text.rules.example} />
    ${text.rules.sections.map(({ title, lines }) => html`<h2>${title}</h2>${lines.map((line) => html`<p>${line}</p>`)}`)}
    <p><small>${text.start.credit}</small></p>
  </div>`;

export const RulesPage = () =>
  html`<${Page} title=${text.rules.title} tools=${html`<button onClick=${() => print()}>${text.print}</button>`}>
    <section class="panel"><${Rules} /></section>
  <//>`;
