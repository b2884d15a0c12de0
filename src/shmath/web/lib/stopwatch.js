// Time in which the page could be seen.

/**
 * Calls `onTimeUp` once the page has been in sight for `limit` milliseconds.
 * @param {number} [limit]
 * @param {() => void} [onTimeUp]
 */
export function stopwatch(limit, onTimeUp) {
  let before = 0;
  /** @type {number | null} */
  let since = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const elapsed = () => before + (since === null ? 0 : performance.now() - since);
  function follow() {
    before = elapsed();
    since = document.hidden ? null : performance.now();
    clearTimeout(timer);
    if (limit && onTimeUp && !document.hidden) timer = setTimeout(onTimeUp, limit - before);
  }
  function stop() {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", follow);
  }
  document.addEventListener("visibilitychange", follow);
  follow();
  return { elapsed, stop };
}
