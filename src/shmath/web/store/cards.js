// A card is a key to one copy of a child on a server. This is what the device knows of each copy.
// Every step is one transaction, so a tab may be closed, or be one of several, at any point.
import { randomKey } from "../lib/ids.js";
import { Refusal } from "../lib/refusal.js";
import { MOST_PROFILES, isFamily, makeWay, shelveProfile } from "./children.js";
import { rangeOf, transact } from "./database.js";
import { DIARY, joinRows } from "./diary.js";
import { askToKeep, refresh, write } from "./kept.js";
import { changedSettings, idsOf, settle, usable } from "./travelling.js";

/** @typedef {import("./database.js").Shelves} Shelves */
/** @typedef {import("./travelling.js").Fields} Fields */
/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} child
 * @property {string} token
 * @property {number} at
 * @property {string} [school] the code of the class whose copy it is, if it is not her family's
 * @property {Pick<Reply, "tasks" | "class">} [heard] what that class last said
 * @property {Record<string, string[]>} [finished] by task, the activities that the class has
 * @property {boolean} [made] whether the server has said that it has her
 * @property {string} [cursor]
 * @property {Fields} [agreed] the copy's settings, as last heard
 * @property {string[]} [unsure] settings that were sent with no reply
 * @property {string[]} [games] the seats that the server was told of
 * @property {string[]} [aside] rows that it refused
 * @property {Fields} [refused] settings that it refused
 * @property {string} [next] the key that is replacing `token`
 * @property {"deleted" | "replaced"} [ended]
 * @property {number} [savedAt] when it last had everything
 */
/** @typedef {{id: string, token: string, side: number}} NamedSeat */
/**
 * @typedef {{card: Card, profile: Fields, rows: Row[], settings: Fields, games: NamedSeat[]}}
 *   Parcel
 */
/**
 * @typedef {{rows: Row[], settings: Fields, cursor: string, more: boolean, again: boolean,
 *   tasks?: string[], class?: {title: string, name: string, week_starts: number}}} Reply
 */

const MOST_SEATS = 100;
/** @type {import("./database.js").ShelfName[]} */
const HERS = [...DIARY, "children", "seats"];

/** @param {Card} card */
export const works = ({ ended }) => !ended;

/** The oldest first. @param {Shelves} shelves @param {string} [child] @returns {Promise<Card[]>} */
const allOn = async ({ cards }, child) =>
  (await cards.getAll()).filter((it) => !child || it.child === child).sort((a, b) => a.at - b.at);

/** Her family's. @param {Shelves} shelves @param {string} [child] */
const cardsOn = async (shelves, child) => (await allOn(shelves, child)).filter((it) => !it.school);

/** @param {Shelves} shelves @param {string} child */
export const classCardsOn = async (shelves, child) =>
  (await allOn(shelves, child)).filter((it) => it.school);

/** @param {string} [child] or else everybody's */
export const cardsOf = (child) => transact(["cards"], "readonly", (all) => cardsOn(all, child));

/** @param {string} child */
export const classCardsOf = (child) =>
  transact(["cards"], "readonly", (all) => classCardsOn(all, child));

/** @param {Shelves} shelves @param {Card} card */
async function oweEverything({ diary, outbox }, card) {
  const rows = await diary.getAll(rangeOf(card.child));
  await Promise.all(rows.map(({ id }) => outbox.put({ card: card.id, id })));
}

/** @param {Shelves} shelves @param {Card[]} cards */
const discard = ({ cards: shelf, outbox }, cards) =>
  Promise.all(cards.flatMap(({ id }) => [shelf.delete(id), outbox.delete(rangeOf(id))]));

/** @param {Shelves} shelves @param {Pick<Card, "child" | "token"> & Partial<Card>} fields */
async function issue(shelves, fields) {
  const card = { id: randomKey(), at: Date.now(), ...fields };
  await shelves.cards.put(card);
  await oweEverything(shelves, card);
}

/**
 * She has one card for each class. A new one is owed all that the old one did not send.
 * @param {string} child @param {string} school @param {string} [token] none takes her card away
 */
export const setClassCard = (child, school, token) =>
  write(HERS, async (shelves) => {
    const old = (await classCardsOn(shelves, child)).filter((card) => card.school === school);
    if (old.some((card) => card.token === token && works(card))) return;
    await discard(shelves, old);
    if (token) await issue(shelves, { child, token, school, made: true });
  });

/** Whether a class lacks any of her rows. @param {Shelves} shelves @param {Card} card */
export const lacksRows = async ({ outbox }, { id, aside = [] }) =>
  aside.length > 0 || (await outbox.getAll(rangeOf(id), 1)).length > 0;

/** Whether she is to have a copy, and has none. @param {Shelves} shelves @param {Fields} her */
const lacksCard = async (shelves, { id, keep, name }) =>
  keep === "server" &&
  !(await cardsOn(shelves, id)).length &&
  Boolean(name || (await shelves.diary.getAll(rangeOf(id), 1)).length);

