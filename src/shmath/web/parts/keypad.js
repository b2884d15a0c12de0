// Typing a number, by taps or by the keyboard. Nothing here is ever offered as a choice.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { digitOf } from "../lib/input.js";
import { t } from "../lib/words.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";

const DIGITS = 3;

/** Neither a shortcut, nor meant for a field or a dialog. @param {KeyboardEvent} event */
export function isPlainKey({ ctrlKey, metaKey, altKey, target }) {
  const elsewhere = target instanceof Element && target.closest("input, select, dialog");
  return !(ctrlKey || metaKey || altKey || elsewhere);
}

/**
 * @param {object} props
 * @param {string} props.value
 * @param {(value: string) => void} props.onChange
 * @param {() => void} props.onDone
 * @param {() => void} [props.onLeave] erasing when nothing is typed
 */
export function Keypad({ value, onChange, onDone, onLeave }) {
  // Enter presses a button that was reached by Tab, but not one that the focus was just left on.
  const leftOn = useRef(false);
  useLayoutEffect(() => {
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });

  /** @param {string} digit */
  const type = (digit) => onChange((value + digit).replace(/^0(?=.)/, "").slice(0, DIGITS));
  const erase = () => (value ? onChange(value.slice(0, -1)) : onLeave?.());

  function onTap() {
    leftOn.current = true;
  }

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    if (event.key === "Tab") leftOn.current = false;
    if (!isPlainKey(event)) return;
    const digit = digitOf(event);
    const focused = document.activeElement?.closest("button, a");
    if (digit) {
      leftOn.current = true;
      if (!event.repeat) type(digit);
    } else if (event.key === "Backspace") erase();
    else if (event.key !== "Enter" || (focused && !leftOn.current)) return;
    else if (value) onDone();
    event.preventDefault();
  }

  /** @param {string} row */
  const digits = (row) =>
    [...row].map((digit) => html`<button onClick=${() => type(digit)}>${digit}</button>`);
  return html`
    <div
      class="keypad"
      role="group"
      aria-label=${t("controls-keypad")}
      translate=${false}
      onPointerDown=${onTap}
    >
      ${digits("12345")}
      <button aria-label=${t("controls-erase")} onClick=${erase}><${Icon} name="erase" /></button>
      ${digits("67890")}
      <button
        class="primary"
        aria-label=${t("controls-check")}
        disabled=${!value}
        onClick=${onDone}
      >
        <${Icon} name="tick" />
      </button>
    </div>
  `;
}
