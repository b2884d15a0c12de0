// Under the table: the equation so far, the field to type it in, and the buttons.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { classes, submitted } from "../lib/ui.js";
import { text } from "../text.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { numberOf } from "./cards.js";

/** @typedef {import("./play.js").Draft} Draft */

export const OPERATORS = /** @type {Operator[]} */ (["+", "-", "*", "/"]);
const SETTLE = 500;

let keyboardUsed = false;
addEventListener("keydown", () => (keyboardUsed = true));
addEventListener("pointerdown", () => (keyboardUsed = false));

/** @param {{played: string | null, draft: Draft, onSwap?: () => void}} props */
export function Sum({ played, draft, onSwap }) {
  const { own, operator, target } = draft;
  const canSwap = onSwap && operator && "-/".includes(operator);
  /** @param {string | null | undefined} card */
  const part = (card) => html`<span class=${card ? "part" : "part blank"}>${card ? numberOf(card) : "?"}</span>`;
  const [left, right] = canSwap && draft.swapped ? [own, played] : [played, own];
  return html`<div class=${classes({ sum: true, idle: !played })}>
    ${played &&
    html`${part(left)}
      <span class=${operator ? "sign" : "sign blank"}>${operator && text.sign[operator]}</span>
      ${part(right)} <span class="sign">=</span> ${part(target)}
      ${canSwap && html`<button class="round" aria-label=${text.controls.swap} onClick=${onSwap}><${Icon} name="swap" /></button>`}`}
  </div>`;
}

/** @param {{open: boolean, onOpen: (open: boolean) => void, onTyped: (typed: string) => void}} props */
export function Typing({ open, onOpen, onTyped }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    /** Typing anywhere on the table goes into the field. @param {KeyboardEvent} event */
    function typed(event) {
      const elsewhere = event.target instanceof Element && event.target.closest("input, select, dialog");
      if (!elsewhere && /^\w$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) field.current?.focus();
    }
    addEventListener("keydown", typed);
    return () => removeEventListener("keydown", typed);
  }, []);
  function submit() {
    if (!field.current) return;
    onTyped(field.current.value);
    field.current.value = "";
  }
  return html`<form class="typed" onSubmit=${submitted(submit)}>
    <input
      ref=${field}
      aria-label=${text.controls.type}
      placeholder=${text.controls.typeExample}
      maxlength="60"
      autocomplete="off"
      autocapitalize="off"
      enterkeyhint="go"
      onFocus=${() => onOpen(true)}
      onBlur=${() => onOpen(false)}
    />
    <button type="button" class="round" tabindex="-1" hidden=${open} aria-label=${text.controls.keyboard} onClick=${() => field.current?.focus()}>
      <${Icon} name="keyboard" />
    </button>
  </form>`;
}

/**
 * @param {Omit<import("./play.js").PlayProps, "onHint"> & {
 *   position: Position, draft: Draft, pointed?: Operator, onDraft: (draft: Draft) => void,
 *   onOperator: (operator: Operator) => void, onCall: (call: string) => void, onHint?: () => void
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
    if (!canAct || !keyboardUsed || (focused !== document.body && !focused?.matches(":disabled"))) return;
    const firstCard = document.querySelector(`[data-seat="${position.mover}"] button:enabled`);
    const next = choosing && !draft.taking ? buttons.current?.querySelector("button") : firstCard;
    /** @type {HTMLElement | null} */ (next)?.focus();
  }, [moment, canAct, started, draft.taking, hint?.last]);

  const call = position.phase === "challenge" ? "allow" : "pass";
  const hintButton =
    onHint &&
    html`<button key="hint" disabled=${!canAct || hint?.last || (choosing && !position.discard)} onClick=${onHint}>
      <${Icon} name="hint" />${props.hintLabel ?? text.controls[hint ? "moreHint" : "hint"]}
    </button>`;

  if (canAct && choosing && !draft.taking) {
    return html`<div class="controls" ref=${buttons}>
      <div class="row" key="draw"><button class=${classes({ primary: !props.pointed })} onClick=${() => onCall("draw")}>${text.controls.draw}</button></div>
      <div class="row">
        <button key="take" class=${classes({ primary: props.pointed })} disabled=${!position.discard} onClick=${() => onDraft({ taking: true })}>${text.controls.take}</button>
        ${hintButton}
      </div>
    </div>`;
  }
  return html`<div class="controls" ref=${buttons}>
    <div class="row operators" key="operators">
      ${OPERATORS.map(
        (operator) =>
          html`<button class=${classes({ pointed: props.pointed === operator })} disabled=${!canAct} aria-label=${text.operator[operator]} aria-pressed=${draft.operator === operator} onClick=${() => props.onOperator(operator)}>
            ${text.sign[operator]}
          </button>`,
      )}
    </div>
    <div class="row">
      <button key="clear" disabled=${!started} onClick=${() => onDraft({ taking: draft.taking })}>${text.controls.clear}</button>
      ${draft.taking
        ? html`<button key="back" onClick=${() => onDraft({})}>${text.controls.back}</button>`
        : html`<button key=${call} class="call" disabled=${!canAct || (props.settle && settled !== moment)} onClick=${() => onCall(call)}>
            ${text.controls[call]}
          </button>`}
      ${hintButton}
    </div>
  </div>`;
}
