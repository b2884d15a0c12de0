// What a class's teacher sees of its work, kept up to date.
import { call, messageOf } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { dayOf } from "../../lib/days.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";

const SOONEST = 3000; // ms between two looks
const SPARING = 10; // a slow server rests this many times as long as it took

/** @typedef {{code: string, token: string, board: BoardView}} Taught */

/**
 * On a server it asks again every few seconds, while the page is in front. The last answer stays
 * until another has come, so that nothing blinks and a camera is not interrupted.
 * @template T @param {Taught} taught @param {string} path under the class's
 * @returns {{view?: T, problem: string, refresh: () => Promise<void>}}
 */
export function useFresh({ code, token, board }, path) {
  const [view, setView] = useState(/** @type {T | undefined} */ (undefined));
  const [problem, setProblem] = useState("");
  const looks = useRef(0);

  async function refresh() {
    const mine = ++looks.current;
    try {
      const next = await call("GET", `classes/${code}/${path}?today=${dayOf()}`, { token });
      if (mine !== looks.current) return;
      setView((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
      setProblem("");
    } catch (error) {
      if (mine === looks.current) setProblem(messageOf(error));
    }
  }

  useEffect(() => {
    let [timer, left] = [0, false];
    async function look() {
      const began = performance.now();
      if (!document.hidden || !looks.current) await refresh();
      const rest = Math.min(SPARING * (performance.now() - began), SPARING * SOONEST);
      clearTimeout(timer);
      if (!build && !left) timer = setTimeout(look, Math.max(SOONEST, rest));
    }
    look();
    addEventListener("visibilitychange", look);
    return () => {
      left = true;
      clearTimeout(timer);
      removeEventListener("visibilitychange", look);
    };
  }, [code, path, dayOf(), build && JSON.stringify(board)]);

  return { view, problem, refresh };
}
