// Days as the child lives them, written 2026-12-26.

const DAY = 86_400_000;

/** @param {number} [time] */
export const dayOf = (time = Date.now()) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @param {string} day */
export const daysSince = (day) => Math.round((Date.parse(dayOf()) - Date.parse(day)) / DAY);

/** @param {number} n */
export const daysAgo = (n) => new Date(Date.parse(dayOf()) - n * DAY).toISOString().slice(0, 10);
