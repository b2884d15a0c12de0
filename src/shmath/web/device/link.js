// The static site's stand-in for fetch: calls go to the worker.
import { build } from "../lib/build.js";
import { isInMemory } from "../store/database.js";
import { storage, tell as tellScreens } from "../store/kept.js";

const { site, statuses } = /** @type {Build} */ (build);
const SILENCE = 40_000; // a start or a call with no sign of life for so long has hung
const RESTORE_SILENCE = 10_000; // the same, for a start from the snapshot
const BYTES_A_MS = 100; // a slow device's reading of a file, for which it gets more time
const DEVICE = 507; // the status of whatever is wrong with this device
const OWN = [
  "no-start",
  "stopped",
  "old-browser",
  "storage-full",
  "storage-lost",
  "no-engine",
  "newer-game",
  "newer-class",
];

/** @type {DeviceState} */
export let state = { progress: 0, failure: null };
/** @type {Set<() => void>} */
export const watchers = new Set();
/** @type {Map<number, {message: {body: BufferSource}, settle: (answer: string) => void}>} */
const waiting = new Map();
/** @type {Worker | undefined} */
let worker;
let asked = 0;
let quiet = 0;
/** Whether this worker's Python comes from the snapshot, or may yet. */
let restoring = Boolean(navigator.serviceWorker?.controller);

/** @param {Partial<DeviceState>} news */
function tell(news) {
  state = { ...state, ...news };
  for (const watcher of watchers) watcher();
}

/** @param {boolean} held */
function noteGamesInMemory(held) {
  storage.gamesInMemory = held;
  tellScreens();
}

/** @param {string} failure @returns {void} */
function fail(failure) {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = undefined;
  noteGamesInMemory(false);
  if (restoring) {
    restoring = false;
    import("./snapshot.js").then(({ dropSnapshot }) => dropSnapshot()).catch(() => {});
    // No call has been begun, so an ordinary start can answer them all.
    if (state.progress !== null) return start();
  }
  for (const { settle } of waiting.values())
    settle(JSON.stringify({ refusal: { code: failure, facts: {} } }));
  waiting.clear();
  tell({ failure, progress: null });
}

// Counted in ticks, which stop while the page sleeps.
setInterval(() => {
  const starting = state.progress !== null;
  quiet = worker && (starting || waiting.size) && !document.hidden ? quiet + 1000 : 0;
  const bytes = [...waiting.values()].reduce(
    (sum, { message }) => sum + message.body.byteLength,
    0,
  );
  if (quiet >= (starting && restoring ? RESTORE_SILENCE : SILENCE + bytes / BYTES_A_MS))
    fail(starting ? "no-start" : "stopped");
}, 1000);

/**
 * WebAssembly's vector instructions and these streams are the newest things that the worker uses.
 */
const isNewEnough = () =>
  "DecompressionStream" in self &&
  "WebAssembly" in self &&
  WebAssembly.validate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123));

export function start() {
  if (worker) return;
  if (!isNewEnough()) return fail("old-browser");
  tell({ progress: 0, failure: null });
  quiet = 0;
  worker = new Worker(new URL("worker.js", import.meta.url), {
    type: "module",
    name: restoring ? "restoring" : "",
  });
  worker.onerror = () => fail(state.progress === null ? "stopped" : "no-start");
  worker.onmessage = ({ data }) => {
    quiet = 0;
    if (data.failure) return fail(data.failure);
    if ("restoring" in data) return void (restoring = data.restoring);
    if ("gamesInMemory" in data) return noteGamesInMemory(data.gamesInMemory);
    if (!data.id) return tell(data);
    waiting.get(data.id)?.settle(data.answer);
    waiting.delete(data.id);
  };
  for (const { message } of waiting.values()) worker.postMessage(message);
}

/** @param {unknown} value @param {number} status */
const respond = (value, status) =>
  typeof value === "string"
    ? new Response(value, { headers: { "Content-Type": "text/plain; charset=utf-8" } })
    : new Response(JSON.stringify(value), {
        status,
        headers: { "Content-Type": "application/json" },
      });

/**
 * @param {string} method
 * @param {string} address
 * @param {string | undefined} token
 * @param {string | Blob | undefined} sent
 * @param {AbortSignal} [signal]
 */
export async function ask(method, address, token, sent, signal) {
  const [path, query] = address.split("?");
  // The first screens need not wait for Python.
  if (method === "GET" && path === "site") return respond(site, 200);

  const question = JSON.stringify([
    method,
    path,
    Object.fromEntries(new URLSearchParams(query)),
    token || null,
  ]);
  const body =
    typeof sent === "object"
      ? await sent.slice(0, 2 ** 26).arrayBuffer() // more than any call takes
      : new TextEncoder().encode(sent);
  const answer = await new Promise((resolve, reject) => {
    const message = { id: ++asked, question, body, inMemory: isInMemory() };
    signal?.addEventListener("abort", reject);
    waiting.set(message.id, { message, settle: resolve });
    if (worker) worker.postMessage(message);
    else start();
  });
  const { value, refusal } = JSON.parse(answer);
  if (!refusal) return respond(value, 200);
  if (refusal.message === "Method Not Allowed") return respond(refusal, 405);
  return respond(
    refusal,
    OWN.includes(refusal.code) ? DEVICE : (statuses[refusal.code] ?? statuses[""]),
  );
}
