// The equation so far, the tries that are left, and the field to type it in.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { digitInSum, digitOf } from "../../lib/input.js";
import { numberOf } from "../../lib/ranks.js";
import { signOf, t } from "../../lib/words.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { isPlainKey } from "../keypad.js";
import { classes, submitted } from "../ui.js";
import { operandsOf, playedOf } from "./draft.js";

/** @param {{shown?: string | number | null}} props */
const Part = ({ shown }) =>
  html`<span class=${classes({ part: true, blank: !shown })}>${shown || "?"}</span>`;

/** @param {{position: Position, turn: import("./turn.js").Turn}} props */
export function Sum({ position, turn }) {
  const { draft } = turn;
  const played = turn.building ? playedOf(position) : null;
  if (!played) return html`<div class="sum idle" translate=${false}></div>`;

  const operator = position.says_product ? "*" : draft.operator;
  const cards = [...operandsOf(draft, position), draft.target];
  const [left, right, target] = cards.map((card) => card && numberOf(card));
  const result = position.says_product ? (turn.product ?? draft.typed) : target;

  return html`
    <div class="sum" translate=${false}>
      <${Part} shown=${left} />
      <span class=${classes({ sign: true, blank: !operator })}>
        ${operator && signOf(operator)}
      </span>
      <${Part} shown=${right} />
      <span class="sign">=</span>
      <${Part} shown=${result} />
    </div>
  `;
}

/**
 * Balloons, which float away and come back with the next go.
 * @param {{left: number, of: number}} props
 */
export const Tries = ({ left, of }) => html`
  <span class="tries" role="img" aria-label=${t("table-tries", { n: left })}>
    ${Array.from(
      { length: Math.min(of, 3) },
      (_, n) => html`<span class=${n < left ? "" : "gone"}><${Icon} name="balloon" /></span>`,
    )}
  </span>
`;

/** Whether a key begins something typed for the table. @param {KeyboardEvent} event */
const beginsTyping = (event) =>
  (/^\w$/.test(event.key) || digitOf(event)) &&
  isPlainKey(event) &&
  !document.querySelector(".keypad");

/**
 * Writes the digit of a key that would write something else.
 * @param {KeyboardEvent} event
 * @param {HTMLInputElement} field
 */
function writeDigit(event, field) {
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  const digit = digitInSum(event, field.value.slice(0, start));
  const isModified = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
  if (!digit || digit === event.key || event.key.length > 2 || isModified) return;
  event.preventDefault();
  if (field.value.length < field.maxLength) field.setRangeText(digit, start, end, "end");
}

/**
 * @param {object} props
 * @param {Position} props.position
 * @param {boolean} props.open
 * @param {(open: boolean) => void} props.onOpen
 * @param {(typed: string) => void} props.onTyped
 */
export function Typing({ position, open, onOpen, onTyped }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    /** Typing anywhere on the table goes into the field. @param {KeyboardEvent} event */
    function pressed(event) {
      if (beginsTyping(event)) field.current?.focus();
      if (field.current && field.current === document.activeElement)
        writeDigit(event, field.current);
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);

  function submit() {
    if (!field.current) return;
    onTyped(field.current.value);
    field.current.value = "";
  }

  return html`
    <form class="typed" onSubmit=${submitted(submit)}>
      <input
        ref=${field}
        aria-label=${t("controls-type")}
        placeholder=${t(position.says_product ? "controls-type-product" : "controls-type-example")}
        maxlength="60"
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="go"
        onFocus=${() => onOpen(true)}
        onBlur=${() => onOpen(false)}
      />
      <button
        type="button"
        class="round"
        tabindex="-1"
        hidden=${open}
        aria-label=${t("controls-keyboard")}
        onClick=${() => field.current?.focus()}
      >
        <${Icon} name="keyboard" />
      </button>
    </form>
  `;
}
