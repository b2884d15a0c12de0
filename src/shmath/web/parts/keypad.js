// Typing a number, by taps or by the keyboard. Nothing here is ever offered as a choice.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { useLayoutEffect } from "../vendor/hooks.js";

const DIGITS = 3;

/**
 * @param {{value: string, onChange: (value: string) => void, onDone: () => void, onLeave?: () =>
 *   void}} props
 */
export function Keypad({ value, onChange, onDone, onLeave }) {
  /** @param {string} digit */
  const type = (digit) => onChange((value + digit).replace(/^0(?=.)/, "").slice(0, DIGITS));
  const erase = () => (value ? onChange(value.slice(0, -1)) : onLeave?.());
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function pressed(event) {
      const target = /** @type {Element} */ (event.target);
      if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, select, dialog"))
        return;
      if (/^\d$/.test(event.key)) type(event.key);
      else if (event.key === "Backspace") erase();
      else if (event.key === "Enter" && value && !target.matches(".keypad :focus-visible"))
        onDone();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
  /** @param {string} row */
  const digits = (row) =>
    [...row].map((digit) => html`<button onClick=${() => type(digit)}>${digit}</button>`);
  return html`
    <div class="keypad" role="group" aria-label=${t("controls-keypad")} translate=${false}>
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
