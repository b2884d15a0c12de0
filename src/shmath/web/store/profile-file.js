// The children of this device as a file. learning/profile_files.py reads it.
import { dayOf } from "../lib/days.js";
import { Refusal } from "../lib/refusal.js";
import { DEFAULTS, MOST_PROFILES, makeWay, profiles, shelveProfile, whoOf } from "./children.js";
import { DIARY, joinRows, rowsOf } from "./diary.js";
import { askToKeep, refresh, write } from "./kept.js";

const [KIND, FORMAT, MOST_GAMES] = ["shmath profile", 3, 100];
export const MOST_BYTES = 40e6;

/** @typedef {Partial<import("./children.js").Profile> & {id: string}} Profile */
/** @typedef {{profile: Profile, diary: Row[], games: KeptGame[]}} Saved */

/** Where she is kept is for each device to ask. @param {Profile} profile @returns {Profile} */
function carried(profile) {
  const own = Object.entries(profile).filter(([key]) => key in DEFAULTS);
  return { id: profile.id, ...Object.fromEntries(own) };
}

/**
 * Diaries that are too long for one file go into several, which join when they are opened.
 * @param {Saved[]} children @param {number} most bytes
 * @returns {Blob[]}
 */
function filesOf(children, most) {
  const text = JSON.stringify({ kind: KIND, format: FORMAT, children });
  const file = new Blob([text], { type: "application/json" });
  if (file.size <= most || children.every(({ diary }) => diary.length < 2)) return [file];
  /** @param {number} n @returns {(child: Saved) => Saved} */
  const half = (n) => (child) => {
    const size = Math.ceil(child.diary.length / 2);
    return { ...child, diary: child.diary.slice(n * size, (n + 1) * size) };
  };
  return [0, 1].flatMap((n) => filesOf(children.map(half(n)), most));
}

/** @param {{profile: Profile, games: any[]}[]} family with finished games, each with its record */
export async function writeFamily(family, most = MOST_BYTES) {
  const children = family.map(async ({ profile, games }) => ({
    profile: carried(profile),
    diary: (await rowsOf(profile.id)).map(({ child: _, ...row }) => row),
    games: games.slice(0, MOST_GAMES),
  }));
  return filesOf(await Promise.all(children), most);
}

/** @param {Profile} profile */
const idsOf = ({ id, aliases = [] }) => [id, ...aliases];

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").trim().toLowerCase();

/**
 * For each child of a file, her id here. A namesake may be the same child, who began on both
 * devices, unless she is another of the file's children.
 * @param {Saved[]} family
 * @param {(name: string) => boolean} isSame asks a person
 */
export function ownersOf(family, isSame) {
  const owners = family.map(({ profile }) =>
    profiles().find((child) => idsOf(child).some((id) => idsOf(profile).includes(id))),
  );
  for (const [n, { profile }] of family.entries()) {
    const name = folded(profile.name ?? "");
    owners[n] ??= profiles()
      .filter((child) => name && folded(child.name) === name)
      .find((child) => owners.every((owner) => owner?.id !== child.id) && isSame(child.name));
  }
  return family.map(({ profile }, n) => (owners[n] ?? profile).id);
}

/**
 * @param {import("./database.js").Shelves} shelves
 * @param {Saved} saved
 * @param {string} child
 * @param {number} at her place among the children, if she is new here
 */
async function joinChild(shelves, saved, child, at) {
  const here = await shelves.children.get(child);
  const ids = new Set([...idsOf(saved.profile), ...(here?.aliases ?? [])]);
  const aliases = [...ids].filter((id) => id !== child);
  const { signs, task } = { ...DEFAULTS, ...saved.profile };
  // What she has handed in under here stays. Otherwise the file says who she is.
  const homework = {
    who: here?.who || whoOf(saved.profile),
    signs: here?.signs || signs,
    task: here?.task || task,
  };
  await shelveProfile(shelves, { ...carried(saved.profile), at, ...here, ...homework, aliases });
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
}

/**
 * Joins each child of a file to her profile here, or adds her. All of them, or nothing.
 * @param {Saved[]} family
 * @param {string[]} owners
 */
export async function joinFamily(family, owners) {
  askToKeep();
  await write([...DIARY, "children", "attempts", "seats", "classes"], async (shelves) => {
    const idsHere = () => shelves.children.getAllKeys();
    if (!(await idsHere()).some((id) => owners.includes(id))) await makeWay(shelves);
    if (new Set([...(await idsHere()), ...owners]).size > MOST_PROFILES)
      throw new Refusal(422, { code: "many-profiles", facts: { most: MOST_PROFILES } });
    for (const [n, saved] of family.entries())
      await joinChild(shelves, saved, owners[n], Date.now() + n);
  });
  await refresh();
}