/** Her cards, with a first one if it is due. @param {string} child */
export const dealCard = (child) =>
  transact(HERS, "readwrite", async (shelves) => {
    if (await lacksCard(shelves, (await shelves.children.get(child)) ?? {}))
      await issue(shelves, { child, token: randomKey(), agreed: {} });
    return cardsOn(shelves, child);
  });

/**
 * On the server, a card that has ended makes way for a new one. On the device, she needs none.
 * @param {string} child @param {"server" | "device"} keep
 */
export async function keepAt(child, keep) {
  await write(HERS, async (shelves) => {
    const her = await shelves.children.get(child);
    if (!her || her.visitor) return;
    await shelveProfile(shelves, { id: child, keep });
    const cards = await cardsOn(shelves, child);
    await discard(shelves, keep === "device" ? cards : cards.filter((card) => !works(card)));
  });
  await refresh();
}

/** @param {Shelves} shelves @param {string} token @param {Fields} settings */
async function holderOn(shelves, token, settings) {
  const card = (await cardsOn(shelves)).find((it) => [it.token, it.next].includes(token));
  const isHer = (/** @type {Fields} */ it) => idsOf(it).some((id) => idsOf(settings).includes(id));
  return card?.child ?? /** @type {Fields[]} */ (await shelves.children.getAll()).find(isHer)?.id;
}

/**
 * The child here whom that copy is known to be of.
 * @param {string} token @param {Fields} settings @returns {Promise<string | undefined>}
 */
export const holderOf = (token, settings) =>
  transact(["cards", "children"], "readonly", (shelves) => holderOn(shelves, token, settings));

/**
 * Gives a card from elsewhere to its holder, or to `chosen`, or to a new profile.
 * @param {string} token @param {Fields} settings @param {string} [chosen]
 * @returns {Promise<string>} her id
 */
export async function acceptCard(token, settings, chosen = "") {
  askToKeep();
  const taker = await write([...HERS, "attempts", "classes"], async (shelves) => {
    let child = await holderOn(shelves, token, settings);
    const family = (await shelves.children.getAll()).filter(isFamily);
    child ??= family.find(({ id }) => id === chosen)?.id;
    if (!child) {
      await makeWay(shelves);
      if (family.length >= MOST_PROFILES)
        throw new Refusal(422, { code: "many-profiles", facts: { most: MOST_PROFILES } });
      child = idsOf(settings)[0] ?? randomKey();
      await shelveProfile(shelves, { ...usable(settings), id: child, at: Date.now() });
    }
    await shelveProfile(shelves, { id: child, keep: "server" });
    const cards = await cardsOn(shelves, child);
    await discard(
      shelves,
      cards.filter((card) => !works(card)),
    );
    if (!cards.filter(works).some((card) => [card.token, card.next].includes(token)))
      await issue(shelves, { child, token, made: true });
    return child;
  });
  await refresh();
  return taker;
}

/**
 * Changes nothing if the card has gone, or has another key by now.
 * @param {Card} card
 * @param {(now: Card, shelves: Shelves) => Partial<Card> | Promise<Partial<Card>>} edit
 */
export const amend = ({ id, token }, edit) =>
  transact(HERS, "readwrite", async (shelves) => {
    const now = await shelves.cards.get(id);
    if (now?.token === token) await shelves.cards.put({ ...now, ...(await edit(now, shelves)) });
  });

/** For a server that no longer knows her. @param {Card} card */
export const startOver = (card) =>
  amend(card, async (now, shelves) => {
    await oweEverything(shelves, now);
    return { made: false, cursor: undefined, agreed: {}, games: [], aside: [] };
  });

/** It stays in her diary, and holds up no other. @param {Card} card @param {string} row */
export const setAside = (card, row) =>
  amend(card, async ({ aside = [] }, { outbox }) => {
    await outbox.delete([card.id, row]);
    return { aside: [...new Set([...aside, row])] };
  });

/** Offers what was refused once more, since the server may be newer now. @param {Card} card */
export const offerAgain = (card) =>
  amend(card, async ({ aside = [], unsure = [], refused = {} }, { outbox }) => {
    await Promise.all(aside.map((id) => outbox.put({ card: card.id, id })));
    return { aside: [], refused: undefined, unsure: [...unsure, ...Object.keys(refused)] };
  });

/** Her own games are no business of a class. @param {KeptGame[]} seats @param {Card} card */
const seatsOf = (seats, { child, school }) =>
  (school ? [] : seats)
    .map(({ id, token, children }) => ({ id, token, side: children.indexOf(child) }))
    .filter(({ token, side }) => token && [0, 1].includes(side));

/** @param {KeptGame[]} seats @param {Card} card */
const untoldSeats = (seats, card) =>
  seatsOf(seats, card)
    .filter(({ id }) => !card.games?.includes(id))
    .slice(0, MOST_SEATS);

/**
 * What a copy is owed. Nothing, if its card has gone. A class is not told whom she played.
 * @param {string} id the card's @param {number} most rows
 * @returns {Promise<Parcel | undefined>}
 */
