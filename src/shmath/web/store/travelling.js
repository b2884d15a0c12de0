// Which of a child's settings travel with a card, and whose value holds when two differ.
import { DEFAULTS, whoOf } from "./children.js";

/** @typedef {Record<string, any>} Fields */

const STAYING = ["sound", "pace", "partnerId", "aliases"];
const TRAVELLING = Object.keys(DEFAULTS).filter((key) => !STAYING.includes(key));
/** All that a class is told of a family's child. */
const FOR_A_CLASS = ["rules", "tables", "timed"];
/** A visitor has no other copy, so her class keeps these too. child_store.py drops any others. */
const FOR_A_VISITOR = ["back", "cloth", "opened", "operators", "picture", "wears"];
const MOST_ALIASES = 20;
/** @param {RegExp} pattern */
const like = (pattern) => (/** @type {unknown} */ value) =>
  typeof value === "string" && pattern.test(value);
const isId = like(/^[\w/-]{1,80}$/);
const isLanguage = like(/^([a-z]{2,3}(-\w+)*)?$/);
/** Python checks her programme. These mean something only to the page. @type {Fields} */
const FITS = {
  language: isLanguage,
  partnerLanguage: isLanguage,
  guests: (/** @type {unknown[]} */ all) => all.every(like(/^/)),
  level: like(/^[123]$/),
  seconds: like(/^\d\d?$/),
  operators: (/** @type {unknown[]} */ all) => all.length > 0,
  who: like(/^([\w/-]{8,32})?$/),
  task: like(/^[\w.-]*$/),
};

/** Those that go by this card. @param {Fields} profile @param {{school?: string}} card */
function goingBy({ visitor }, { school }) {
  if (!school) return TRAVELLING;
  return visitor ? [...FOR_A_CLASS, ...FOR_A_VISITOR] : FOR_A_CLASS;
}

/** @param {string} key @param {any} value */
const fits = (key, value) =>
  value?.constructor === /** @type {Fields} */ (DEFAULTS)[key].constructor &&
  (FITS[key]?.(value) ?? true);

/** @param {unknown} value */
const spelt = (value) =>
  JSON.stringify(value, value?.constructor === Object ? Object.keys(value).sort() : undefined);

/** @param {Fields} one @param {Fields} other @param {string} key */
function agree(one, other, key) {
  const usual = /** @type {Fields} */ (DEFAULTS)[key];
  return spelt(one[key] ?? usual) === spelt(other[key] ?? usual);
}

/** @param {Fields} fields @param {string[]} keys @returns {Fields} */
const pick = (fields, keys) => Object.fromEntries(keys.map((key) => [key, fields[key]]));

/** All that a profile, or a copy of it, is known by. @param {Fields} her @returns {string[]} */
export const idsOf = ({ id, aliases }) =>
  [id, ...(Array.isArray(aliases) ? aliases : [])].filter(isId);

/** Those of a copy's settings that this page can use. @param {Fields} theirs */
export const usable = (theirs) =>
  pick(
    theirs,
    TRAVELLING.filter((key) => fits(key, theirs[key])),
  );

/**
 * What this card's copy has still to be told. A copy that was made elsewhere is heard first.
 * @param {Fields} profile
 * @param {import("./cards.js").Card} card
 * @returns {Fields}
 */
export function changedSettings(profile, card) {
  const { agreed, unsure = [], refused = {} } = card;
  if (!agreed) return {};
  const keys = goingBy(profile, card).filter(
    (key) =>
      (unsure.includes(key) || !agree(profile, agreed, key)) &&
      !(key in refused && agree(profile, refused, key)),
  );
  // With none of her ids, nothing on a server links her class's copy to her family's.
  if (card.school) return pick({ ...DEFAULTS, ...profile }, keys);
  const id = agreed.id ?? profile.id;
  const ids = new Set([id, ...idsOf(agreed), ...idsOf(profile)]);
  const aliases = [...ids].slice(1, MOST_ALIASES + 1);
  return {
    ...pick({ ...DEFAULTS, ...profile }, keys),
    ...(!agreed.id && !refused.id && { id }),
    ...(aliases.some((each) => !idsOf(agreed).includes(each)) && !refused.aliases && { aliases }),
  };
}

/**
 * The reply holds, except where she has changed a field since, or the server has gone back in time.
 * @param {Fields} profile as it is now
 * @param {import("./cards.js").Card} card as it is now
 * @param {import("./cards.js").Parcel} parcel what was sent
 * @param {import("./cards.js").Reply} reply
 */
export function settle(profile, card, parcel, { settings, again }) {
  const shared = goingBy(profile, card).filter((key) => key in settings);
  const theirs = card.school ? pick(settings, shared) : settings;
  const good = usable(theirs);
  const unsure = (card.unsure ?? []).filter((key) => !(key in parcel.settings));
  const old = card.refused ?? {};
  const refused = pick(
    old,
    Object.keys(old).filter((key) => !TRAVELLING.includes(key) || agree(profile, old, key)),
  );
  const hers = [...unsure, ...Object.keys(refused)];
  const taken = Object.keys(again ? {} : good).filter(
    (key) =>
      !hers.includes(key) && agree(profile, parcel.profile, key) && !agree(profile, good, key),
  );
  /** @type {Fields} */
  const news = pick(good, taken);
  const ids = idsOf(theirs).slice(0, MOST_ALIASES + 1);
  const strange = ids.filter((id) => !idsOf(profile).includes(id));
  if (strange.length) news.aliases = [...(profile.aliases ?? []), ...strange];
  // Her hand-ins must say the same on every device, though her ids there differ.
  if (strange.includes(theirs.id) && !profile.who && !good.who) news.who = whoOf({ id: theirs.id });
  // A value that means nothing here may be a later release's, so it is left alone.
  const unusable = TRAVELLING.filter((key) => key in theirs && !(key in good));
  const id = "id" in theirs ? (ids[0] ?? profile.id) : undefined;
  const agreed = { ...pick(parcel.profile, unusable), ...good, id, aliases: ids };
  return { news, unsure, refused, agreed };
}
