// State that comes from a call.
import { call, insist, messageOf, sleep } from "../lib/api.js";
import { randomKey } from "../lib/ids.js";
import { Refusal } from "../lib/refusal.js";
import { t } from "../lib/words.js";
import { useEffect, useMemo, useRef, useState } from "../vendor/hooks.js";

/**
 * Follow a view by long polling, through lost networks, locked phones and restarts.
 * `send` makes a request under the same path and with the same token.
 * @template {Live} V
 * @param {string} path @param {string} [token]
 * @returns {{view: V | null, offline: boolean, refusal: Refusal | null, send: Send}}
 */
export function useLive(path, token) {
  const [view, setView] = useState(/** @type {V | null} */ (null));
  const [offline, setOffline] = useState(false);
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  // Named in both requests, so that the poll does not repeat what an action's answer has brought.
  const [page] = useState(randomKey);
  const refresh = useRef(() => {});

  useEffect(() => {
    let poll = new AbortController();

    /** @param {AbortSignal} leaving */
    async function follow(leaving) {
      let query = "";
      for (let failures = 0; !leaving.aborted;) {
        const request = new AbortController();
        leaving.onabort = () => request.abort();
        try {
          /** @type {V} */
          const next = await call("GET", path + query, { token, signal: request.signal });
          query = `?cursor=${next.cursor}&page=${page}`;
          failures = 0;
          setView((old) => (old && (old.seq ?? 0) > (next.seq ?? 0) ? old : next));
          setOffline(false);
          setRefusal(null);
        } catch (error) {
          if (leaving.aborted) return;
          if (error instanceof Refusal && !error.passing) return setRefusal(error);
          query = "";
          setOffline(true);
          await sleep(Math.min(3000, 300 * ++failures) * (0.5 + Math.random()));
        }
      }
    }

    // A phone that slept may hold a dead socket, and a hidden tab should not hold one at all.
    function restart() {
      poll.abort();
      poll = new AbortController();
      if (!document.hidden) follow(poll.signal);
    }
    refresh.current = restart;
    const wakers = ["visibilitychange", "online", "offline", "pageshow"];
    for (const name of wakers) addEventListener(name, restart);
    follow(poll.signal);
    return () => {
      poll.abort();
      refresh.current = () => {};
      for (const name of wakers) removeEventListener(name, restart);
    };
  }, [path, token]);

  /** @type {Send} */
  async function send(method, subpath, body) {
    const acting = subpath === "/actions";
    try {
      const next = await insist(method, path + subpath, {
        token,
        body: acting ? { ...body, page } : body,
      });
      // Only a later move is surely newer than what the poll has brought.
      setView((old) => (old && next.seq > (old.seq ?? Infinity) ? next : old));
      return next;
    } catch (error) {
      // A stale request was a repeat, or another tab's was first. A new poll shows which.
      if (acting && !(error instanceof Refusal && error.status === 422)) refresh.current();
      if (!(error instanceof Refusal && error.code === "stale")) throw error;
    }
  }

  return { view, offline, refusal, send };
}

/** @param {unknown} error */
const isAway = (error) =>
  error instanceof Refusal && ["offline", "unavailable"].includes(error.code);

/** Settles once the server answers again, or nobody cares. @param {() => boolean} cares */
async function whenBack(cares) {
  do await sleep(2000);
  while (cares() && !(await call("GET", "health").catch(() => null)));
}

/**
 * Ask once, again whenever `keys` change, and again when a server that was away is back.
 * @template T
 * @param {() => Promise<T>} ask @param {unknown[]} keys
 * @returns {{answer?: T, problem?: string}}
 */
export function useAnswer(ask, keys) {
  // New keys get a new, empty answer at once, so that the old one is never drawn with them.
  const asked = useMemo(() => ({ state: {} }), keys);
  const [, redraw] = useState({});
  useEffect(() => {
    let wanted = true;
    /** @param {object} state */
    function settle(state) {
      asked.state = state;
      if (wanted) redraw({});
    }
    const once = () =>
      ask().then(
        (answer) => settle({ answer }),
        (error) => {
          settle({ problem: messageOf(error) });
          if (wanted && isAway(error)) whenBack(() => wanted).then(again);
        },
      );
    function again() {
      if (wanted) once();
    }
    once();
    return () => {
      wanted = false;
    };
  }, [asked]);
  return asked.state;
}

/** Run one errand at a time, so that a double tap acts once, and keep its refusal to show. */
export function useErrand() {
  const running = useRef(false);
  const [problem, setProblem] = useState("");
  const away = problem && [t("refusal-offline"), t("refusal-unavailable")].includes(problem);
  useEffect(() => {
    let wanted = true;
    if (away) whenBack(() => wanted).then(() => wanted && setProblem(""));
    return () => void (wanted = false);
  }, [away]);

  /** @param {() => Promise<unknown>} errand */
  async function run(errand) {
    if (running.current) return;
    running.current = true;
    document.body.classList.add("pressed"); // for the static site's sign that it waits for Python
    setProblem("");
    try {
      await errand();
    } catch (error) {
      setProblem(messageOf(error));
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
    } finally {
      running.current = false;
      document.body.classList.remove("pressed");
    }
  }
  return { run, problem, forget: () => setProblem("") };
}
