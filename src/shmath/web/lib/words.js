// The page's words. They are in words/, one Fluent file for each language.
import { FluentBundle, FluentResource } from "../vendor/fluent.js";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Facts null is the reader */

export const OPERATORS = /** @type {Operator[]} */ (["+", "-", "*", "/"]);
/** As the messages call them. @type {Record<string, string>} */
export const OPERATOR_NAMES = { "+": "plus", "-": "minus", "*": "times", "×": "times", "/": "divide", "÷": "divide" };
const SUM = /^(\d+) ([-+×÷]) (\d+)( = \d+)?$/;

/** @type {FluentBundle} */
let bundle;

async function load() {
  const response = await fetch(new URL("../words/en.ftl", import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  bundle = new FluentBundle("en", { useIsolating: false, functions: { WHO: ([who]) => (who === "you" ? t("you") : who) } });
  bundle.addResource(new FluentResource(await response.text()));
}

export const wordsLoaded = load();

/** @param {string} id */
export const hasWords = (id) => bundle.hasMessage(id);

/** @param {string} id @param {Facts} [facts] @returns {string} */
export function t(id, facts = {}) {
  const given = Object.entries(facts).map(([name, fact]) => [name, typeof fact === "number" ? fact : typeset(String(fact ?? "you"))]);
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`No words for ${id}`);
  return bundle.formatPattern(pattern, Object.fromEntries(given));
}

/** @param {string} operator */
export const signOf = (operator) => t(`sign-${OPERATOR_NAMES[operator]}`);

/** @param {string} operator */
export const operatorWord = (operator) => t(`operator-${OPERATOR_NAMES[operator]}`);

/** A sum from the game, with the language's signs and on one line. Other text stays as it is. @param {string} text */
export const typeset = (text) => text.replace(SUM, (_, left, sign, right, result = "") => `${left} ${signOf(sign)} ${right}${result}`.replaceAll(" ", "\u00a0"));

/** A sum for the ear, since voices misread a minus sign. @param {string} sum */
export const inWords = (sum) => sum.replace(/[-+×÷]/, operatorWord);

/** @param {number} share */
export const percent = (share) => share.toLocaleString(bundle.locales, { style: "percent" });

/** For a select. @param {string} prefix @param {string[]} keys */
export const optionsOf = (prefix, keys) => keys.map((key) => [key, t(`${prefix}-${key}`)]);

/** @param {string} day @param {Intl.DateTimeFormatOptions} [parts] */
export const dateOf = (day, parts = { dateStyle: "medium" }) => new Date(day).toLocaleDateString(bundle.locales, { ...parts, timeZone: "UTC" });

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(bundle.locales).format(items);

/** @param {FactView} fact */
export const askedOf = ({ left, operator, right }) => `${left} ${{ "*": "×", "/": "÷" }[/** @type {string} */ (operator)] ?? operator} ${right}`;

/** @param {FactView} fact */
export const sumOf = (fact) => `${askedOf(fact)} = ${fact.result}`;

/** @param {string} one @param {string} other */
export const byName = (one, other) => one.localeCompare(other, bundle.locales, { numeric: true });

/** @param {string} name */
export const pupilName = (name) => name;
