// The children who play on this device, and which of them is at this tab.
import { build } from "../lib/build.js";
import { randomKey } from "../lib/ids.js";
import { rangeOf } from "./database.js";
import { DIARY, eraseDiary } from "./diary.js";
import { allKept, change, recall, refresh, remember, tell, write } from "./kept.js";
import { leave } from "./seats.js";

export const MOST_PROFILES = 12;
/** Who she is and what she works on. Only `editProfile` changes these. */
const PROGRAMME = {
  name: "",
  picture: "star",
  rules: /** @type {Rules} */ ("standard"),
  tables: /** @type {number[]} */ ([]),
  /** Whether her answers are timed, silently. */
  timed: true,
  /** The text of her task for the term. */
  task: "",
  /** The id of the last one that a class's card brought. The card itself does not travel. */
  cardTask: "",
};
/** What any screen may remember for her. */
const CHOICES = {
  /** What she has chosen of the things that points open, and the newest that she has seen. */
  wears: "plain",
  back: "plain",
  cloth: "plain",
  seenThing: "",
  language: "",
  aloud: false,
  division: false,
  hints: true,
  /** What she typed for a game with somebody, while her profile has no name. */
  goesBy: "",
  partner: "",
  partnerId: "",
  /** The names of those with no profile whom she plays, the latest first. */
  guests: /** @type {string[]} */ ([]),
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
  /** What her hand-ins have carried: see `whoOf`, and her name as her teacher knows it. */
  who: "",
  signs: "",
  /** Her ids on other devices, from the files that were joined to this profile. */
  aliases: /** @type {string[]} */ ([]),
};
export const DEFAULTS = { ...PROGRAMME, ...CHOICES };

/** @typedef {keyof typeof CHOICES} Choice */
/** @typedef {Partial<typeof CHOICES & Record<keyof typeof PROGRAMME, never>>} Choices */
/** @typedef {typeof DEFAULTS} Settings */
/**
 * Where she is kept. Until a profile from a file or an earlier release is asked, nothing is sent.
 * @typedef {"server" | "device"} Keep
 */
/**
 * A visitor is a pupil at a device that is not hers. She is none of its family.
 * @typedef {Settings & {id: string, at: number, keep?: Keep, visitor?: boolean}} Profile
 */

/** A new child is kept on the server, if there is one. @returns {Omit<Profile, keyof Settings>} */
export const newChild = () => ({
  id: randomKey(),
  at: Date.now(),
  ...((!build || build.server) && { keep: "server" }),
});

/** @type {Choices} */
let lent = {};
/** A child who is being added, and is not stored yet. @type {Profile | null} */
let newcomer = null;

/** With the visitors who are out of sight. The oldest first. @returns {Profile[]} */
export const everybody = () =>
  allKept("children")
    .reverse()
    .map((profile) => ({ ...DEFAULTS, ...profile }));

/** @param {{visitor?: boolean}} child */
export const isFamily = ({ visitor }) => !visitor;

/** Whose visit it is, in every tab, and when she last touched the device. */
export const visit = () => recall("visit", { child: "", at: 0 });

export const visiting = () => everybody().find(({ id }) => id === visit().child);

/** Those whom a screen may show. During a visit, she is the only one. */
export function profiles() {
  const visitor = visiting();
  return visitor ? [visitor] : everybody().filter(isFamily);
}

/** She may be the newcomer. @param {string} id @returns {Profile | undefined} */
export const profileOf = (id) =>
  [newcomer, ...everybody()].find((it) => it?.id === id) ?? undefined;

/**
 * What a teacher knows her hand-ins by. It comes from her random id, so that a file that was saved
 * before her first hand-in gives the same one.
 * @param {{id: string, who?: string}} profile
 */
export const whoOf = ({ id, who }) => who || (id.length < 16 ? randomKey() : id).slice(0, 16);

// Each tab has its own child. The window's name holds it, even where storage is blocked.
export const hasChosen = () => Boolean(newcomer || visiting() || shown(window.name));

/** @param {string} id */
const shown = (id) => profiles().find((child) => child.id === id);

/** @param {string} id nobody, to have the tab ask again */
export function choose(id) {
  window.name = id;
  if (visit().child) remember("visit", null);
  if (id) remember("playing", id);
  else tell();
}

