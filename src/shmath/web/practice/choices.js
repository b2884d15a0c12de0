// The level and the operations, for puzzles on the screen or on paper.
import { insist } from "../lib/api.js";
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { recall, remember } from "../lib/memory.js";
import { Choice } from "../lib/ui.js";
import { OPERATORS } from "../board/controls.js";
import { text } from "../text.js";
import { useState } from "../vendor/hooks.js";
import { dueFacts } from "./progress.js";

const DEFAULTS = { level: "1", operators: OPERATORS, clock: false };

/** @typedef {typeof DEFAULTS} Choices */

/** @returns {[Choices, (change: Partial<Choices>) => void]} */
export function useChoices() {
  const [choices, setChoices] = useState({ ...DEFAULTS, ...recall("practice", {}) });
  /** @param {Partial<Choices>} change */
  function choose(change) {
    remember("practice", { ...choices, ...change });
    setChoices({ ...choices, ...change });
  }
  return [choices, choose];
}

/** @param {Choices} choices @param {number} count @returns {Promise<PuzzleView[]>} */
export async function fetchPuzzles({ level, operators }, count) {
  const body = { level: Number(level), operators, count, due: dueFacts() };
  return (await insist("POST", "practice/puzzles", { body })).puzzles;
}

/** @param {{choices: Choices, choose: (change: Partial<Choices>) => void}} props */
export function PuzzleChoices({ choices, choose }) {
  /** @param {Operator} flipped */
  function flip(flipped) {
    const operators = OPERATORS.filter((each) => choices.operators.includes(each) !== (each === flipped));
    if (operators.length) choose({ operators });
  }
  return html`
    <${Choice} label=${text.practice.level} value=${choices.level} options=${text.practice.levels} onChange=${(/** @type {string} */ level) => choose({ level })} />
    <b aria-hidden="true">${text.practice.operations}</b>
    <div class="row toggles" role="group" aria-label=${text.practice.operations}>
      ${OPERATORS.map(
        (each) =>
          html`<button aria-label=${text.operator[each]} aria-pressed=${choices.operators.includes(each)} onClick=${() => flip(each)}>
            <${Icon} name="tick" />${text.sign[each]}
          </button>`,
      )}
    </div>
  `;
}
