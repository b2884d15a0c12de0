// The level and the operations, for puzzles on the screen or on paper.
import { insist } from "../lib/api.js";
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { recall, remember } from "../lib/memory.js";
import { lastChoices } from "../lib/settings.js";
import { RulesChoice } from "../pages/rule-sets.js";
import { Choice } from "../lib/ui.js";
import { OPERATORS, operatorWord, optionsOf, signOf, t } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";
import { dueFacts } from "./progress.js";

const DEFAULTS = { level: "1", operators: OPERATORS, clock: false, rules: "" };

/** @typedef {typeof DEFAULTS} Choices */

/** @returns {[Choices, (change: Partial<Choices>) => void]} */
export function useChoices() {
  const [choices, setChoices] = useState({ ...DEFAULTS, rules: lastChoices().rules, ...recall("practice", {}) });
  /** @param {Partial<Choices>} change */
  function choose(change) {
    remember("practice", { ...choices, ...change });
    setChoices({ ...choices, ...change });
  }
  return [choices, choose];
}

/** @param {Choices} choices @param {number} count @returns {Promise<PuzzleView[]>} */
export async function fetchPuzzles({ level, operators, rules }, count) {
  const body = { level: Number(level), operators: rules === "plus-minus" ? OPERATORS : operators, rules, count, due: dueFacts() };
  return (await insist("POST", "practice/puzzles", { body })).puzzles;
}

/** @param {{choices: Choices, choose: (change: Partial<Choices>) => void}} props */
export function PuzzleChoices({ choices, choose }) {
  const fixed = ["plus-minus", "times-tables"].includes(choices.rules);
  /** @param {Operator} flipped */
  function flip(flipped) {
    const operators = OPERATORS.filter((each) => choices.operators.includes(each) !== (each === flipped));
    if (operators.length) choose({ operators });
  }
  return html`
    <${RulesChoice} value=${choices.rules} onChange=${(/** @type {string} */ rules) => choose({ rules })} />
    <${Choice} label=${t("practice-level")} value=${choices.level} options=${optionsOf("practice-levels", ["1", "2", "3"])} onChange=${(/** @type {string} */ level) => choose({ level })} />
    <b aria-hidden="true" hidden=${fixed}>${t("practice-operations")}</b>
    <div class="row toggles" hidden=${fixed} role="group" aria-label=${t("practice-operations")}>
      ${OPERATORS.map(
        (each) =>
          html`<button aria-label=${operatorWord(each)} aria-pressed=${choices.operators.includes(each)} onClick=${() => flip(each)}>
            <${Icon} name="tick" />${signOf(each)}
          </button>`,
      )}
    </div>
  `;
}
