// The level, the operations and the tables, for practice on the screen or on paper.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { OPERATORS, operatorWord, optionsOf, signOf, t } from "../../lib/words.js";
import { playing } from "../../store/profiles.js";
import { standings } from "../record.js";
import { RulesChoice } from "../rule-sets.js";
import { keepChoices, keepRules, option, useChoices } from "../settings.js";
import { Choice } from "../ui.js";

const TABLES = Array.from({ length: 12 }, (_, n) => n + 2);

/** @param {number} count @param {object} [more] @returns {Promise<PuzzleView[]>} */
export async function fetchPuzzles(count, more) {
  const { level, operators, rules, tables } = playing();
  const body = {
    level: Number(level),
    operators: rules === "plus-minus" ? OPERATORS : operators,
    rules,
    tables,
    count,
    due: (await standings()).due,
    ...more,
  };
  return (await insist("POST", "practice/puzzles", { body })).puzzles;
}

/**
 * @param {{value: number[], none?: string, onChange: (tables: number[]) => void}} props none is all
 */
export const TablesChoice = ({ value, none = t("quiz-all"), onChange }) => html`
  <fieldset>
    <legend>
      <b>${t("quiz-which")}</b>${" "}
      <small>${value.length ? "" : none}</small>
    </legend>
    <div class="toggles numbers">
      ${TABLES.map(
        (n) => html`
          <button
            class="repeats"
            aria-pressed=${value.includes(n)}
            onClick=${() => onChange(TABLES.filter((each) => value.includes(each) !== (each === n)))}
          >
            ${n}
          </button>
        `,
      )}
    </div>
  </fieldset>
`;

export function PuzzleChoices() {
  const choices = useChoices();
  const fixed = ["plus-minus", "times-tables"].includes(choices.rules);
  /** @param {Operator} flipped */
  function flip(flipped) {
    const operators = OPERATORS.filter(
      (each) => choices.operators.includes(each) !== (each === flipped),
    );
    if (operators.length) keepChoices({ operators });
  }
  return html`
    <${RulesChoice} value=${choices.rules} onChange=${keepRules} />
    ${choices.rules === "times-tables" && html`<${TablesChoice} ...${option("tables")} />`}
    <${Choice}
      label=${t("practice-level")}
      ...${option("level")}
      options=${optionsOf("practice-levels", ["1", "2", "3"])}
    />
    <b aria-hidden="true" hidden=${fixed}>${t("practice-operations")}</b>
    <div class="row toggles" hidden=${fixed} role="group" aria-label=${t("practice-operations")}>
      ${OPERATORS.map(
        (each) => html`
          <button
            aria-label=${operatorWord(each)}
            aria-pressed=${choices.operators.includes(each)}
            onClick=${() => flip(each)}
          >
            <${Icon} name="tick" />
            ${signOf(each)}
          </button>
        `,
      )}
    </div>
  `;
}
