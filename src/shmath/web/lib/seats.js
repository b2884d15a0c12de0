// The two seats.

/** @type {Seat[]} */
export const SEATS = ["first", "second"];

/** @param {Seat} seat @returns {Seat} */
export const other = (seat) => (seat === "first" ? "second" : "first");

/** @template T @param {(seat: Seat) => T} make @returns {BySeat<T>} */
export const bySeat = (make) => ({ first: make("first"), second: make("second") });

/** @param {Position} position @param {Seat} seat */
export const headStartOf = (position, seat) => position.head_start?.[SEATS.indexOf(seat)] ?? 0;

/** With her head start. @param {Position} position @param {Seat} seat */
export const starsOf = (position, seat) =>
  position.score[SEATS.indexOf(seat)] + headStartOf(position, seat);

/** Hers less the other's. @param {number[]} stars by seat @param {Seat} seat */
export const leadOf = ([first, second], seat) =>
  seat === "first" ? first - second : second - first;

/** @param {ArithmeticView} sums */
export const withUnaided = (sums) => ({ ...sums, unaided: sums.spotted - sums.hinted });
