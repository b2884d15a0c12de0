// What the player chose last time, and what is chosen for one screen only.
import { keepChoices, lend, playing } from "../store/children.js";
import { useLayoutEffect, useState } from "../vendor/hooks.js";
import { ruleSetNames } from "./site.js";

/** @typedef {import("../store/children.js").Settings} Settings */
/** @typedef {import("../store/children.js").Choice} Choice */

/** @param {Rules} rules */
export const isForYoungest = (rules) => rules === ruleSetNames()[0];

/**
 * A visit to the rule set for the youngest brings dots. No visit takes hers away.
 * @param {Rules} rules
 * @param {Rules | null} [usual] hers; a guest has none
 */
export const bringsDots = (rules, usual = playing().rules) =>
  isForYoungest(rules) && rules !== usual;

/**
 * Gives the props of a field or a switch for any one of some values.
 * @template {object} T
 * @param {T} values
 * @param {(news: Partial<T>) => unknown} change
 */
export const optionIn = (values, change) => (/** @type {keyof T} */ key) => ({
  value: values[key],
  on: values[key],
  onChange: (/** @type {unknown} */ value) => change(/** @type {Partial<T>} */ ({ [key]: value })),
});

/** A choice that is remembered. @param {Choice} key */
export const option = (key) => ({
  value: playing()[key],
  on: playing()[key],
  onChange: (/** @type {unknown} */ value) => keepChoices({ [key]: value }),
});

/**
 * A screen's own choices. They last through a reload and Back, in the browser's history, and never
 * reach her profile.
 * @template {object} T @param {string} name @param {T} none
 * @returns {[T, (news: Partial<T>) => void]}
 */
export function useOwnState(name, none) {
  const place = `${name} ${playing().id}`;
  const [changed, setChanged] = useState(/** @type {T} */ (history.state?.[place] ?? none));
  /** @param {Partial<T>} news */
  function change(news) {
    const now = { ...changed, ...news };
    setChanged(now);
    try {
      history.replaceState({ ...history.state, [place]: now }, "");
    } catch {
      // Safari refuses more than 100 changes in a short while. Only a reload would notice.
    }
  }
  return [changed, change];
}

/** Settings for one screen, which start as hers. */
export function useOneOff() {
  const [changed, change] = useOwnState("one-off", /** @type {Partial<Settings>} */ ({}));
  const chosen = { ...playing(), ...changed };
  return { chosen, changed, once: optionIn(chosen, change) };
}

/** This screen's cards have dots if its rule set brings them. @param {Rules} rules */
export function useDotsOf(rules) {
  const dots = bringsDots(rules);
  useLayoutEffect(() => {
    lend(dots ? { dots } : {});
    return () => lend({});
  }, [dots]);
}
