// All that a screen can do with a child's copies on a server. Children are named by their ids.
import { Refusal, call } from "../../lib/api.js";
import { randomKey } from "../../lib/ids.js";
import {
  acceptCard,
  amend,
  cardsOf,
  holderOf,
  keepAt,
  refusals,
  works,
} from "../../store/cards.js";
import { placeNewcomer, profileOf, removeProfile } from "../../store/children.js";
import { isInMemory } from "../../store/database.js";
import { idsOf, usable } from "../../store/travelling.js";
import { keepCookie } from "./cookie.js";
import { ask, endingOf, isUnknown, makeCopy } from "./exchange.js";
import { inTurn, recount, syncCards, syncNow } from "./saving.js";

export { restoreFamily, savedOf, sentOf, startSyncing, syncNow } from "./saving.js";

/** @typedef {import("../../store/cards.js").Card} Card */

/**
 * For a job that may change the family's keys.
 * @template T
 * @param {string} child @param {() => Promise<T>} job
 */
const withKeys = (child, job) => inTurn(child, job).finally(keepCookie);

/** A copy that is full still has a key that works. @param {string} child */
const catchUp = (child) =>
  syncCards(child).catch(async (error) => {
    const made = (await cardsOf(child)).filter(works).every((card) => card.made);
    if (error.status !== 507 || !made) throw error;
  });

/** Her cards that work, or the refusal that says why none does. @param {string} child */
async function workingCards(child) {
  const cards = await cardsOf(child);
  if (cards.some(works)) return cards.filter(works);
  throw new Refusal(410, { code: cards.length ? `child-${cards[0].ended}` : "no-copy" });
}

/** @param {Card} card */
async function eraseCopy(card) {
  const erase = () => call("DELETE", "children/me", { token: card.token });
  try {
    // A server that has lost her must still learn that no device may bring her back.
    await erase().catch((error) =>
      isUnknown(error) ? makeCopy(card.token).then(erase) : Promise.reject(error),
    );
  } catch (error) {
    if (endingOf(error) !== "deleted" && /** @type {Refusal} */ (error).status !== 507) throw error;
  }
  await amend(card, () => ({ ended: "deleted" }));
}

/** Those that can hold anything of hers. @param {Card} card */
const isInUse = (card) => works(card) && Boolean(card.made || card.savedAt);

/** If her copy was deleted, or its key replaced, she gets a new one. @param {string} child */
export async function keepOnServer(child) {
  if (placeNewcomer(child, "server")) return;
  await inTurn(child, () => keepAt(child, "server").then(recount));
  syncNow(child);
}

/** Erases her copy, once this device has all that is in it. @param {string} child */
export async function keepOnlyHere(child) {
  if (placeNewcomer(child, "device")) return;
  await withKeys(child, async () => {
    if ((await cardsOf(child)).some(isInUse)) await catchUp(child);
    for (const card of (await cardsOf(child)).filter(isInUse)) await eraseCopy(card);
    await keepAt(child, "device");
  });
}

/** Her key, once her copy is up to date. @param {string} child */
export const keysOf = (child) =>
  withKeys(child, async () => {
    await catchUp(child);
    return (await workingCards(child))[0].token;
  });

/**
 * Whose key it is. `child` is the profile here that is known to be hers.
 * @param {string} token
 */
export async function peek(token) {
  const { settings } = await ask(token, {});
  const child = profileOf((await holderOf(token, settings)) ?? "");
  return { settings: { ...usable(settings), id: idsOf(settings)[0] }, child };
}

/**
 * Joins a copy to a profile, or adds it as a new one.
 * @param {string} token @param {string} [child]
 * @returns {Promise<string>} her id, once all her rows are here
 */
export async function takeCard(token, child) {
  if (isInMemory()) throw new Refusal(422, { code: "storage-lost" });
  const taker = await acceptCard(token, (await ask(token, {})).settings, child);
  await withKeys(taker, () => catchUp(taker));
  return taker;
}

/** Every other device then needs the new link. @param {string[]} children */
export async function replaceKeys(children) {
  for (const child of children) {
    await withKeys(child, async () => {
      await catchUp(child);
      for (const card of await workingCards(child))
        await amend(card, ({ next }) => ({ next: next ?? randomKey() }));
      await catchUp(child);
      await workingCards(child);
    });
  }
}

/** Her copy stays. @param {string} child @param {boolean} [forced] even if it lacks something */
export const removeHere = (child, forced = false) =>
  withKeys(child, async () => {
    if (!forced && !isInMemory()) {
      await syncCards(child).catch(() => {});
      const { cards = [], unsent, forClass } = (await recount()).get(child) ?? {};
      if (forClass || (cards[0]?.ended !== "deleted" && (unsent || cards.some(refusals))))
        throw new Refusal(409, { code: "unsent-work" });
    }
    await removeProfile(child);
  });

/** She stays here if the server cannot be told. @param {string} child */
export const deleteEverywhere = (child) =>
  withKeys(child, async () => {
    // The server must know of each game that bears her name.
    if ((await cardsOf(child)).some(isInUse)) await syncCards(child).catch(() => {});
    const cards = await cardsOf(child);
    if (!cards.some(works) && cards.some(({ ended }) => ended === "replaced"))
      throw new Refusal(401, { code: "child-replaced" });
    for (const card of cards.filter(isInUse)) await eraseCopy(card);
    await removeProfile(child);
  });
