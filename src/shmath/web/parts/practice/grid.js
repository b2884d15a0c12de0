// The fact grid, one operation at a time. A tap reads a fact out.
import { html } from "../../lib/html.js";
import { OPERATORS, inWords, operatorWord, signOf, sumOf, t } from "../../lib/words.js";
import { playing } from "../../store/children.js";
import { useState } from "../../vendor/hooks.js";
import { useDiary } from "../diary.js";
import { ruleSet } from "../site.js";
import { classes } from "../ui.js";

/** @type {Record<string, string>} */
const MARKS = { fresh: "", inferred: "?", learning: "•", missed: "!", mastered: "✓", faded: "~" };
const NUMBERS = Array.from({ length: 13 }, (_, n) => n + 1);
/** In the words of Progress, where it has them. @type {Record<string, string | undefined>} */
const LEVELS = { fresh: "unasked", inferred: "inferred", missed: "not_yet", faded: "faded" };
/** Rows down and columns across. @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * A division's row is its table, and its column the answer.
 * @param {FactView} fact @param {number} row @param {number} column
 */
function standsAt({ left, operator, right, result }, row, column) {
  if (operator === "/") return right === row && result === column;
  if (left === row && right === column) return true;
  return operator !== "-" && left === column && right === row;
}

/**
 * @template {FactView} F
 * @param {object} props
 * @param {F[]} props.facts
 * @param {Operator} props.operator
 * @param {(fact: F) => {kind: string, mark: string, says: string}} props.look
 */
export function Grid({ facts, operator, look }) {
  const [picked, setPicked] = useState("");

  const own = facts.filter((fact) => fact.operator === operator);
  /** @param {number} row @param {number} column */
  const factAt = (row, column) => own.find((fact) => standsAt(fact, row, column));
  const rows = NUMBERS.filter((n) => NUMBERS.some((m) => factAt(n, m)));
  const columns = NUMBERS.filter((n) => NUMBERS.some((m) => factAt(m, n)));
  const [row, column] = picked.split(" ").map(Number);
  const chosen = factAt(row, column);
  const tabStop = chosen ? picked : `${rows[0]} ${columns[0]}`;

  /** The grid is one stop for Tab, and arrows move inside it. @param {KeyboardEvent} event */
  function pressed(event) {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    const grid = /** @type {Element} */ (event.currentTarget);
    const next = grid.querySelector(`[data-at="${row + by[0]} ${column + by[1]}"]`);
    if (next instanceof HTMLElement) next.focus();
  }

  /** @param {number} row @param {number} column */
  function cell(row, column) {
    const fact = factAt(row, column);
    const at = `${row} ${column}`;
    if (!fact) return html`<td></td>`;
    const { kind, mark, says } = look(fact);
    return html`
      <td class=${classes({ bonus: "*/".includes(operator) && (row === 13 || column === 13) })}>
        <button
          class="fact ${kind}"
          data-at=${at}
          tabindex=${at === tabStop ? 0 : -1}
          aria-label=${t("grid-says", { sum: inWords(sumOf(fact)), says })}
          onFocus=${() => setPicked(at)}
          onClick=${() => setPicked(at)}
        >
          ${mark}
        </button>
      </td>
    `;
  }
  return html`
    <table
      class="grid"
      aria-label=${t("practice-grid-of", { operation: operatorWord(operator) })}
      onKeyDown=${pressed}
      translate=${false}
    >
      <tr>
        <td aria-hidden="true"><b>${signOf(operator)}</b></td>
        ${columns.map((n) => html`<th scope="col">${n}</th>`)}
      </tr>
      ${rows.map(
        (n) => html`
          <tr>
            <th scope="row">${n}</th>
            ${columns.map((m) => cell(n, m))}
          </tr>
        `,
      )}
    </table>
    <p class="notice screen-only">
      ${chosen ? t("grid-says", { sum: sumOf(chosen), says: look(chosen).says }) : t("grid-tap")}
    </p>
  `;
}

/** @param {{value: Operator, onChange: (operator: Operator) => void}} props */
export const OperatorTabs = ({ value, onChange }) => html`
  <div class="row toggles screen-only">
    ${OPERATORS.map(
      (each) => html`
        <button
          aria-label=${t("practice-grid-of", { operation: operatorWord(each) })}
          aria-pressed=${each === value}
          onClick=${() => onChange(each)}
        >
          ${signOf(each)}
        </button>
      `,
    )}
  </div>
`;

/** @param {string} state */
const nameOf = (state) => (LEVELS[state] ? t(`grown-level-${LEVELS[state]}`) : t(`grid-${state}`));

/** @param {StandingView} fact */
function look({ level, missed_lately, ...fact }) {
  const state = level === "inferred" ? level : fact.state;
  const slipped = missed_lately && state !== "missed";
  return {
    kind: classes({ [state]: true, slipped }),
    mark: MARKS[state],
    says: slipped ? t("grid-slipped", { state: nameOf(state) }) : nameOf(state),
  };
}

/** @param {{kind: string, says: string}} props */
const Meaning = ({ kind, says }) => html`
  <small><i class="fact ${kind}" aria-hidden="true">${MARKS[kind]}</i>${" "}${says}</small>
`;

const Legend = () => html`
  <p class="legend">
    ${Object.keys(MARKS).map((kind) => html`<${Meaning} kind=${kind} says=${nameOf(kind)} />`)}
    <${Meaning} kind="slipped" says=${t("grid-lately")} />
  </p>
`;

export function FactGrid() {
  const answer = useDiary().diary?.standings;
  const [operator, setOperator] = useState(
    OPERATORS[ruleSet(playing().rules).says_product ? 2 : 0],
  );
  if (!answer) return null;
  const core = answer.facts.filter((fact) => fact.core && fact.operator === operator);
  const leavesOut = answer.facts.some((fact) => !fact.core && fact.operator === operator);
  const mastered = core.filter(({ state }) => state === "mastered");
  return html`
    <section class="panel">
      <div class="spread">
        <h2>${t("practice-grid")}</h2>
        <b>${t("practice-mastered", { n: mastered.length, of: core.length })}</b>
      </div>
      <${OperatorTabs} value=${operator} onChange=${setOperator} />
      <${Grid} facts=${answer.facts} operator=${operator} look=${look} />
      <${Legend} />
      <p>${t("practice-grid-about")} ${leavesOut && t("grid-bonus")}</p>
    </section>
  `;
}
