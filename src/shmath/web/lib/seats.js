// The two seats.

/** @type {Seat[]} */
export const SEATS = ["first", "second"];

/** @param {Seat} seat @returns {Seat} */
export const other = (seat) => (seat === "first" ? "second" : "first");

/** @template T @param {(seat: Seat) => T} make @returns {BySeat<T>} */
export const bySeat = (make) => ({ first: make("first"), second: make("second") });

/** @param {Position} position @param {Seat} seat */
export const starsOf = (position, seat) => position.score[SEATS.indexOf(seat)];

/** @param {ArithmeticView} sums */
export const withUnaided = (sums) => ({ ...sums, unaided: sums.spotted - sums.hinted });
