// State that lives in the browser's history.
import { useEffect, useLayoutEffect, useState } from "../vendor/hooks.js";

/**
 * A step within a screen. The browser's Back button undoes it, and a reload keeps it.
 * @template T @param {string} name @param {T} start
 * @returns {[T, (step: T) => void]} going to `start` is going back
 */
export function useStep(name, start) {
  const now = () => /** @type {T} */ (history.state?.[name] ?? start);
  const [step, setStep] = useState(now);
  useEffect(() => {
    const moved = () => setStep(now);
    addEventListener("popstate", moved);
    return () => removeEventListener("popstate", moved);
  }, []);
  /** @param {T} next */
  function goTo(next) {
    const within = history.state?.[name] !== undefined;
    if (next !== start)
      history[within ? "replaceState" : "pushState"]({ ...history.state, [name]: next }, "");
    else if (within) history.back();
    setStep(next);
  }
  return [step, goTo];
}

/**
 * The reader's place in a screen. It adds no step, but a reload or coming back finds it again.
 * @param {string} name
 */
export function usePlace(name) {
  const [address] = useState(location.hash);
  const [place, setPlace] = useState(() => Number(history.state?.[name] ?? 0));
  // After every drawing, since a step may have moved to another entry of the history.
  useLayoutEffect(() => {
    if (location.hash !== address || (history.state?.[name] ?? 0) === place) return;
    try {
      history.replaceState({ ...history.state, [name]: place }, "");
    } catch {
      // Safari refuses more than 100 changes in a short while. A later drawing tries again.
    }
  });
  return /** @type {const} */ ([place, setPlace]);
}

/** @param {string} path @param {boolean} [replace] */
export const go = (path, replace) => location[replace ? "replace" : "assign"](`#/${path}`);
