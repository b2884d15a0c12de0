// A half-built equation, and the action that it spells. It knows no arithmetic.
import { inDigits } from "../../lib/input.js";
import { numberOf } from "../../lib/ranks.js";
import { other } from "../../lib/seats.js";

/**
 * @typedef {object} Building
 * @property {boolean} [taking] the discard is the played card
 * @property {string} [typed] the product so far
 */
/** @typedef {Parts & Building} Draft */

/** @param {Position} position */
export const isChoosing = ({ phase }) => phase === "choose";

/** The card that an equation would be built on. @param {Position} position */
export const playedOf = (position) => (isChoosing(position) ? position.discard : position.drawn);

/** @param {Draft} draft */
export const isStarted = ({ own, operator, target }) => Boolean(own || operator || target);

/**
 * The two cards as she would say them: 12 − 11, never 11 − 12. The game takes either.
 * @param {Draft} draft @param {Position} position
 */
export function operandsOf({ own, operator }, position) {
  const played = playedOf(position);
  const mayTurn = position.either_order && (operator === "-" || operator === "/");
  const isLarger = own && played && numberOf(own) > numberOf(played);
  return mayTurn && isLarger ? [own, played] : [played, own];
}

/**
 * Whether the draft could still be this question, or she has gone on to another.
 * @param {Draft} draft @param {Position} position @param {FactView} question
 */
export function couldAsk({ own, operator }, position, question) {
  if (operator && operator !== question.operator) return false;
  if (!own) return true;
  const numbers = [playedOf(position) ?? "", own].map(numberOf);
  return String(numbers.sort()) === String([question.left, question.right].sort());
}

/**
 * Choosing a part again changes nothing, however slow a double tap is.
 * @param {Draft} draft @param {Position} position @param {keyof Parts} part @param {string} value
 * @returns {Draft}
 */
export const withPart = (draft, position, part, value) =>
  draft[part] === value
    ? draft
    : { ...draft, typed: "", taking: isChoosing(position), [part]: value };

/**
 * What the draft needs next. Null before it is begun.
 * @param {Draft} draft @param {Position} position @param {number} [product] of its own card
 */
export function nextStep(draft, position, product) {
  if (!isStarted(draft) && !draft.taking) return null;
  if (!draft.own) return "own";
  if (position.says_product) return product ? "target" : "product";
  return draft.operator ? "target" : "operator";
}

/** @param {string} sum @param {Position} position */
const asAction = (sum, position) => (isChoosing(position) ? `take ${sum}` : sum);

/**
 * The capture that a finished draft spells, or null.
 * @param {Draft} draft @param {Position} position @param {number} [product] of its own card
 */
export function captureAction(draft, position, product) {
  if (!draft.target || nextStep(draft, position, product) !== "target") return null;
  const played = playedOf(position);
  if (position.says_product)
    return asAction(`${played}*${draft.own}=${product} wins ${draft.target}`, position);
  const [left, right] = operandsOf(draft, position);
  return asAction(`${left}${draft.operator}${right}=${draft.target}`, position);
}

/** Asks the game to judge the product alone. @param {Draft} draft @param {Position} position */
export const productAction = ({ own, typed }, position) =>
  asAction(`${playedOf(position)}*${own}=${typed} wins ?`, position);

/**
 * The table as it will be once she has let the other player's card go.
 * @param {Position} position @returns {Position}
 */
export const afterLettingGo = (position) => ({
  ...position,
  phase: "choose",
  mover: other(position.mover),
  discard: position.drawn,
  drawn: null,
});

/** The numbers that an action names, in its order. @param {string} action */
export const numbersIn = (action) =>
  (action.replace("take", "").match(/\d+|[atjqk]/gi) ?? []).map((rank) =>
    numberOf(rank.toUpperCase().replace("T", "10")),
  );

/**
 * Whether a sum that was typed at the other player's pass fits her own cards better than theirs.
 * @param {string} typed @param {Position} position
 */
export function isHerOwnSum(typed, position) {
  const [left, right, ...results] = numbersIn(inDigits(typed));
  const [own, target] = [left === numberOf(position.drawn ?? "") ? right : left, results.pop()];
  /** @param {Seat} seat @param {number} [number] */
  const holds = (seat, number) => position.layouts[seat].some((card) => numberOf(card) === number);
  /** @param {Seat} seat */
  const fit = (seat) => 2 * Number(holds(seat, own)) + Number(holds(other(seat), target));
  return fit(other(position.mover)) > fit(position.mover);
}

/** A typed sum needs no "take" before it. @param {string} typed @param {Position} position */
export function typedAction(typed, position) {
  const text = inDigits(typed).trim().toLowerCase();
  return text.includes("=") && !text.startsWith("take") ? asAction(text, position) : text;
}
