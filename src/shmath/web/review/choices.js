// A choice beside the best one, and the list of those that mattered most.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { Facts } from "../board/facts.js";
import { text } from "../text.js";

/** @typedef {BySeat<string | null>} Names */

const words = text.review;

/** @param {ChoiceView} choice */
export const isSlip = ({ verdict }) => verdict === "mistake" || verdict === "missed";

/** @param {{label: string, option: OptionView, exact: boolean, table: Position, names: Names}} props */
export const Option = ({ label, option, exact, table, names }) =>
  html`<div class="option">
    <p class="spread">
      <b>${label}: ${words.action(option, table.phase)}</b>
      <span class="badge">${text.coach.chances(option.value, exact)}</span>
    </p>
    <${Facts} facts=${option.facts} mover=${table.mover} names=${names} />
  </div>`;

/** The better choice stays folded away, so that it can still be found. @param {{choice: ChoiceView, names: Names, onTry: () => void}} props */
export function Explanation({ choice, names, onTry }) {
  const shared = { exact: choice.exact, table: choice.table, names };
  const verdict = words.verdict[choice.verdict](names[choice.player] ?? text.you);
  if (!isSlip(choice)) return html`<p class="praise"><${Icon} name="tick" />${words.action(choice.played, choice.table.phase)}: ${verdict}</p>`;
  return html`<div class="notice" key=${choice.position + choice.passed}>
    <div class="spread"><b>${verdict}</b><button onClick=${onTry}>${words.tryAgain}</button></div>
    <${Option} label=${words.played} option=${choice.played} ...${shared} />
    <details>
      <summary>${words.showBest}</summary>
      <${Option} label=${words.best} option=${choice.best} ...${shared} />
    </details>
  </div>`;
}

/** @param {{review: GameReviewView, names: Names, onOpen: (turn: number) => void}} props */
export const Moments = ({ review, names, onOpen }) =>
  html`<div class="moments">
    <h2>${words.moments}</h2>
    ${!review.moments.length && html`<p>${words.noMoments}</p>`}
    ${review.moments.map(({ turn, choice }) => {
      const { verdict, player, loss, exact } = review.turns[turn - 1].choices[choice];
      return html`<button onClick=${() => onOpen(turn)}>
        <span class="badge">${words.turnNumber(turn)}</span>
        <span>${words.verdict[verdict](names[player] ?? text.you)} <small>${verdict === "mistake" && text.coach.cost(loss, exact)}</small></span>
      </button>`;
    })}
  </div>`;