export const parcelFor = (id, most) =>
  transact(HERS, "readonly", async (shelves) => {
    const card = await shelves.cards.get(id);
    const profile = card && (await shelves.children.get(card.child));
    if (!profile) return;
    const owed = most ? await shelves.outbox.getAll(rangeOf(id), most) : [];
    const rows = await Promise.all(owed.map((it) => shelves.diary.get([card.child, it.id])));
    return {
      ...{ card, profile, settings: changedSettings(profile, card) },
      rows: rows.map(({ child, rival, ...row }) =>
        rival && !card.school ? { ...row, rival } : row,
      ),
      games: untoldSeats(await shelves.seats.getAll(), card),
    };
  });

/** @param {Shelves} shelves @param {Card} card @param {Fields} profile */
const isOwed = async ({ outbox }, card, profile) =>
  (await outbox.getAll(rangeOf(card.id), 1)).length > 0 ||
  Object.keys(changedSettings(profile, card)).length > 0;

/** @param {Card} card */
export const refusals = ({ aside = [], refused = {} }) =>
  aside.length + Object.keys(refused).length;

/** @param {Card["finished"]} before @param {Row[]} rows */
function withFinished(before, rows) {
  const finished = new Map(Object.entries(before ?? {}));
  for (const { id, of, task } of rows)
    if (task && !of) finished.set(task, [...new Set([...(finished.get(task) ?? []), id])]);
  return Object.fromEntries(finished);
}

/**
 * Takes in a reply, unless another tab has taken in a later one.
 * @param {Parcel} parcel @param {Reply} reply
 * @returns {Promise<{news: boolean, done: boolean}>}
 */
export const receive = (parcel, reply) =>
  transact(HERS, "readwrite", async (shelves) => {
    /** @type {Card | undefined} */
    const old = await shelves.cards.get(parcel.card.id);
    const { token, cursor, child } = parcel.card;
    if (!old?.made || old.token !== token || old.cursor !== cursor)
      return { news: false, done: false };
    if (reply.again) await oweEverything(shelves, old);
    const joined = await joinRows(shelves, child, reply.rows, old.id);
    const safe = [...reply.rows, ...parcel.rows];
    if ((await shelves.outbox.getAll(rangeOf(old.id), 1)).length)
      await Promise.all(safe.map(({ id }) => shelves.outbox.delete([old.id, id])));

    const profile = await shelves.children.get(child);
    const { news, ...settled } = settle(profile, old, parcel, reply);
    const changed = Object.keys(news).length > 0;
    if (changed) await shelveProfile(shelves, { ...news, id: child });

    const told = [...parcel.games.map(({ id }) => id), ...((!reply.again && old.games) || [])];
    const games = seatsOf(await shelves.seats.getAll(), old).map(({ id }) => id);
    const card = { ...old, cursor: reply.cursor, ...settled };
    card.games = games.filter((id) => told.includes(id));
    if (card.school) {
      card.heard = { tasks: reply.tasks, class: reply.class };
      card.finished = withFinished(old.finished, safe);
    }
    const whole = !reply.more && !(await isOwed(shelves, card, { ...profile, ...news }));
    if (whole && !refusals(card)) card.savedAt = Date.now();
    await shelves.cards.put(card);
    return { news: joined > 0 || changed, done: whole && card.games.length === games.length };
  });

/**
 * @typedef {object} Standing
 * @property {Card[]} cards those that work, or if none does, those that have ended
 * @property {boolean} unsent whether a copy lacks something of hers
 * @property {boolean} forClass whether a class of hers does
 * @property {boolean} untold whether a copy has yet to hear of a seat
 */

/** How each child stands, by her id. @returns {Promise<Map<string, Standing>>} */
export const standings = () =>
  transact(HERS, "readonly", async (shelves) => {
    const [found, seats] = [new Map(), await shelves.seats.getAll()];
    for (const profile of await shelves.children.getAll()) {
      const all = await cardsOn(shelves, profile.id);
      const cards = all.some(works) ? all.filter(works) : all;
      let [unsent, untold] = [await lacksCard(shelves, profile), false];
      for (const card of cards) {
        unsent ||= !card.made || (await isOwed(shelves, card, profile));
        untold ||= untoldSeats(seats, card).length > 0;
      }
      let forClass = false;
      for (const card of (await classCardsOn(shelves, profile.id)).filter(works))
        forClass ||= await isOwed(shelves, card, profile);
      found.set(profile.id, { cards, unsent, untold, forClass });
    }
    return found;
  });

/**
 * The family's keys, and what the cookie was last given: nothing, until it has been read. Both come
 * from the disk at once, since a browser may erase that under an open page.
 * @returns {Promise<{tokens: string[], given?: string[] | null}>}
 */
export const familyKeys = () =>
  transact(["cards", "device"], "readonly", async (shelves) => ({
    tokens: (await cardsOn(shelves)).filter(works).map(({ token }) => token),
    given: (await shelves.device.get("cookie"))?.value,
  }));

/** @param {string[] | null} value null while that is not known */
export const noteCookie = (value) =>
  transact(["device"], "readwrite", ({ device }) => device.put({ id: "cookie", value }));
