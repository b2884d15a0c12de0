// Python's memory with the game imported, kept so that a later start skips the imports.
import { onWebKit } from "./apple.js";
import { runtime } from "./parts.js";

const SITE_ROOT = new URL("../", import.meta.url).href;
// keeper.js deletes a cache of this family whenever another version takes over.
const CACHE = `shmath ${SITE_ROOT} snapshot`;
const FILES = ["loader", "glue", "python", "library"].map((name) => runtime[name].path);
// The memory holds the trampoline's address, so one that was made with it cannot run without.
const BUILD = [...FILES, ...(onWebKit ? ["no-wasm-gc"] : [])].join();
const [MEMORY, MAKINGS] = ["memory", "makings"].map((name) => `${SITE_ROOT}${name}?${BUILD}`);
const SPARE = 150e6; // bytes that must be free: the snapshot takes about a fifth of that
const MOST_A_WEEK = 3; // so that a device on which it never works soon stops trying
const WEEK = 7 * 24 * 3600 * 1000;
const PATIENCE = 120_000; // for the maker

/** @param {string} key */
const find = (key) => caches.match(key, { cacheName: CACHE });

/** @param {string} key @param {Response} response */
const put = async (key, response) => (await caches.open(CACHE)).put(key, response);

/** @param {BufferSource} memory */
const digestOf = async (memory) =>
  btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", memory))));

/** This build's, if it is there and whole. */
export async function readSnapshot() {
  try {
    const kept = await find(MEMORY);
    if (!kept) return;
    const memory = await kept.arrayBuffer();
    if ((await digestOf(memory)) === kept.headers.get("Digest")) return memory;
  } catch {
    // Unreadable is as good as damaged.
  }
  await dropSnapshot();
}

/** @param {BufferSource} memory */
export const keepSnapshot = async (memory) =>
  put(MEMORY, new Response(memory, { headers: { Digest: await digestOf(memory) } }));

/** Whether there was one. */
export async function dropSnapshot() {
  try {
    return (await caches.has(CACHE)) && (await (await caches.open(CACHE)).delete(MEMORY));
  } catch {
    return false;
  }
}

/** Her record matters more: the snapshot goes, and stays away for a week. */
export async function makeRoom() {
  if (await dropSnapshot()) await noteMakings(Array(MOST_A_WEEK).fill(Date.now()));
}

/** @param {number[]} times */
const noteMakings = (times) => put(MAKINGS, new Response(JSON.stringify(times)));

async function recentMakings() {
  /** @type {number[]} */
  const times = (await (await find(MAKINGS))?.json().catch(() => null)) ?? [];
  return times.filter((time) => Math.abs(Date.now() - time) < WEEK);
}

async function freeBytes() {
  // WebKitGTK, and Safari before 17, do not say.
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage;
}

async function tidyAndMake() {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys())
    if (url !== MEMORY && url !== MAKINGS) await cache.delete(url);
  const free = await freeBytes();
  if (free < SPARE / 2) await dropSnapshot();
  const makings = await recentMakings();
  if (free < SPARE || makings.length >= MOST_A_WEEK || (await cache.keys(MEMORY)).length) return;
  await noteMakings([...makings, Date.now()]); // first, since making it may end the tab
  const maker = new Worker(new URL("maker.js", import.meta.url), { type: "module" });
  await new Promise((done) => setTimeout((maker.onmessage = maker.onerror = done), PATIENCE));
  maker.terminate();
}

/** Makes one if it is missing and there is room, unless another tab is at it. */
export const tendSnapshot = () =>
  navigator.locks
    .request(CACHE, { ifAvailable: true }, (lock) => lock && tidyAndMake())
    .catch(() => {});
