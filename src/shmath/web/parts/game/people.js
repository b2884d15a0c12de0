// Who may sit at a table, and the id by which the other player's diary knows each of them.
import { idsOf } from "../../store/travelling.js";
import { choose, keepChoices, playing, profiles } from "../../store/children.js";
import { diaryOf } from "../diary.js";
import { ruleSet } from "../site.js";

/** @typedef {import("../../store/children.js").Profile} Profile */
/**
 * A profile, or a guest who has only a name. Her sums and hints may differ for one game.
 * @typedef {{child?: string, name: string, isNew?: boolean, rules?: Rules, hints?: boolean}} Person
 */

const GUEST = "guest"; // as `partnerId`
const MOST_GUESTS = 4;

/** FNV-1a, so that a diary and a friend get no name or id as it is. @param {string} text */
const digest = (text) =>
  [...new TextEncoder().encode(text)]
    .reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193) >>> 0, 0x811c9dc5)
    .toString(36);

/** @param {Profile} child @returns {Person} */
export const personOf = ({ id, name, goesBy }) => ({ child: id, name: name || goesBy });

/** @param {Person} person */
export const profileAt = ({ child }) => profiles().find(({ id }) => id === child);

/** @param {Person} person */
export const isUnnamed = (person) => (person.child ? !profileAt(person)?.name : person.isNew);

/** The profile that a device starts with may be anybody's. @param {Person} person */
export function isChild(person) {
  const child = profileAt(person);
  return Boolean(child && (child.name || child.rules !== "standard" || profiles().length > 1));
}

/**
 * The same on every device. Any after the first are from before two copies of her were joined.
 * @param {Person} person
 */
export function idsAsRival(person) {
  const child = profileAt(person);
  if (!child || !isChild(person)) return [`g${digest(person.name.trim().toLowerCase())}`];
  const known = [child.who, ...idsOf(child).map((id) => id.slice(0, 16))].filter(Boolean);
  return [...new Set(known)].map((id) => `c${digest(id)}`);
}

/** @param {string} rival */
export const isChildsId = (rival) => rival.startsWith("c");

/** @param {Person} one @param {Person} other */
export const areSame = (one, other) =>
  one.child || other.child
    ? one.child === other.child
    : idsAsRival(one)[0] === idsAsRival(other)[0];

/** @param {Person[]} people */
const eachOnce = (people) =>
  people.filter((one, n) => people.findIndex((other) => areSame(one, other)) === n);

/** @param {string[]} names @returns {Person[]} */
const guestsCalled = (names) => eachOnce(names.filter(Boolean).map((name) => ({ name })));

/** The children, and then the guests whom any of them has played. */
export const familyAndGuests = () => [
  ...profiles().map(personOf),
  ...guestsCalled(profiles().flatMap(({ guests, partner }) => [...guests, partner])),
];

/** Whom she played last on one screen, or else a sibling. @returns {Person} */
export function lastPartner() {
  const { id, partnerId, partner } = playing();
  const siblings = profiles().filter((each) => each.id !== id);
  const wasGuest = partnerId === GUEST || (!partnerId && partner);
  const sibling = !wasGuest && (siblings.find((each) => each.id === partnerId) ?? siblings[0]);
  return sibling ? personOf(sibling) : { name: partner, isNew: !partner };
}

/** @param {Person} person */
export const asPartner = ({ child, name }) =>
  child ? { partnerId: child } : { partnerId: GUEST, partner: name.trim() };

/** The tab goes to a child who sits, and she remembers the others. @param {Person[]} people */
export function sitDown(people) {
  const sitting = people.flatMap(({ child }) => child ?? []);
  if (sitting.length && !sitting.includes(playing().id)) choose(sitting[0]);
  const partner = people.length > 1 && people.find(({ child }) => child !== playing().id);
  const names = people.filter(({ child }) => !child).map(({ name }) => name.trim());
  const guests = guestsCalled([...names, ...playing().guests]).slice(0, MOST_GUESTS);
  const unnamed = people.find((each) => each.child && isUnnamed(each));
  return keepChoices({
    ...(unnamed && { goesBy: unnamed.name.trim() }),
    ...(partner && asPartner(partner)),
    guests: guests.map(({ name }) => name),
  });
}

/** Her tables go with her own rule set. @param {Person} person */
export function sumsOf(person) {
  const child = profileAt(person);
  const rules = person.rules ?? child?.rules ?? "standard";
  const usual = rules === child?.rules;
  return { rules, usual, tables: usual && ruleSet(rules).says_product ? child.tables : [] };
}

/** @param {Person} person */
export const hintsOf = (person) =>
  person.hints ?? profileAt(person)?.hints ?? playing().partnerHints;

/** A game does not wait for a diary that cannot be read. @param {Person} person */
export async function diaryAt(person) {
  const child = profileAt(person);
  return child && diaryOf({ ...child, rules: sumsOf(person).rules }).catch(() => undefined);
}

/** With whoever has those ids, the latest last. @param {DiaryView} diary @param {string[]} ids */
export const rivalriesOf = ({ rivals }, ids) =>
  rivals.filter(({ id }) => ids.includes(id)).reverse();

/** @param {DiaryView | undefined} diary @param {string[]} ids */
export const marginsOf = (diary, ids) =>
  diary
    ? rivalriesOf(diary, ids)
        .flatMap(({ margins }) => margins)
        .slice(-20)
    : [];

/**
 * What the table is told of her.
 * @param {Person} person
 * @param {{byLink: boolean, ownSums: boolean, diary?: DiaryView}} game
 */
export function sitterOf(person, { byLink, ownSums, diary }) {
  const { rules, usual, tables } = sumsOf(person);
  const anybody = byLink && !isChild(person);
  return {
    name: person.name,
    hints: hintsOf(person),
    rival: anybody && !person.name.trim() ? "" : idsAsRival(person)[0],
    ...(ownSums && { rules, tables, focus: usual && !anybody ? diary?.today.focus : [] }),
  };
}
