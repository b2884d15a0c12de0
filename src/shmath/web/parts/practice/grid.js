// The fact grid, one operation at a time. A tap reads a fact out.
import { html } from "../../lib/html.js";
import { OPERATORS, inWords, operatorWord, signOf, sumOf, t } from "../../lib/words.js";
import { playing } from "../../store/profiles.js";
import { useState } from "../../vendor/hooks.js";
import { useAnswer } from "../hooks.js";
import { standings } from "../record.js";
import { classes } from "../ui.js";

/** @type {Record<string, string>} */
const MARKS = { fresh: "", learning: "•", missed: "!", mastered: "✓", faded: "~" };
const NUMBERS = Array.from({ length: 13 }, (_, n) => n + 1);

/**
 * @template {FactView} F
 * @param {{facts: F[], operator: Operator, look: (fact: F) => {kind: string, mark: string, says: string}}} props
 */
export function Grid({ facts, operator, look }) {
  const [picked, setPicked] = useState("");
  const own = facts.filter((fact) => fact.operator === operator);
  /**
   * A division's row is its table, and its column the answer.
   * @param {number} row
   * @param {number} column
   */
  const factAt = (row, column) =>
    own.find(({ left, right, result }) =>
      operator === "/"
        ? right === row && result === column
        : (left === row && right === column) ||
          (operator !== "-" && left === column && right === row),
    );
  const [rows, columns] = [
    NUMBERS.filter((n) => NUMBERS.some((m) => factAt(n, m))),
    NUMBERS.filter((n) => NUMBERS.some((m) => factAt(m, n))),
  ];
  const [row, column] = picked.split(" ").map(Number);
  const chosen = factAt(row, column);
  const first = `${rows[0]} ${columns[0]}`;

  /** The grid is one stop for Tab, and arrows move inside it. @param {KeyboardEvent} event */
  function pressed(event) {
    const by = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[
      event.key
    ];
    const next =
      by &&
      /** @type {Element} */ (event.currentTarget).querySelector(
        `[data-at="${row + by[0]} ${column + by[1]}"]`,
      );
    if (by) event.preventDefault();
    if (next instanceof HTMLElement) next.focus();
  }
  /** @param {number} row @param {number} column */
  function cell(row, column) {
    const [fact, at] = [factAt(row, column), `${row} ${column}`];
    if (!fact) return html`<td></td>`;
    const { kind, mark, says } = look(fact);
    return html`
      <td class=${classes({ bonus: "*/".includes(operator) && (row === 13 || column === 13) })}>
        <button
          class="fact repeats ${kind}"
          data-at=${at}
          tabindex=${at === (chosen ? picked : first) ? 0 : -1}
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

/** @param {StandingView} fact */
function look({ state, missed_lately }) {
  const slipped = missed_lately && state !== "missed";
  return {
    kind: classes({ [state]: true, slipped }),
    mark: MARKS[state],
    says: slipped ? t("grid-slipped", { state: t(`grid-${state}`) }) : t(`grid-${state}`),
  };
}

export function FactGrid() {
  const { answer } = useAnswer(standings, []);
  const [operator, setOperator] = useState(OPERATORS[playing().rules === "times-tables" ? 2 : 0]);
  if (!answer) return null;
  const core = answer.facts.filter((fact) => fact.core && fact.operator === operator);
  return html`
    <section class="panel">
      <div class="spread">
        <h2>${t("practice-grid")}</h2>
        <b>
          ${t("practice-mastered", { n: core.filter(({ state }) => state === "mastered").length, of: core.length })}
        </b>
      </div>
      <${OperatorTabs} value=${operator} onChange=${setOperator} />
      <${Grid} facts=${answer.facts} operator=${operator} look=${look} />
      <p class="legend">
        ${Object.keys(MARKS).map(
          (state) => html`
            <small>
              <i class="fact ${state}" aria-hidden="true">${MARKS[state]}</i>${" "}
              ${t(`grid-${state}`)}
            </small>
          `,
        )}
        <small> <i class="fact slipped" aria-hidden="true"></i>${" "} ${t("grid-lately")} </small>
      </p>
      <p>${t("practice-grid-about")} ${t("grid-bonus")}</p>
    </section>
  `;
}
