// What the player chose last time. Whatever shows a choice is drawn again when it changes.
import { useEffect, useState } from "../vendor/hooks.js";
import { recall, remember } from "./memory.js";

const DEFAULTS = { name: "", partner: "", hints: false, partnerHints: false, tutor: false, tries: false, dots: false, rules: "standard", pace: "1300" };

/** @typedef {typeof DEFAULTS} Choices */

/** @returns {Choices} */
export const lastChoices = () => ({ ...DEFAULTS, ...recall("choices", {}) });

/** @param {Partial<Choices>} change */
export function keepChoices(change) {
  remember("choices", { ...lastChoices(), ...change });
  dispatchEvent(new Event("choices"));
}

export function useChoices() {
  const [, redraw] = useState({});
  useEffect(() => {
    const changed = () => redraw({});
    addEventListener("choices", changed);
    return () => removeEventListener("choices", changed);
  }, []);
  return lastChoices();
}

/** The props of a field or a switch for one choice. @param {keyof Choices} key */
export const option = (key) => ({
  value: lastChoices()[key],
  on: lastChoices()[key],
  onChange: (/** @type {string | boolean} */ value) => keepChoices({ [key]: value }),
});
