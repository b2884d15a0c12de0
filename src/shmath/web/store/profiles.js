// The children who play on this device, and the games of each.
import { dayOf } from "../lib/days.js";
import { randomKey } from "../lib/ids.js";
import { recall, recallAll, remember } from "./memory.js";

export const MOST_PROFILES = 12;
const KEPT_FINISHED = 30; // games of one child
export const DEFAULTS = {
  name: "",
  picture: "star",
  language: "",
  aloud: false,
  rules: "standard",
  tables: /** @type {number[]} */ ([]),
  division: false,
  hints: false,
  partner: "",
  partnerId: "",
  partnerLanguage: "",
  partnerHints: false,
  tutor: false,
  tries: false,
  dots: false,
  pace: "1300",
  sound: true,
  learned: false,
  level: "1",
  operators: /** @type {Operator[]} */ (["+", "-", "*", "/"]),
  clock: false,
  seconds: "6",
  /** By rule set, how many characters a parent has opened on the map. */
  opened: /** @type {Record<string, number>} */ ({}),
};

/** @typedef {typeof DEFAULTS} Choices @typedef {Choices & {id: string, at: number}} Profile */

/** The oldest first. @returns {Profile[]} */
export const profiles = () =>
  recallAll("profile")
    .reverse()
    .map((kept) => ({ ...DEFAULTS, ...kept }));

/** @param {Partial<Profile>} given */
export function addProfile(given = {}) {
  const profile = { id: randomKey(), ...given, at: Date.now() };
  remember(`profile.${profile.id}`, profile);
  return profile.id;
}

/** @param {string} id @param {Partial<Choices>} change */
export function keepProfile(id, change) {
  const kept = remember(`profile.${id}`, { ...recall(`profile.${id}`, {}), ...change });
  dispatchEvent(new Event("choices"));
  return kept;
}

// Each tab has its own child. The window's name holds it, even where storage is blocked.
export const hasChosen = () =>
  profiles().length < 2 || profiles().some(({ id }) => id === window.name);

/** @param {string} id */
export function choose(id) {
  window.name = id;
  remember("playing", id);
  dispatchEvent(new Event("choices"));
}

/** @returns {Profile} */
export function playing() {
  const kept =
    recall(`profile.${window.name}`, null) ??
    recall(`profile.${recall("playing", "")}`, null) ??
    profiles()[0];
  return { ...DEFAULTS, ...(kept ?? recall(`profile.${addProfile()}`, {})), ...lent };
}

/** @type {Partial<Choices>} */
let lent = {};

/**
 * While another child shares the screen, some of their choices hold. None is stored.
 * @param {Partial<Choices>} choices
 */
export function lend(choices) {
  lent = choices;
  dispatchEvent(new Event("choices"));
}

/** @param {string} id */
export function removeProfile(id) {
  for (const game of gamesOf(id)) leaveGame(game, id);
  remember(`diary.${id}`, null);
  remember(`profile.${id}`, null);
}

/** @param {string} id @returns {KeptGame | null} */
export const keptGame = (id) => recall(`game.${id}`, null);

/** By side. A game from before there were profiles is the first child's. @param {KeptGame} game */
export const childrenOf = (game) => game.children ?? [profiles()[0]?.id];

/** @returns {KeptGame[]} */
export const gamesOf = (child = playing().id) =>
  recallAll("game").filter((game) => childrenOf(game).includes(child));

/** @param {KeptGame} game @param {string} child */
function leaveGame(game, child) {
  const children = childrenOf(game).map((each) => (each === child ? "" : each));
  remember(`game.${game.id}`, children.some(Boolean) ? { ...game, children } : null);
}

/** @param {string} id @param {Partial<KeptGame>} news */
export function keepGame(id, news) {
  const old = keptGame(id) ?? { children: [playing().id], at: Date.now() };
  const game = /** @type {KeptGame} */ ({
    day: dayOf(old.at),
    ...old,
    ...news,
    id,
    at: Date.now(),
  });
  remember(`game.${id}`, game);
  for (const child of news.over ? childrenOf(game).filter(Boolean) : []) {
    for (const each of gamesOf(child)
      .filter(({ over }) => over)
      .slice(KEPT_FINISHED))
      leaveGame(each, child);
  }
}

/**
 * What a browser stored before there were profiles goes to the first one. Its facts had no dates.
 */
function adoptOldKeys() {
  const old = ["choices", "practice", "sound", "learned", "facts"];
  if (old.every((key) => recall(key, null) === null)) return;
  const id = profiles()[0]?.id ?? addProfile();
  const facts = Object.entries(
    /** @type {Record<string, {streak: number, missed: boolean}>} */ (recall("facts", {})),
  );
  const missed = facts.filter(([, each]) => each.missed && each.streak < 3).map(([key]) => key);
  const known = facts.flatMap(([key, { streak }]) => Array(Math.min(streak, 20)).fill(key));
  const diary = [
    ...recall(`diary.${id}`, []),
    { id: randomKey(), day: dayOf(), kind: "earlier", known, missed },
  ];
  const switches = ["sound", "learned"]
    .map((key) => [key, recall(key, null)])
    .filter(([, on]) => on !== null);
  if (
    !keepProfile(id, {
      ...recall("practice", {}),
      ...recall("choices", {}),
      ...Object.fromEntries(switches),
    })
  )
    return;
  if (!facts.length || remember(`diary.${id}`, diary)) for (const key of old) remember(key, null);
}

adoptOldKeys();