/** Until a child is chosen, the page keeps the language of the last one. @returns {Profile} */
export function playing() {
  const own = newcomer ?? shown(window.name) ?? shown(recall("playing", ""));
  return { ...DEFAULTS, ...(own ?? profiles()[0]), ...lent };
}

/**
 * These hold while one screen is shown, as for another child who shares it. None is stored.
 * @param {Choices} choices
 */
export function lend(choices) {
  lent = onlyChoices(choices);
  tell();
}

/** @param {Choices} choices */
function onlyChoices(choices) {
  const stray = Object.keys(choices).find((key) => !(key in CHOICES));
  if (stray) throw new TypeError(`Only her profile page or her teacher's task changes "${stray}"`);
  return choices;
}

/**
 * Every change to a stored profile is made here, and so is each profile that arrives.
 * @param {Partial<Profile> | undefined} old
 * @param {Partial<Profile>} news
 */
const revised = (old, news) => ({ ...old, ...news });

/**
 * For what comes from a file or an earlier release, within the transaction that brings it.
 * @param {import("./database.js").Shelves} shelves
 * @param {Partial<Profile> & {id: string}} news
 */
export async function shelveProfile({ children }, news) {
  await children.put(revised(await children.get(news.id), news));
}

/** @param {Partial<Settings> | null} settings null gives up on her */
export function welcome(settings) {
  newcomer = settings && { ...DEFAULTS, ...settings, ...newChild() };
  tell();
}

/** @param {string} id @param {Keep} keep @returns {boolean} whether she is the newcomer */
export function placeNewcomer(id, keep) {
  if (newcomer?.id !== id) return false;
  newcomer.keep = keep;
  tell();
  return true;
}

/** A child of the family, of whom nothing is known yet. Answers her id. */
export async function addProfile() {
  const child = { ...newChild(), language: playing().language };
  await change("children", child.id, (old) => old ?? child);
  return child.id;
}

export async function admitNewcomer() {
  const child = newcomer;
  if (!child) return;
  newcomer = null;
  window.name = child.id;
  await change("children", child.id, (old) => old ?? revised(undefined, child));
  choose(child.id);
}

/**
 * For her profile page and her teacher's task. ESLint lets nothing else import it.
 * @param {Partial<Settings>} news
 */
export async function editProfile(news) {
  if (!newcomer) return change("children", playing().id, (old) => old && revised(old, news));
  Object.assign(newcomer, news);
  tell();
}

/** @param {Choices} choices */
export const keepChoices = (choices) => editProfile(onlyChoices(choices));

/**
 * A device always has a child, so that nobody must make a profile to play.
 * @param {import("./database.js").Shelves} shelves
 */
export async function haveSomebody(shelves) {
  if ((await shelves.children.getAll()).some(isFamily)) return;
  await shelveProfile(shelves, newChild());
}

/**
 * That first child makes way for those who arrive, unless she has a name or has played.
 * @param {import("./database.js").Shelves} shelves
 */
export async function makeWay({ children, diary, attempts, seats, classes }) {
  const [only, other] = (await children.getAll()).filter(isFamily);
  if (!only || other || only.name) return;
  const range = rangeOf(only.id);
  const traces = await Promise.all([
    diary.getAll(range, 1),
    attempts.getAll(range, 1),
    seats.getAll().then((all) => all.filter((seat) => seat.children.includes(only.id))),
  ]);
  const joined = (await classes.getAll()).some(({ child }) => child === only.id);
  if (!traces.flat().length && !joined) await children.delete(only.id);
}

/**
 * With everything of hers. A game that she shared stays for the other child.
 * @param {string} child
 * @param {(shelves: import("./database.js").Shelves) => Promise<boolean>} [mustStay]
 */
export async function removeProfile(child, mustStay) {
  /** @type {import("./database.js").ShelfName[]} */
  const names = [...DIARY, "children", "attempts", "seats", "games", "classes", "device"];
  const removed = await write(names, async (shelves) => {
    if (await mustStay?.(shelves)) return false;
    await shelves.children.delete(child);
    await eraseDiary(shelves, child);
    await shelves.attempts.delete(rangeOf(child));
    for (const seat of await shelves.seats.getAll()) await leave(shelves, seat, child);
    for (const key of await shelves.classes.getAll()) {
      if (key.child === child) await shelves.classes.delete(key.id);
    }
    await haveSomebody(shelves);
    return true;
  });
  if (removed) await refresh();
}
