// A position's text as the fields of the set-up form, and back.
import { numberOf } from "../../lib/ranks.js";
import { DEFAULTS } from "../../store/children.js";

const DECK = 52;

/** @typedef {ReturnType<typeof formOf>} Form */

/** @param {string} [cards] */
const ranksOf = (cards = "-") => (cards === "-" ? [] : cards.split(",").map(numberOf).map(String));

/** A gap is shown as an ace. @param {string} cards */
const layoutOf = (cards) => [...ranksOf(cards), "1"].slice(0, 4);

/** Blank where the stack is simply all the other cards. @param {Record<string, string>} given */
function stackOf(given) {
  const places = [given.mine, given.theirs, given.drawn, given.discards, given.stack];
  if (!given.stack || places.flatMap(ranksOf).length === DECK) return "";
  return ranksOf(given.stack).join(" ") || "-";
}

/** @param {string} text as the game writes a position */
export function formOf(text) {
  /** @type {Record<string, string>} */
  const given = Object.fromEntries(text.split(" ").map((field) => field.split("=")));
  const [ours, others] = (given.score ?? "0-0").split("-");
  return {
    mine: layoutOf(given.mine),
    theirs: layoutOf(given.theirs),
    drawn: ranksOf(given.drawn).join(),
    passed: given.phase === "challenge",
    discards: ranksOf(given.discards).join(" "),
    stack: stackOf(given),
    ours,
    others,
    rules: given.rules ?? DEFAULTS.rules,
  };
}

/** @param {Form} form */
export function positionOf({ mine, theirs, drawn, passed, discards, stack, ours, others, rules }) {
  const phase = drawn && passed && "challenge";
  const score = `${ours}-${others}`;
  return Object.entries({ mine, theirs, drawn, phase, discards, stack, score, rules })
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}=${value}`)
    .join(" ");
}
