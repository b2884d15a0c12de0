// What the player chose last time.
import { keepChoices, playing } from "../store/children.js";
import { ruleSetNames } from "./site.js";

/** Dots come with the rule set for the youngest, and go with it. @param {Rules} rules */
export function keepRules(rules) {
  const before = playing();
  const [youngest] = ruleSetNames();
  keepChoices({ rules, dots: rules === youngest || (before.dots && before.rules !== youngest) });
}

/**
 * The props of a field or a switch for one choice.
 * @param {keyof import("../store/children.js").Choices} key
 */
export const option = (key) => ({
  value: playing()[key],
  on: playing()[key],
  onChange: (/** @type {unknown} */ value) => keepChoices({ [key]: value }),
});
