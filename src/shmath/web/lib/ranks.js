// A card's number, from its text.

/** @type {Record<string, number>} */
export const LETTERS = { A: 1, J: 11, Q: 12, K: 13 };

/** @param {string} card */
export const rankOf = (card) => card.replace(/[cdhs]$/, "");

/** @param {string} card */
export const numberOf = (card) => LETTERS[rankOf(card)] ?? Number(rankOf(card));
