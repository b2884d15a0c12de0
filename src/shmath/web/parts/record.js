// What a child has done, day by day. It stays on the device.
import { insist } from "../lib/api.js";
import { dayOf, daysSince } from "../lib/days.js";
import { recall, remember } from "../store/memory.js";
import { childrenOf, keptGame, playing } from "../store/profiles.js";

export const MOST_ENTRIES = 10_000;
const DAYS_SENT = 16; // for each fact, as learning/mastery.py reads no more
const PATIENCE = 3; // losses in a row, before Today offers an easier character

/** The oldest first. @returns {Entry[]} */
export const diary = (child = playing().id) => recall(`diary.${child}`, []);

/** While a pupil is on a class's shared device, what they do is not its owner's. */
export const visitor = { here: false };

/**
 * Adds an entry, or brings it up to date.
 * @param {Pick<Entry, "id" | "kind"> & Partial<Entry>} entry
 */
export function note(entry, child = playing().id) {
  if (visitor.here) return;
  const all = diary(child);
  const old = all.find(({ id }) => id === entry.id);
  if (old) Object.assign(old, entry);
  else all.push({ day: dayOf(), known: [], missed: [], ...entry });
  remember(`diary.${child}`, all.slice(-MOST_ENTRIES));
}

/** @param {[string, boolean][]} met */
export const sorted = (met) => ({
  known: met.filter(([, knew]) => knew).map(([key]) => key),
  missed: met.filter(([, knew]) => !knew).map(([key]) => key),
});

/**
 * Credits each child at the table. A result can be opened many times, and counts once.
 * @param {TableView} game
 */
export function noteGame({ id, result, rules, seats, players, points, opponent }) {
  if (
    !result ||
    opponent === "guide" ||
    recall("counted", /** @type {string[]} */ ([])).includes(id)
  )
    return;
  const kept = keptGame(id);
  for (const seat of seats) {
    const child = (kept ? childrenOf(kept) : [playing().id])[
      seats.length > 1 ? (players[seat]?.side ?? 0) : 0
    ];
    const [won, met] = [result.winner === seat, sorted(result.facts_of[seat])];
    if (!recall(`profile.${child}`, null) || diary(child).some((entry) => entry.id === id))
      continue;
    note(
      {
        id,
        kind: "game",
        ...met,
        rules,
        against: opponent,
        won,
        earned: won && result.earned,
        done: !result.resigned,
        points: points[seat].total,
      },
      child,
    );
  }
}

/**
 * Asks where the child stands. Only facts and gaps in days are sent: no name, and no date.
 * @returns {Promise<StandingsView>}
 */
export function standings() {
  /** @type {Record<string, {known: number[], missed: number[]}>} */
  const facts = {};
  for (const entry of diary().sort((a, b) => b.day.localeCompare(a.day))) {
    const ago = daysSince(entry.day);
    for (const how of /** @type {const} */ (["known", "missed"])) {
      for (const key of entry[how]) {
        const days = (facts[key] ??= { known: [], missed: [] })[how];
        if (days.length < DAYS_SENT && !days.includes(ago)) days.push(ago);
      }
    }
  }
  const { rules, tables } = playing();
  return insist("POST", "practice/progress", { body: { facts, rules, tables } });
}

/** @param {Entry[]} entries */
export const daysPlayed = (entries) =>
  new Set(entries.filter(({ kind }) => kind !== "earlier").map(({ day }) => day));

/** @param {Entry[]} entries */
export const pointsOf = (entries) => entries.reduce((sum, { points = 0 }) => sum + points, 0);

/**
 * The characters of one rule set. `next` is the one to play.
 * @param {string[]} characters
 * @param {string} rules
 */
export function ladder(characters, rules, entries = diary()) {
  const games = entries.filter((entry) => entry.rules === rules && entry.done);
  const beaten = characters.map((bot) =>
    games.some(({ against, earned }) => against === bot && earned),
  );
  const top = Math.min(characters.length - 1, beaten.lastIndexOf(true) + 1);
  const losing =
    games.slice(-PATIENCE).filter(({ against, won }) => against === characters[top] && !won)
      .length === PATIENCE;
  return {
    steps: characters.map((bot, n) => ({
      bot,
      beaten: beaten[n],
      open: n <= top || n < playing().opened[rules],
    })),
    next: characters[losing && top ? top - 1 : top],
  };
}
