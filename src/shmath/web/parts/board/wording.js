// What the prompt says: a refusal before a hint, a hint before the next step.
import { numberOf } from "../../lib/ranks.js";
import { signOf, t, typeset } from "../../lib/words.js";
import { isChoosing, nextStep, numbersIn, playedOf } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * @typedef {object} Wording
 * @property {string} main
 * @property {string} [before]
 * @property {string} [after]
 * @property {boolean} refused
 * @property {boolean} advice
 */

/** @param {HintView} hint @param {Position} position */
function hintText({ exists, own, operator, target, answer }, position) {
  if (answer) return t("hint-answer", { sum: answer });
  if (own && target) return t("hint-target", { own: numberOf(own), n: numberOf(target) });
  if (own && operator) return t("hint-operator", { n: numberOf(own), sign: signOf(operator) });
  if (own) return t("hint-own", { n: numberOf(own) });
  if (!exists) return t("hint-none");
  if (position.phase === "challenge") return t("hint-catch");
  return t(isChoosing(position) ? "hint-discard" : "hint-exists");
}

/** @param {Draft} draft @param {Position} position @param {number} [product] */
function stepText(draft, position, product) {
  const pointing = position.phase === "challenge";
  switch (nextStep(draft, position, product)) {
    case "own":
      return t(pointing ? "prompt-their-own" : "prompt-own");
    case "operator":
      return t("prompt-operator");
    case "product": {
      const factors = [playedOf(position) ?? "", draft.own ?? ""].map(numberOf);
      return t("prompt-product", { sum: factors.join(" × ") });
    }
    case "target":
      if (position.says_product) return t("prompt-wins", { n: product });
      return t(pointing ? "prompt-your-target" : "prompt-target");
    default:
      return null;
  }
}

/**
 * @param {Pick<import("./play.js").Props, "position" | "prompt" | "keepPrompt" | "news" | "hint">}
 *   table
 * @param {{draft: Draft, product?: number, problem?: string}} turn
 * @returns {Wording}
 */
export function wordingOf(table, { draft, product, problem }) {
  const { position, prompt, keepPrompt, news, hint } = table;
  const step = keepPrompt ? null : stepText(draft, position, product);
  const advice = hint && hintText(hint, position);
  // That there is a capture does not say what to tap next, so the step stays beside it.
  const both = !problem && step && hint?.exists && !hint.own;
  const said = problem || (both ? step : advice || step);
  return {
    before: (both ? advice : !said && news) || undefined,
    main: said || prompt,
    after: problem && keepPrompt ? prompt : undefined,
    refused: Boolean(problem),
    advice: Boolean(advice),
  };
}

/** @param {Wording} wording */
export const sentenceOf = ({ before, main, after }) =>
  [before, main, after].filter(Boolean).join(" ");

/** The move as she made it. @param {string} action @param {Position} position */
export function moveOf(action, { says_product }) {
  if (action === "draw") return t("controls-draw");
  const [left, right, result, n] = numbersIn(action);
  const sign = /[+*x×·/:÷]/.exec(action)?.[0].replace(/[*x·]/, "×").replace(/[/:]/, "÷") ?? "-";
  const sum = typeset(`${left} ${sign} ${right} = ${result}`);
  return says_product && n ? t("worksheet-wins", { sum, n }) : sum;
}
