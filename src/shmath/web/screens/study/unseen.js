// Which cards the stack can still turn up.

/**
 * Each rank that is left once the earlier ones are turned up.
 * @param {number[]} unseen @param {string[]} earlier
 */
export function ranksLeft(unseen, earlier) {
  const ranks = unseen.map(String);
  const left = ranks.filter((rank, n) => !(earlier.includes(rank) && ranks.indexOf(rank) === n));
  return [...new Set(left)];
}

/**
 * So many cards that the stack holds: the wanted ones, as far as it can.
 * @param {number[]} unseen @param {number} count @param {string[]} wanted
 */
export function turnedUp(unseen, count, wanted) {
  const found = /** @type {string[]} */ ([]);
  for (let n = 0; n < count; n++) {
    const left = ranksLeft(unseen, found);
    found.push(left.includes(wanted[n]) ? wanted[n] : left[0]);
  }
  return found;
}
