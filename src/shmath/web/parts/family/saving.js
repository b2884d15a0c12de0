// When each child is synced, and what can truly be said of how that stands.
import { Refusal, messageOf, sleep } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { t } from "../../lib/words.js";
import { dealCard, familyKeys, offerAgain, refusals, standings, works } from "../../store/cards.js";
import { everybody, profileOf, profiles } from "../../store/children.js";
import { isInMemory } from "../../store/database.js";
import { refresh, storage, tell, tellOtherTabs } from "../../store/kept.js";
import { classesFed } from "../../store/school.js";
import { dismiss } from "../../store/visits.js";
import { hasServer } from "../site.js";
import { keepCookie } from "./cookie.js";
import { exchange } from "./exchange.js";
import { syncClasses } from "./school.js";

/**
 * @typedef {object} Saved
 * @property {"none" | "ask" | "device" | "saving" | "saved" | "waiting" | "trouble" | "deleted" |
 *   "replaced"} state
 * @property {number} [at] when she was last wholly saved
 * @property {string} [problem]
 */

const SOON = 3000; // ms from an answer or a setting to its sync
const POLL = 60_000; // ms between looks for other devices' work, while the page is shown
const FIRST_DRAW = 3000; // ms that a new store's first screen waits for the family

/** @type {Awaited<ReturnType<typeof standings>>} */
let standing = new Map();
/** How often rows were noted, and how many of those times `standing` knows of. */
let [notes, counted] = [0, 0];
/** Why her last sync failed. @type {Map<string, unknown>} */
const failures = new Map();
/** And with a class of hers. @type {Map<string, unknown>} */
const classFailures = new Map();
/** @type {Map<string, Promise<unknown>>} */
const queues = new Map();
/** Syncs that have not begun, which will do for all who ask. @type {Map<string, Promise<void>>} */
const queued = new Map();
/** The cards whose refused rows were offered again on this visit. @type {Set<string>} */
const offered = new Set();
let told = "";

/** @param {unknown} error */
const isPassing = (error) => error instanceof Refusal && error.passing;

/** @param {string} child @returns {Saved} */
export function savedOf(child) {
  if (!hasServer) return { state: "none" };
  const keep = profileOf(child)?.keep;
  if (keep !== "server") return { state: keep ?? "ask" };
  if (isInMemory()) return { state: "trouble", problem: t("refusal-storage-lost") };
  const { cards = [], unsent = true } = standing.get(child) ?? {};
  const at = (cards.length && Math.min(...cards.map(({ savedAt = 0 }) => savedAt))) || undefined;
  const failure = failures.get(child);
  const n = cards.reduce((sum, card) => sum + refusals(card), 0);
  if (cards[0]?.ended) return { state: cards[0].ended, at };
  if (failure && !isPassing(failure)) return { state: "trouble", at, problem: messageOf(failure) };
  if (storage.trouble) return { state: "trouble", at, problem: t(`refusal-${storage.trouble}`) };
  if (n) return { state: "trouble", at, problem: t("refusal-set-aside", { n }) };
  const behind = unsent || counted < notes || (cards.length > 0 && !at);
  return { state: behind ? (failure ? "waiting" : "saving") : "saved", at };
}

/** Whether her classes have all her work. @param {string} child */
export function sentOf(child) {
  if (standing.get(child)?.forClass === false && counted === notes) return "sent";
  return classFailures.get(child) ? "waiting" : "sending";
}

/** Reads how everybody stands, and has the page drawn again if that is news. */
export async function recount() {
  const upTo = notes;
  standing = await standings();
  counted = upTo;
  const now = JSON.stringify(profiles().map(({ id }) => [savedOf(id), sentOf(id)]));
  if (now === told) return standing;
  told = now;
  tell();
  return standing;
}

/**
 * One thing at a time is done to a child's copies.
 * @template T
 * @param {string} child @param {() => Promise<T>} job
 */
export function inTurn(child, job) {
  const done = (queues.get(child) ?? Promise.resolve()).then(job);
  queues.set(
    child,
    done.catch(() => {}),
  );
  return done;
}

