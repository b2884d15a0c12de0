// What a key or a tap means. lib/presses.js applies it to the page.

const DIGIT = /^\p{Nd}$/u;
/** What the keys 0 to 9 write without Shift, on French and Belgian keyboards. */
const UNSHIFTED = ["à", "&", "é", '"', "'", "(", "-§", "è", "_!", "ç"];

/** Unicode keeps each script's digits in a row, from 0 to 9. @param {string} digit */
function valueOf(digit) {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}

/** With the digits of the cards, whatever script they were typed in. @param {string} text */
export const inDigits = (text) => text.normalize("NFKC").replace(/\p{Nd}/gu, valueOf);

/** @typedef {{key: string, code?: string}} Key */

/**
 * A digit of any script, or a key of the digit row, which on a French keyboard needs Shift.
 * @param {Key} key
 */
export function digitOf({ key, code = "" }) {
  if (DIGIT.test(key)) return valueOf(key);
  const [, digit] = /^Digit(\d)$/.exec(code) ?? [];
  return UNSHIFTED[Number(digit)]?.includes(key.toLowerCase()) ? digit : undefined;
}

/**
 * The French 6 is also the minus key. It is a sign where one is due: after a sum's first card.
 * @param {Key} key @param {string} before what has been typed so far
 */
export function digitInSum(key, before) {
  const signIsDue = /^\s*(take)?\s*(\d+|[ajqk])[cdhs]?\s*$/i.test(inDigits(before));
  return signIsDue && key.key === "-" ? undefined : digitOf(key);
}

/** In pixels: how far a finger strays between the two halves of a double tap. */
export const SPOT = 24;
/** In milliseconds: a child's slowest double tap, and the time that it takes to see a change. */
export const [BOUNCE, NOTICE] = [700, 350];
/** What appears later than this after a press has nothing to do with it. */
export const WATCH = 1500;

/** @typedef {{x: number, y: number}} Point */

/** @param {Point} one @param {Point} other */
export const isSameSpot = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) <= SPOT;

/**
 * How long to hold a control that came under the finger so long after a press.
 * @param {number} ms
 */
export const holdFor = (ms) => (ms > WATCH ? 0 : Math.max(BOUNCE - ms, NOTICE));
