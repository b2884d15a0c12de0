// State that comes from the server.
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { Refusal, call, insist, messageOf, retryKey, sleep } from "./api.js";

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
  const [page] = useState(retryKey);
  const refresh = useRef(() => {});

  useEffect(() => {
    let poll = new AbortController();

    /** @param {AbortSignal} leaving */
    async function follow(leaving) {
      let query = "";
      for (let failures = 0; !leaving.aborted; ) {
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
      const next = await insist(method, path + subpath, { token, body: acting ? { ...body, page } : body });
      // Only a later move is surely newer than what the poll has brought.
      setView((old) => (old && next.seq > (old.seq ?? Infinity) ? next : old));
    } catch (error) {
      // A stale request was a repeat, or another tab's was first. A new poll shows which.
      if (acting && !(error instanceof Refusal && error.status === 422)) refresh.current();
      if (!(error instanceof Refusal && error.code === "stale")) throw error;
    }
  }

  return { view, offline, refusal, send };
}

/**
 * Ask once, and again whenever `keys` change.
 * @template T
 * @param {() => Promise<T>} ask @param {unknown[]} keys
 * @returns {{answer?: T, problem?: string}}
 */
export function useAnswer(ask, keys) {
  const [state, setState] = useState({});
  useEffect(() => {
    let wanted = true;
    setState({});
    ask().then(
      (answer) => wanted && setState({ answer }),
      (error) => wanted && setState({ problem: messageOf(error) }),
    );
    return () => void (wanted = false);
  }, keys);
  return state;
}

/** @returns {SiteView | undefined} */
export const useSite = () => useAnswer(() => insist("GET", "site", {}), []).answer;

/** Run one task at a time, so that a double tap acts once, and keep its refusal to show. */
export function useTask() {
  const running = useRef(false);
  const [problem, setProblem] = useState("");

  /** @param {() => Promise<unknown>} task */
  async function run(task) {
    if (running.current) return;
    running.current = true;
    setProblem("");
    try {
      await task();
    } catch (error) {
      setProblem(messageOf(error));
      if (!(error instanceof Refusal)) throw error;
    } finally {
      running.current = false;
    }
  }
  return { run, problem, forget: () => setProblem("") };
}
