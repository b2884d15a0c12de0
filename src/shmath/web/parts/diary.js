// The diary of the child at this tab. The page adds rows, and Python says what they come to.
import { insist } from "../lib/api.js";
import { dayOf } from "../lib/days.js";
import { randomKey } from "../lib/ids.js";
import { other } from "../lib/seats.js";
import { playing, profiles } from "../store/children.js";
import { addRows } from "../store/diary.js";
import { storage } from "../store/kept.js";
import { keptGame } from "../store/seats.js";
import { useRef } from "../vendor/hooks.js";
import { useAnswer } from "./hooks.js";
import { ruleSet } from "./site.js";
import { aboutDiary } from "./summing.js";

/** A name that was picked in a lesson does not say whose diary to write in. */
export const pickedName = { inUse: false };

/** @param {string} child @param {NewRow[]} rows */
export async function note(child, ...rows) {
  if (!pickedName.inUse) await addRows(child, rows);
}

/**
 * The id of a game's sum, which is the same wherever it is seen.
 * @param {string} of @param {number} n
 */
const numbered = (of, n) => ({ of, id: `${of}/${String(n).padStart(3, "0")}` });

/**
 * The id of an answer, which no other device can make. They sort in order.
 * @param {string} of @param {number} n
 */
export const within = (of, n) => ({ of, id: `${numbered(of, n).id}-${randomKey().slice(0, 12)}` });

/** Whose diary a seat writes in, if anybody's. @param {TableView} game @param {Seat} seat */
export function childAt({ id, opponent, seats, players }, seat) {
  const children = opponent === "guide" ? [] : (keptGame(id)?.children ?? [playing().id]);
  const child = children[seats.length > 1 ? (players[seat]?.side ?? 0) : 0];
  // A visitor may come upon a game of the device's owner, and its owner upon hers.
  return profiles().some((shown) => shown.id === child) ? child : undefined;
}

/**
 * So that a grown-up can show the same one.
 * @param {string | undefined} child @param {WayView} way @param {Pick<Row, "kind" | "rules">} where
 */
export function noteWay(child, { key }, where) {
  if (child) note(child, { id: randomKey(), ...where, ways: [key] });
}

/** Credits each child at the table with what she has said so far. @param {TableView} game */
export function noteGame(game) {
  const { id, result, players, seats, points, opponent, sums } = game;
  for (const seat of seats) {
    const child = childAt(game, seat);
    const rules = players[seat]?.rules;
    const kind = /** @type {const} */ ("game");
    /** @type {NewRow[]} */
    const rows = sums[seat].map(([fact, said, shows], n) => ({
      ...numbered(id, n),
      kind,
      rules,
      answer: { fact, said },
      ...(shows && { [shows]: [fact] }),
    }));
    if (result) {
      const rival = players[other(seat)]?.rival;
      const { task } = keptGame(id) ?? {};
      const { spotted, available } = result.arithmetic[seat];
      const homework = task && { task, score: [spotted, available] };
      rows.push({
        id,
        kind,
        rules,
        against: opponent,
        ...result.outcomes[seat],
        ...homework,
        ...(rival && { rival }),
        points: points[seat].total,
      });
    }
    if (child && rows.length) note(child, ...rows);
  }
}

/**
 * Only facts and gaps in days are sent: no name, and no date.
 * @param {import("../store/children.js").Profile} child
 * @param {string} [without] an activity of today's
 * @returns {Promise<DiaryView & {carry?: object}>}
 */
export function diaryOf({ id, rules, tables, opened }, without) {
  return aboutDiary(
    id,
    async (diary, carry) => ({
      ...(await insist("POST", "diary", { body: { ...diary, rules, tables, opened } })),
      carry,
    }),
    without,
  );
}

/** @param {string} [without] */
export const readDiary = (without) => diaryOf(playing(), without);

/** Read again on a new day, for another child, and when rows may have come from elsewhere. */
export function useDiary(read = () => readDiary()) {
  const { id, rules, tables, opened } = playing();
  const { answer, problem } = useAnswer(read, [
    JSON.stringify([rules, tables, opened]),
    storage.refreshed,
    id,
    dayOf(),
  ]);
  // The last reading stays while the next is made, so that the screen does not blink.
  const last = useRef(answer);
  last.current = answer ?? last.current;
  return { diary: problem ? undefined : last.current, problem };
}

/**
 * A damaged carry, from a file, costs only what it held.
 * @param {string} path
 * @param {object} body
 */
export const withCarry = (path, body) =>
  insist("POST", path, { body }).catch((error) => {
    if (!String(error.facts?.field).startsWith("carry")) throw error;
    return insist("POST", path, { body: { ...body, carry: null } });
  });

/** What she is working on, in one word. @param {{rules: Rules, tables: number[]}} child */
export const topicOf = ({ rules, tables }) =>
  [rules, ...(ruleSet(rules).says_product ? tables : [])].join("-");
