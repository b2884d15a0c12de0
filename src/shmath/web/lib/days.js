// Days as the child lives them, written 2026-12-26.

const DAY = 86_400_000;

/** @param {number} [time] */
export const dayOf = (time = Date.now()) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @param {string} earlier @param {string} later */
export const daysBetween = (earlier, later) =>
  Math.round((Date.parse(later) - Date.parse(earlier)) / DAY);

/** @param {number} n */
export const daysAgo = (n) => new Date(Date.parse(dayOf()) - n * DAY).toISOString().slice(0, 10);

/** A page may be left open overnight. @param {() => void} then */
export function eachNewDay(then) {
  let day = dayOf();
  function look() {
    if (day === dayOf()) return;
    day = dayOf();
    then();
  }
  setInterval(look, 5000);
  addEventListener("visibilitychange", look);
}
