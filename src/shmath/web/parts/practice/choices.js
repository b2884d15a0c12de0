// The level, the operations and the tables, for practice on the screen or on paper.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { OPERATORS, operatorWord, optionsOf, signOf, t } from "../../lib/words.js";
import { readDiary } from "../diary.js";
import { RulesChoice } from "../rule-sets.js";
import { ruleSet } from "../site.js";
import { Choice } from "../ui.js";

const TABLES = Array.from({ length: 12 }, (_, n) => n + 2);

/** Only a rule set with all four leaves a choice. @param {Rules} rules */
const hasEveryOperator = (rules) => ruleSet(rules).operators.length === OPERATORS.length;

/**
 * @param {import("../../store/children.js").Settings} chosen
 * @param {number} count
 * @param {object} [more]
 * @returns {Promise<PuzzleView[]>}
 */
export async function fetchPuzzles({ level, operators, rules, tables }, count, more) {
  /** @type {Record<string, unknown>} */
  const body = {
    level: Number(level),
    operators: hasEveryOperator(rules) ? operators : OPERATORS,
    rules,
    tables,
    count,
    ...more,
  };
  body.due ??= (await readDiary()).standings.due;
  return (await insist("POST", "practice/puzzles", { body })).puzzles;
}

/** @template T @param {T[]} all @param {T[]} chosen @param {T} one */
const flipped = (all, chosen, one) => all.filter((it) => chosen.includes(it) !== (it === one));

/**
 * @param {{value: number[], none?: string, onChange: (tables: number[]) => void}} props none is all
 */
export function TablesChoice({ value, none = t("quiz-all"), onChange }) {
  /** @param {number} n */
  const flip = (n) => onChange(flipped(TABLES, value, n));
  return html`
    <fieldset>
      <legend>
        <b>${t("quiz-which")}</b>${" "}
        <small>${value.length ? "" : none}</small>
      </legend>
      <div class="toggles numbers">
        ${TABLES.map(
          (n) => html`
            <button aria-pressed=${value.includes(n)} onClick=${() => flip(n)}>${n}</button>
          `,
        )}
      </div>
    </fieldset>
  `;
}

/** @param {{value: Operator[], onChange: (operators: Operator[]) => void}} props */
function OperatorsChoice({ value: chosen, onChange }) {
  /** @param {Operator} sign */
  function flip(sign) {
    const operators = flipped(OPERATORS, chosen, sign);
    if (operators.length) onChange(operators);
  }
  return html`
    <b aria-hidden="true">${t("practice-operations")}</b>
    <div class="row toggles" role="group" aria-label=${t("practice-operations")}>
      ${OPERATORS.map(
        (sign) => html`
          <button
            aria-label=${operatorWord(sign)}
            aria-pressed=${chosen.includes(sign)}
            onClick=${() => flip(sign)}
          >
            <${Icon} name="tick" />
            ${signOf(sign)}
          </button>
        `,
      )}
    </div>
  `;
}

/**
 * @param {object} props
 * @param {ReturnType<typeof import("../settings.js").useOneOff>} props.oneOff
 * @param {(key: "level" | "operators") => object} [props.option] to remember the level and signs
 */
export function PuzzleChoices({ oneOff: { chosen, once }, option = once }) {
  const { rules } = chosen;
  const levels = optionsOf("practice-levels", ["1", "2", "3"]);
  return html`
    <${RulesChoice} ...${once("rules")} />
    ${ruleSet(rules).says_product && html`<${TablesChoice} ...${once("tables")} />`}
    <${Choice} label=${t("practice-level")} options=${levels} ...${option("level")} />
    ${hasEveryOperator(rules) && html`<${OperatorsChoice} ...${option("operators")} />`}
  `;
}
