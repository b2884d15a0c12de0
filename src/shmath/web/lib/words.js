// The page's words. They are in words/, one Fluent file for each language.
import { FluentBundle, FluentResource } from "../vendor/fluent.js";

/**
 * @typedef {Record<string, string | number | boolean | null | undefined>} Fillers null is the
 *   reader
 */

export const OPERATORS = /** @type {Operator[]} */ (["+", "-", "*", "/"]);
/** As the messages call them. @type {Record<string, string>} */
export const OPERATOR_NAMES = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "×": "times",
  "/": "divide",
  "÷": "divide",
};
const SUM = /^(\d+) ([-+×÷]) (\d+)( = \d+)?$/;
const WRITTEN_SUM = /\d+( ?[-−+×÷*/x=] ?\d+)+/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/** Each one's own name, by its code. @type {Record<string, string>} */
export let languages = {};
/** @type {Map<string, FluentBundle>} */
const loaded = new Map();
/** @type {FluentBundle} */
let bundle;
let [chosen, wanted] = ["", ""];

/** @param {string} name */
async function fetchWords(name) {
  const response = await fetch(new URL(`../words/${name}`, import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/** @param {string} tag */
const codeOf = (tag) => [tag, tag.split("-")[0]].find((each) => each in languages);

/** @param {string} text */
const leftToRight = (text) => `\u2066${text}\u2069`;

/** @param {string} code */
async function load(code) {
  const source = await fetchWords(`${code}.ftl`);
  const isolating = /^language-direction = rtl/m.test(source);
  // The browser's own region decides how dates look. Digits are always those on the cards.
  const locale = new Intl.Locale(navigator.languages.find((tag) => codeOf(tag) === code) ?? code, {
    numberingSystem: "latn",
  });
  const made = new FluentBundle(String(locale), {
    useIsolating: isolating,
    transform: (text) => (isolating ? text.replace(WRITTEN_SUM, leftToRight) : text),
    functions: { WHO: ([who]) => (who === "you" ? t("you") : who) },
  });
  made.addResource(new FluentResource(source));
  return made;
}

/** In that language if there is a catalogue, and else in the browser's. @param {string} choice */
export async function speak(choice) {
  chosen = choice;
  await listed;
  const code = [chosen, ...navigator.languages].map(codeOf).find(Boolean) ?? "en";
  if (code === wanted) return;
  wanted = code;
  try {
    if (!loaded.has(code)) loaded.set(code, await load(code));
  } catch (error) {
    wanted = "";
    if (!bundle) throw error;
  }
  if (code !== wanted) return;
  bundle = /** @type {FluentBundle} */ (loaded.get(code));
  Object.assign(document.documentElement, { lang: code, dir: t("language-direction") });
  dispatchEvent(new Event("words"));
}

const listed = fetchWords("languages.json").then((text) => (languages = JSON.parse(text)));

/** @type {Promise<unknown>} */
export const wordsLoaded = new Promise((loaded) => addEventListener("words", loaded));

export const locale = () => bundle.locales[0];

/** @param {string} id */
export const hasWords = (id) => bundle.hasMessage(id);

/**
 * A name in another script must not pull the sentence around it out of order.
 * @param {Fillers[string]} filler
 */
function placeable(filler) {
  if (typeof filler === "number") return filler;
  const text = filler === "you" ? "you\u200b" : typeset(String(filler ?? "you"));
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** @param {string} id @param {Fillers} [fillers] @returns {string} */
export function t(id, fillers = {}) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`No words for ${id}`);
  return bundle.formatPattern(
    pattern,
    Object.fromEntries(Object.entries(fillers).map(([name, filler]) => [name, placeable(filler)])),
  );
}

/** @param {string} operator */
export const signOf = (operator) => t(`sign-${OPERATOR_NAMES[operator]}`);

/** @param {string} operator */
export const operatorWord = (operator) => t(`operator-${OPERATOR_NAMES[operator]}`);

/** @param {Operator} sign */
export const operationOf = (sign) => t(`report-operation-${OPERATOR_NAMES[sign]}`);

/**
 * A sum from the game, with the language's signs and on one line. Other text stays as it is.
 * @param {string} text
 */
export const typeset = (text) =>
  text.replace(SUM, (_, left, sign, right, result = "") => {
    const sum = `${left} ${signOf(sign)} ${right}${result}`.replaceAll(" ", "\u00a0");
    return document.dir === "rtl" ? leftToRight(sum) : sum;
  });

/** For the ear, since voices misread a minus sign. @param {string} text */
export const inWords = (text) =>
  typeset(text)
    .replace(/[\u2066-\u2069]/g, "")
    .replace(/(\s):(?=[\u00a0.,]|$)/g, "$1÷")
    .replace(/=/g, ` ${t("operator-equals")} `)
    .replace(/[+−×·÷]/g, (sign) => ` ${operatorWord({ "−": "-", "·": "*" }[sign] ?? sign)} `)
    .replace(/\s+/g, " ")
    .trim();

/** @param {number} share */
export const percent = (share, maximumFractionDigits = 0) =>
  share.toLocaleString(locale(), { style: "percent", maximumFractionDigits });

/** For a select. @param {string} prefix @param {string[]} keys */
export const optionsOf = (prefix, keys) => keys.map((key) => [key, t(`${prefix}-${key}`)]);

/** @param {string} day @param {Intl.DateTimeFormatOptions} [parts] */
export const dateOf = (day, parts = { dateStyle: "medium" }) =>
  new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });

/** @param {string[]} items */
export const listOf = (items) =>
  new Intl.ListFormat(locale()).format(items.map((item) => String(placeable(item))));

/** @param {FactView} fact */
export const askedOf = ({ left, operator, right }) =>
  `${left} ${{ "*": "×", "/": "÷" }[/** @type {string} */ (operator)] ?? operator} ${right}`;

/** @param {FactView} fact */
export const sumOf = (fact) => `${askedOf(fact)} = ${fact.result}`;

/** @param {string} one @param {string} other */
export const byName = (one, other) =>
  pupilName(one).localeCompare(pupilName(other), locale(), { numeric: true });

/** A nickname is two codes, such as "Bold Fox". Any other name stays as it is. */
export function pupilName(name = "") {
  const [, mood, animal] = /^([a-z]+) ([a-z]+)$/.exec(name.toLowerCase()) ?? [];
  if (!hasWords(`mood-${mood}`) || !hasWords(`animal-${animal}`)) return name;
  const gender = String(bundle.getMessage(`animal-${animal}`)?.attributes.gender ?? "m");
  return t("nickname", { mood: t(`mood-${mood}`, { gender }), animal: t(`animal-${animal}`) });
}
