// What the player chose last time. Whatever shows a choice is drawn again when it changes.
import { keepProfile, playing } from "../store/profiles.js";
import { useEffect, useState } from "../vendor/hooks.js";

/** @typedef {import("../store/profiles.js").Choices} Choices */

/** @param {Partial<Choices>} change */
export const keepChoices = (change) => keepProfile(playing().id, change);

/** Dots come with the rule set for the youngest, and go with it. @param {string} rules */
export function keepRules(rules) {
  const before = playing();
  keepChoices({
    rules,
    dots: rules === "plus-minus" || (before.dots && before.rules !== "plus-minus"),
  });
}

export function useChoices() {
  const [, redraw] = useState({});
  useEffect(() => {
    const changed = () => redraw({});
    addEventListener("choices", changed);
    return () => removeEventListener("choices", changed);
  }, []);
  return playing();
}

/** The props of a field or a switch for one choice. @param {keyof Choices} key */
export const option = (key) => ({
  value: playing()[key],
  on: playing()[key],
  onChange: (/** @type {unknown} */ value) => keepChoices({ [key]: value }),
});
