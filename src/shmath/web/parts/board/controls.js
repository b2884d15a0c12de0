// Under the table: the equation so far, the field to type it in, and the buttons.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { numberOf } from "../../lib/ranks.js";
import { operatorWord, signOf, t } from "../../lib/words.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { classes, submitted } from "../ui.js";

/** @typedef {import("./play.js").Draft} Draft */

const SETTLE = 500;

let keyboardUsed = false;
addEventListener("keydown", () => (keyboardUsed = true));
addEventListener("pointerdown", () => (keyboardUsed = false));

/**
 * @param {{played: string | null, draft: Draft, product?: string, onSwap?: () => void}} props
 *   `product` stands for the target, if one is asked for
 */
export function Sum({ played, draft, product, onSwap }) {
  const { own, target } = draft;
  const operator = product === undefined ? draft.operator : "*";
  const canSwap = onSwap && operator && "-/".includes(operator);
  /** @param {string | number | null | undefined} shown */
  const part = (shown) => html`<span class=${shown ? "part" : "part blank"}>${shown || "?"}</span>`;
  const [left, right, result] = [
    ...(canSwap && draft.swapped ? [own, played] : [played, own]),
    target,
  ].map((card) => card && numberOf(card));
  return html`
    <div class=${classes({ sum: true, idle: !played })} translate=${false}>
      ${
        played &&
        html`
          ${part(left)}
          <span class=${operator ? "sign" : "sign blank"}>${operator && signOf(operator)}</span>
          ${part(right)}
          <span class="sign">=</span>
          ${part(product ?? result)}
          ${
            canSwap &&
            html`
              <button class="round" aria-label=${t("controls-swap")} onClick=${onSwap}>
                <${Icon} name="swap" />
              </button>
            `
          }
        `
      }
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

/**
 * @param {{open: boolean, example: string, onOpen: (open: boolean) => void, onTyped: (typed:
 *   string) => void}} props
 */
export function Typing({ open, example, onOpen, onTyped }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    /** Typing anywhere on the table goes into the field. @param {KeyboardEvent} event */
    function typed(event) {
      const elsewhere =
        event.target instanceof Element &&
        (event.target.closest("input, select, dialog") || document.querySelector(".keypad"));
      if (!elsewhere && /^\w$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey)
        field.current?.focus();
    }
    addEventListener("keydown", typed);
    return () => removeEventListener("keydown", typed);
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
        placeholder=${example}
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

/**
 * @param {Omit<import("./play.js").PlayProps, "onHint"> & {
 *   position: Position, draft: Draft, pointed?: Operator, onDraft: (draft: Draft) => void,
 *   onOperator: (operator: Operator) => void, onCall: (call: string) => void, onHint?: () => void,
 *   onDraw?: () => void, onTake?: () => void, taking?: boolean
 * }} props
 */
export function Controls(props) {
  const { position, moment, canAct, draft, hint, onDraft, onCall, onHint } = props;
  const choosing = position.phase === "choose";
  const started = draft.own || draft.operator || draft.target;
  const [settled, setSettled] = useState(/** @type {unknown} */ (null));
  useEffect(() => {
    const timer = setTimeout(() => setSettled(moment), SETTLE);
    return () => clearTimeout(timer);
  }, [moment]);

  // When the button under a keyboard player's finger goes away, they land on the next step.
  const buttons = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (!canAct || !keyboardUsed || (focused !== document.body && !focused?.matches(":disabled")))
      return;
    const firstCard = document.querySelector(`[data-seat="${position.mover}"] button:enabled`);
    const next = choosing && !draft.taking ? buttons.current?.querySelector("button") : firstCard;
    /** @type {HTMLElement | null} */ (next)?.focus();
  }, [moment, canAct, started, draft.taking, hint?.last]);

  const call = position.phase === "challenge" ? "allow" : "pass";
  const hintButton =
    onHint &&
    html`
      <button
        key="hint"
        class="repeats"
        disabled=${!canAct || hint?.last || (choosing && !position.discard)}
        onClick=${onHint}
      >
        <${Icon} name="hint" />
        ${t(hint ? "controls-more-hint" : "controls-hint")}
      </button>
    `;
  /** @param {boolean} primary */
  const drawButton = (primary) => html`
    <button
      key="draw"
      data-call="draw"
      class=${primary ? "primary" : "call"}
      onClick=${props.onDraw}
    >
      <${Icon} name="stack" />
      ${t("controls-draw")}
    </button>
  `;

  if (canAct && choosing && !draft.taking) {
    return html`
      <div class="controls" ref=${buttons}>
        <div class="row" key="draw">${drawButton(!props.taking)}</div>
        <div class="row">
          <button
            key="take"
            class=${classes({ primary: props.taking })}
            disabled=${!position.discard}
            onClick=${props.onTake}
          >
            <${Icon} name="take" />
            ${t("controls-take")}
          </button>
          ${hintButton}
        </div>
      </div>
    `;
  }
  const operator = (/** @type {Operator} */ each) => html`
    <button
      class=${classes({ pointed: props.pointed === each })}
      disabled=${!canAct}
      aria-label=${operatorWord(each)}
      aria-pressed=${draft.operator === each}
      onClick=${() => props.onOperator(each)}
    >
      ${signOf(each)}
    </button>
  `;
  const last = html`
    <button
      key=${call}
      data-call=${call}
      class=${classes({ call: true, pointed: props.pointCall })}
      disabled=${!canAct || (props.settle && settled !== moment)}
      onClick=${() => onCall(call)}
    >
      <${Icon} name="none" />
      ${t(`controls-${call}`)}
    </button>
  `;
  const side =
    props.onTake && !choosing && !started
      ? html`
          <button key="take" onClick=${props.onTake}>
            <${Icon} name="take" />
            ${t("controls-take-this")}
          </button>
        `
      : html`
          <button
            key="clear"
            disabled=${!started && !draft.taking}
            aria-label=${t("controls-clear")}
            onClick=${() => onDraft({})}
          >
            <${Icon} name="erase" />
          </button>
        `;
  const main = props.onDraw ? drawButton(!choosing && !started) : last;
  return html`
    <div class="controls" ref=${buttons}>
      <div class=${classes({ row: true, operators: !position.says_product })} key="operators">
        ${position.says_product ? main : position.operators.map(operator)}
      </div>
      <div class="row">${side}${!position.says_product && main}${hintButton}</div>
    </div>
  `;
}
