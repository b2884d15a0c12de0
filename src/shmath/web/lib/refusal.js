// Why something was refused, in the page's words.
import { numberOf } from "./ranks.js";
import { hasWords, signOf, t } from "./words.js";

/** @param {string} cause @param {RefusalView["facts"]} facts */
function wordsFor(cause, facts) {
  const told = facts.truth && (String(facts.truth).includes("=") ? "truth" : "uneven");
  const shown = { ...facts };
  if (cause.endsWith("-lack")) shown.card = numberOf(String(facts.card));
  if (facts.sign) shown.sign = signOf(String(facts.sign));
  return hasWords(`refusal-${cause}`) ? t(`refusal-${told || cause}`, shown) : null;
}

export class Refusal extends Error {
  /** @param {number} status @param {Partial<RefusalView> & {code: string}} body */
  constructor(status, { code, cause, facts = {} }) {
    const words = wordsFor(cause ?? code, facts) ?? t("oops");
    super(facts.line ? t("on-line", { line: facts.line, words }) : words);
    this.facts = facts;
    this.code = code;
    this.cause = cause ?? code;
    this.passing =
      status === 0 || status === 408 || status === 429 || (status >= 500 && status !== 507);
    this.status = status;
  }
}
