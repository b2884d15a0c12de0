// A profile as a file. It is read here, so that it never leaves the device.
import { dayOf } from "../lib/days.js";
import { Refusal } from "../lib/refusal.js";
import { DEFAULTS, MOST_PROFILES, makeWay, profiles, shelveProfile, whoOf } from "./children.js";
import { DIARY, joinRows, rowFromEntry, rowsOf } from "./diary.js";
import { askToKeep, refresh, write } from "./kept.js";
import { arrayOf, like, oneOf, shaped } from "./shapes.js";

const [KIND, FORMAT, MOST_MEGABYTES] = ["shmath profile", 2, 40];
const ACTIVITIES = ["sitting", "game", "puzzles", "facts", "tables", "check", "daily", "earlier"];

/** @typedef {{profile: import("./children.js").Profile, diary: Row[], games: KeptGame[]}} Saved */
/** @typedef {import("./shapes.js").Test} Test */

/**
 * @param {import("./children.js").Profile} child
 * @param {object[]} games finished ones, each with its record
 */
export async function writeProfile({ at: _, ...profile }, games) {
  const diary = (await rowsOf(profile.id)).map(({ child: _, ...row }) => row);
  const saved = { kind: KIND, format: FORMAT, profile, diary, games };
  return new Blob([JSON.stringify(saved)], { type: "application/json" });
}

/** @param {string[]} ruleSets @param {string[]} pictures */
function wholeFile(ruleSets, pictures) {
  const id = like(/^[\w/-]{1,80}$/);
  const words = like(/^.{0,100}$/su);
  const name = like(/^.{0,40}$/su);
  const flag = oneOf([true, false]);
  const rules = oneOf(ruleSets);
  const facts = arrayOf(like(/^\d{1,3}[-+*/]\d{1,2}$/));
  /** @type {Test} */
  const count = (value) => Number.isSafeInteger(value) && value >= 0;
  // Whatever a wrong clock wrote is read back. Python decides which days to believe.
  /** @type {Test} */
  const day = (value) => like(/^\d{4}-\d\d-\d\d$/)(value) && !Number.isNaN(Date.parse(value));
  /** @type {Test} */
  const time = (value) => Number.isSafeInteger(value) && !Number.isNaN(new Date(value).getTime());
  const tables = arrayOf((table) => count(table) && table >= 2 && table <= 13, 12);
  const plain = Object.entries(DEFAULTS).map(([key, value]) => [
    key,
    typeof value === "boolean" ? flag : words,
  ]);
  const profile = shaped(
    { id },
    {
      ...Object.fromEntries(plain),
      name,
      partner: name,
      signs: name,
      who: like(/^([\w/-]{8,32})?$/),
      task: like(/^[\w.-]{0,1000}$/),
      rules,
      picture: oneOf(pictures),
      level: like(/^[123]$/),
      pace: like(/^[0-4]?\d{1,3}$/),
      seconds: like(/^\d\d?$/),
      tables,
      operators: (value) => arrayOf(oneOf(DEFAULTS.operators), 4)(value) && value.length > 0,
      opened: shaped({}, Object.fromEntries(ruleSets.map((each) => [each, count]))),
      aliases: arrayOf(id, 100),
    },
  );
  const answer = shaped(
    { fact: (key) => facts([key]), said: (n) => n === null || count(n) },
    { ms: count, typing_ms: count, shown: flag },
  );
  const row = shaped(
    { id, day, kind: oneOf(ACTIVITIES) },
    {
      ...{ of: id, at: time, unordered: flag, known: facts, slow: facts, missed: facts },
      ...{
        topic: id,
        focus: facts,
        score: arrayOf(count, 2),
        answer,
        tables,
        ways: arrayOf(words),
      },
      carry: () => true, // Python checks it
      ...{ won: flag, done: flag, earned: flag, rules, against: id, points: count, seconds: count },
    },
  );
  const game = shaped(
    { id, at: time, title: words, record: like(/^shmath /) },
    { day, score: words },
  );
  return shaped(
    { profile, diary: arrayOf(row), games: arrayOf(game, 100) },
    { kind: words, format: oneOf([1, FORMAT]) },
  );
}

/** @param {string} code @param {Record<string, number>} [facts] */
const refusal = (code, facts) => new Refusal(422, { code, facts });

/**
 * @param {Blob} file
 * @param {string[]} ruleSets
 * @param {string[]} pictures
 * @returns {Promise<Saved>}
 */
export async function readProfile(file, ruleSets, pictures) {
  if (file.size > MOST_MEGABYTES * 1e6) throw refusal("large-profile", { most: MOST_MEGABYTES });
  const text = await file.text();
  if (!text.includes(`"${KIND}"`)) throw refusal("not-a-profile");
  const saved = await new Response(text).json().catch(() => null);
  if (saved?.format > FORMAT) throw refusal("newer-profile");
  if (!saved?.format || !wholeFile(ruleSets, pictures)(saved)) throw refusal("damaged-profile");
  return saved.format === 1 ? { ...saved, diary: saved.diary.map(rowFromEntry) } : saved;
}

/** @param {{id: string, aliases?: string[]}} profile */
const idsOf = ({ id, aliases = [] }) => [id, ...aliases];

/** The child here whom the file is known to be about. @param {Saved} saved */
export const ownerOf = ({ profile }) =>
  profiles().find((child) => idsOf(child).some((id) => idsOf(profile).includes(id)));

/**
 * Joins a file to a child's profile, or adds it as a new one. All of it, or nothing.
 * @param {Saved} saved
 * @param {string} child
 */
export async function joinProfile(saved, child) {
  askToKeep();
  await write([...DIARY, "children", "attempts", "seats", "classes"], async (shelves) => {
    const here = await shelves.children.get(child);
    if (!here) await makeWay(shelves);
    if (!here && (await shelves.children.getAll()).length >= MOST_PROFILES) {
      throw refusal("many-profiles", { most: MOST_PROFILES });
    }
    const ids = new Set([...idsOf(saved.profile), ...(here?.aliases ?? [])]);
    const aliases = [...ids].filter((id) => id !== child);
    const { signs, task } = { ...DEFAULTS, ...saved.profile };
    // What she has handed in under here stays. Otherwise the file says who she is.
    const homework = {
      who: here?.who || whoOf(saved.profile),
      signs: here?.signs || signs,
      task: here?.task || task,
    };
    const profile = { ...saved.profile, at: Date.now(), ...here, ...homework, aliases };
    await shelveProfile(shelves, profile);
    await joinRows(shelves, child, saved.diary);
    for (const game of saved.games) {
      const seat = (await shelves.seats.get(game.id)) ?? {
        day: dayOf(game.at),
        ...game,
        over: true,
        children: [],
      };
      if (!seat.children.includes(child))
        await shelves.seats.put({ ...seat, children: [...seat.children, child] });
    }
  });
  await refresh();
}
