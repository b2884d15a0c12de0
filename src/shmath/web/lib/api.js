// The one way to the game, which is on a server or, on the static site, in a worker.
import { build } from "./build.js";
import { numberOf } from "./ranks.js";
import { hasWords, signOf, t, wordsLoaded } from "./words.js";

const PATIENCE = 30_000; // longer than the server's longest wait
let guarded = false; // by a proxy, whose own password needs the Authorization header

/** @param {string} cause @param {RefusalView["facts"]} facts */
function wordsFor(cause, facts) {
  const told = facts.truth && (String(facts.truth).includes("=") ? "truth" : "uneven");
  const shown = { ...facts };
  if (cause.endsWith("-lack")) shown.card = numberOf(String(facts.card));
  if (facts.sign) shown.sign = signOf(String(facts.sign));
  return hasWords(`refusal-${cause}`) ? t(`refusal-${told || cause}`, shown) : null;
}

export class Refusal extends Error {
  /** @param {number} status @param {Partial<RefusalView> & {code: string}} body */
  constructor(status, { code, cause, facts = {} }) {
    const words = wordsFor(cause ?? code, facts) ?? t("oops");
    super(facts.line ? t("on-line", { line: facts.line, words }) : words);
    this.facts = facts;
    this.code = code;
    this.passing =
      status === 0 || status === 408 || status === 429 || (status >= 500 && status !== 507);
    this.status = status;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Refusal ? error.message : t("oops"));

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @typedef {{token?: string, body?: object | Blob, signal?: AbortSignal, keepalive?: boolean}}
 *   Options
 */

/**
 * @type {(...call: [...Parameters<typeof import("../device/link.js").ask>, boolean?]) =>
 *   Promise<Response>}
 */
async function askServer(method, path, token, body, signal, keepalive) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  signal?.addEventListener("abort", () => stop.abort());
  try {
    /** @param {string} header @param {string} value @param {RequestInit} [more] */
    const send = (header, value, more) =>
      fetch(`api/${path}`, {
        method,
        headers: token ? { [header]: value } : {},
        body,
        keepalive,
        signal: stop.signal,
        ...more,
      });
    // Without credentials, a proxy that wants a password refuses quietly, and asks the child nothing.
    let response =
      token && !guarded
        ? await send("Authorization", `Bearer ${token}`, {
            credentials: "omit",
            redirect: "manual",
          })
        : null;
    const stopped =
      response && [0, 401, 403].includes(response.status) && !response.headers.has("Shmath");
    guarded ||= Boolean(stopped);
    if (!response || stopped) response = await send("Shmath-Token", token ?? "");
    return new Response(await response.arrayBuffer(), response); // the body too must come in time
  } finally {
    clearTimeout(timer);
  }
}

/**
 * One request. JSON comes back parsed, and anything else as a Blob.
 * @param {string} method @param {string} path @param {Options} options
 * @returns {Promise<any>}
 */
export async function call(method, path, { token, body, signal, keepalive } = {}) {
  await wordsLoaded;
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const response = build
      ? await (await import("../device/link.js")).ask(method, path, token, sent, signal)
      : await askServer(method, path, token, sent, signal, keepalive);
    const isJson = response.headers.get("content-type")?.includes("json");
    const answer = isJson ? JSON.parse(await response.text()) : await response.blob();
    if (response.ok) return answer;
    const fromProxy =
      response.status === 413
        ? { code: "too-large", facts: { limit: "1 MB" } }
        : { code: "offline" };
    throw new Refusal(response.status, isJson ? answer : fromProxy);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(0, { code: "offline" });
  }
}

/**
 * A request that is safe to repeat, tried again for a while if the network or the server is away.
 * @param {string} method @param {string} path @param {Options} options
 */
export async function insist(method, path, options) {
  for (let tries = 1; ; tries++) {
    try {
      return await call(method, path, options);
    } catch (error) {
      if (!(error instanceof Refusal && error.passing) || tries === 8) throw error;
      await sleep(400 * tries);
    }
  }
}
