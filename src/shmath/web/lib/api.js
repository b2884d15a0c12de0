// The one way to the game, which is on a server or, on the static site, in a worker.
import { troubleOf } from "../store/database.js";
import { build } from "./build.js";
import { Refusal } from "./refusal.js";
import { t, wordsLoaded } from "./words.js";

export { Refusal };

const PATIENCE = 30_000; // longer than the server's longest wait
const BYTES_A_MS = 200; // a busy server's reading of a file, for which it gets more time
let guarded = false; // by a proxy, whose own password needs the Authorization header

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Refusal) return error.message;
  return error instanceof DOMException ? t(`refusal-${troubleOf(error)}`) : t("oops");
}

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
  const reading = body instanceof Blob ? body.size / BYTES_A_MS : 0;
  const timer = setTimeout(() => stop.abort(), PATIENCE + reading);
  signal?.addEventListener("abort", () => stop.abort());
  try {
    /** @param {string} header @param {string} value @param {RequestInit} [more] */
    const send = (header, value, more) =>
      fetch(`${build ? `${build.server}/` : ""}api/${path}`, {
        method,
        headers: token ? { [header]: value } : {},
        body,
        keepalive,
        signal: stop.signal,
        ...more,
      });
    // Without credentials, a proxy that wants a password refuses quietly, and asks nothing.
    let response =
      token && !guarded
        ? await send("Authorization", `Bearer ${token}`, {
            credentials: "omit",
            redirect: "manual",
          })
        : null;
    const stopped =
      response &&
      !build &&
      [0, 401, 403].includes(response.status) &&
      !response.headers.has("Shmath");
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
    // A static site leaves to its server, if it has one, only the children's copies.
    const isHere = build && !(build.server && /^children\b/.test(path));
    const response = isHere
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
