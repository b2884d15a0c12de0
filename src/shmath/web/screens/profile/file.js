// A profile as a file. It is read here, so that it never leaves the device.
import { Refusal, call } from "../../lib/api.js";
import { PICTURES } from "../../parts/picture.js";
import { MOST_ENTRIES, diary } from "../../parts/record.js";
import { RULE_SETS } from "../../parts/rule-sets.js";
import { remember } from "../../store/memory.js";
import {
  DEFAULTS,
  MOST_PROFILES,
  addProfile,
  childrenOf,
  gamesOf,
  keptGame,
  playing,
  profiles,
} from "../../store/profiles.js";

const [KIND, FORMAT, MOST_MEGABYTES] = ["shmath profile", 1, 4];

/** Finished games go as records. Tokens and unfinished games stay behind. */
export async function writeProfile() {
  const { at, ...profile } = playing();
  const games = [];
  for (const { id, token, day, at, title, score, record } of gamesOf().filter(
    (game) => game.over && game.title,
  )) {
    const fetched =
      record ??
      (await call("GET", `games/${id}/record`, { token }).then(
        (file) => file.text(),
        (error) => (error.status === 404 ? null : Promise.reject(error)),
      ));
    if (fetched) games.push({ id, day, at, title, score, record: fetched });
  }
  return new Blob(
    [JSON.stringify({ kind: KIND, format: FORMAT, profile, diary: diary(), games })],
    { type: "application/json" },
  );
}

/** @typedef {(value: any) => boolean} Test */
/** @type {(pattern: RegExp) => Test} */
const like = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {(allowed: unknown[]) => Test} */
const oneOf = (allowed) => (value) => allowed.includes(value);
/** @type {(test: Test, most: number) => Test} */
const listOf = (test, most) => (value) =>
  Array.isArray(value) && value.length <= most && value.every(test);
/** @type {(needed: Record<string, Test>, optional: Record<string, Test>) => Test} */
const shaped = (needed, optional) => (value) =>
  value?.constructor === Object &&
  Object.keys(needed).every((key) => key in value) &&
  Object.keys(value).every((key) =>
    new Map(Object.entries({ ...needed, ...optional })).get(key)?.(value[key]),
  );

const [id, words, flag, rules] = [
  like(/^[\w-]{1,64}$/),
  like(/^.{0,100}$/u),
  oneOf([true, false]),
  oneOf(RULE_SETS),
];
/** @type {Test} */
const count = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Test} */
const day = (value) => like(/^\d{4}-\d\d-\d\d$/)(value) && Date.parse(value) > 0;
const facts = listOf(like(/^\d{1,3}[-+*/]\d{1,2}$/), 10_000);
const name = like(/^.{0,40}$/u);
const isProfile = shaped(
  { id },
  {
    ...Object.fromEntries(
      Object.entries(DEFAULTS).map(([key, value]) => [
        key,
        typeof value === "boolean" ? flag : words,
      ]),
    ),
    name,
    partner: name,
    rules,
    picture: oneOf(Object.keys(PICTURES)),
    level: like(/^[123]$/),
    pace: like(/^[0-4]?\d{1,3}$/),
    seconds: like(/^\d\d?$/),
    tables: listOf((table) => count(table) && table >= 2 && table <= 13, 12),
    operators: (value) => listOf(oneOf(DEFAULTS.operators), 4)(value) && value.length > 0,
    opened: shaped({}, Object.fromEntries(RULE_SETS.map((each) => [each, count]))),
  },
);
const isEntry = shaped(
  {
    id,
    day,
    kind: oneOf(["game", "puzzles", "facts", "tables", "check", "daily", "earlier"]),
    known: facts,
    missed: facts,
  },
  { won: flag, done: flag, earned: flag, rules, against: id, points: count, seconds: count },
);
const isGame = shaped(
  { id, at: (at) => count(at) && at < 1e13, title: words, record: like(/^shmath /) },
  { day, score: words },
);
const isWhole = shaped(
  { profile: isProfile, diary: listOf(isEntry, MOST_ENTRIES), games: listOf(isGame, 100) },
  { kind: words, format: count },
);

/** @param {string} code @param {Record<string, number>} [facts] */
const refusal = (code, facts) => new Refusal(422, { code, facts });

/** @param {Blob} file */
async function read(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw refusal("large-profile", { most: MOST_MEGABYTES });
  const text = await file.text();
  if (!text.includes(`"${KIND}"`)) throw refusal("not-a-profile");
  const saved = await new Response(text).json().catch(() => null);
  if (saved?.format > FORMAT) throw refusal("newer-profile");
  if (saved?.format !== FORMAT || !isWhole(saved)) throw refusal("damaged-profile");
  return /** @type {{profile: import("../../store/profiles.js").Profile, diary: Entry[], games: KeptGame[]}} */ (
    saved
  );
}

/**
 * Joins a file to the same child's profile, or adds it. Answers the profile's id.
 * @param {Blob} file
 */
export async function openProfile(file) {
  const saved = await read(file);
  const [child, here] = [saved.profile.id, profiles()];
  const isNew = here.every((each) => each.id !== child);
  if (isNew && here.length >= MOST_PROFILES)
    throw refusal("many-profiles", { most: MOST_PROFILES });
  /** Of two copies of an entry, the one that got further wins. @param {Entry} entry */
  const progress = ({ known, missed, won, done }) =>
    known.length + missed.length + Number(won ?? 0) + Number(done ?? 0);
  const [before, entries] = [diary(child), /** @type {Map<string, Entry>} */ (new Map())];
  for (const entry of [...before, ...saved.diary])
    if (!entries.has(entry.id) || progress(entry) > progress(entries.get(entry.id) ?? entry))
      entries.set(entry.id, entry);
  if (
    !remember(
      `diary.${child}`,
      [...entries.values()].sort((a, b) => a.day.localeCompare(b.day)).slice(-MOST_ENTRIES),
    )
  ) {
    remember(`diary.${child}`, isNew ? null : before);
    throw refusal("storage-full");
  }
  if (isNew) addProfile(saved.profile);
  for (const game of saved.games) {
    const kept = keptGame(game.id);
    remember(`game.${game.id}`, {
      ...(kept ?? { ...game, over: true }),
      children:
        kept && childrenOf(kept).includes(child)
          ? childrenOf(kept)
          : [...(kept ? childrenOf(kept) : []), child],
    });
  }
  // On a new device, the profile that nobody has used makes way.
  if (
    isNew &&
    here.length === 1 &&
    !here[0].name &&
    !diary(here[0].id).length &&
    !gamesOf(here[0].id).length
  )
    remember(`profile.${here[0].id}`, null);
  return child;
}