/** Throws what went wrong. Only for a job that is `inTurn`. @param {string} child */
export async function syncCards(child) {
  if (!hasServer) return;
  if (isInMemory()) throw new Refusal(422, { code: "storage-lost" });
  let news = false;
  /** @type {unknown} */
  let failure;
  const fail = (/** @type {unknown} */ error) => void (failure ??= error);
  // Her classes come first, so that what they bring goes on to her family's copy at once.
  await syncClasses(child, () => (news = true)).then(
    () => classFailures.delete(child),
    (error) => classFailures.set(child, error),
  );
  for (const card of (await dealCard(child).catch(fail))?.filter(works) ?? []) {
    if (!offered.has(card.id) && refusals(card)) await offerAgain(card).catch(fail);
    offered.add(card.id);
    await exchange(card.id, () => (news = true)).catch(fail);
  }
  failures.set(child, failure);
  if (news) {
    tellOtherTabs();
    await refresh();
  }
  await recount();
  if (failure) throw failure;
}

/** Never fails: `savedOf` says how it went. @param {string} child */
export function syncNow(child) {
  const sync =
    queued.get(child) ??
    inTurn(child, async () => {
      queued.delete(child);
      await syncCards(child).catch(() => {});
      if (profileOf(child)?.visitor) await dismiss(child).catch(() => {});
      keepCookie();
    });
  queued.set(child, sync);
  return sync;
}

/** With each visitor who has left, until her class has her work. */
const onServer = () =>
  everybody().filter(({ id, keep }) => keep === "server" || classesFed(id).length > 0);

export async function syncEverybody() {
  if (!hasServer || isInMemory()) return;
  await keepCookie();
  await Promise.all(onServer().map(({ id }) => syncNow(id)));
}

/** For a store that is new: brings back the children whose keys the cookie has. */
export async function restoreFamily() {
  if (build) return; // no cookie reaches another origin's page
  const { given } = await familyKeys().catch(() => ({ given: null }));
  if (given === undefined) await Promise.race([syncEverybody(), sleep(FIRST_DRAW)]);
}

/** Those whose copies lack something. */
async function behind() {
  const all = await recount().catch(() => standing);
  return [...all]
    .filter(([, it]) => it.forClass || (it.cards.every(works) && (it.unsent || it.untold)))
    .map(([child]) => child);
}

export function startSyncing() {
  if (!hasServer) return;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let soon;
  /** @type {typeof soon} */
  let poll;
  let [pause, wasInMemory] = [SOON, isInMemory()];

  async function sendOwed() {
    clearTimeout(soon);
    soon = undefined;
    await Promise.all((await behind()).map(syncNow));
    if (isAway()) pollIn(pause);
  }
  async function notice() {
    if (isInMemory()) return;
    if (wasInMemory) return look();
    // A server that has refused is asked again only now and then.
    if ((await behind()).some(isWilling)) soon ??= setTimeout(sendOwed, SOON);
  }
  /** @param {string} child */
  const isWilling = (child) =>
    !(standing.get(child)?.forClass ? classFailures : failures).get(child);
  const isAway = () =>
    onServer().some(({ id }) => [failures.get(id), classFailures.get(id)].some(isPassing));
  /** @param {number} ms */
  function pollIn(ms) {
    clearTimeout(poll);
    poll = setTimeout(() => document.hidden || look(), ms);
  }
  async function look() {
    wasInMemory = isInMemory();
    await syncEverybody();
    pause = isAway() ? Math.min(2 * pause, POLL) : SOON;
    pollIn(isAway() ? pause : POLL);
  }

  addEventListener("noted", (event) => {
    notes++;
    const rows = /** @type {CustomEvent<Row[]>} */ (event).detail;
    if (document.hidden || rows.some(({ done }) => done)) sendOwed();
    else notice();
  });
  addEventListener("kept", notice);
  addEventListener("online", look);
  addEventListener("visibilitychange", () => (document.hidden ? sendOwed() : look()));
  notice();
  look();
}
