// Reading a diary of any length. Python sums up its older rows once, and is then sent only today's.
import { insist } from "../lib/api.js";
import { dayOf, daysAgo, daysBetween } from "../lib/days.js";
import { rowsOf } from "../store/diary.js";
import { forgetSummaries, keepSummary, summaryOf } from "../store/summaries.js";

/** @typedef {import("../store/summaries.js").SoFar} SoFar */

const PAGE = 4000; // rows in one call
const LATE = 14; // days after which a row may well still come from another device

/**
 * As Python reads them, with no date. Only a sitting needs to say which activity it is.
 * @param {Row[]} rows @param {string} today
 */
export const activitiesOf = (rows, today) =>
  rows.map(({ child, at, topic, carry, id, of = id, day, ...what }) => ({
    ...what,
    ...(what.kind === "sitting" && { of }),
    ago: daysBetween(day, today),
  }));

/** @param {SoFar} soFar @param {Row[]} rows @param {string} today */
const bodyOf = ({ summary, day }, rows, today) => ({
  summary,
  summary_ago: day ? daysBetween(day, today) : 0,
  activities: activitiesOf(rows, today),
});

/** @param {SoFar} soFar @param {Row[]} rows @param {string} today */
const carryAfter = ({ carry }, rows, today) =>
  rows.filter((row) => row.carry && row.day <= today).pop()?.carry ?? carry;

/** @param {SoFar} soFar @param {Row[]} rows @param {string} today @returns {Promise<SoFar>} */
async function withRows(soFar, rows, today) {
  if (!rows.length) return soFar;
  const { summary } = await insist("POST", "diary/summary", { body: bodyOf(soFar, rows, today) });
  return { ...soFar, summary, day: today, carry: carryAfter(soFar, rows, today) };
}

/**
 * Sums up those days' rows, all but the last page.
 * @param {string} child @param {SoFar} soFar @param {{from: string, until?: string}} days
 * @param {string} today
 * @returns {Promise<[SoFar, Row[]]>}
 */
async function leafThrough(child, soFar, days, today) {
  let rows = await rowsOf(child, { ...days, most: PAGE });
  while (rows.length === PAGE) {
    const next = await rowsOf(child, { ...days, after: rows[PAGE - 1], most: PAGE });
    if (!next.length) break;
    [soFar, rows] = [await withRows(soFar, rows, today), next];
  }
  return [soFar, rows];
}

/**
 * A second, older one is kept, so that a row from another device does not cost her whole history.
 * @param {string} child @param {string} today
 */
async function untilToday(child, today) {
  const spare = `${daysAgo(LATE).slice(0, 8)}01`;
  let soFar = await summaryOf(child, today, today);
  for (const until of soFar.until === today ? [] : [spare, today]) {
    soFar = await summaryOf(child, until, today);
    if (soFar.until === until) continue;
    soFar = await keepSummary(child, until, spare, async () => {
      const before = await summaryOf(child, until, today); // which a row may have outdated since
      const pages = await leafThrough(child, before, { from: before.until, until }, today);
      return { day: today, ...(await withRows(...pages, today)), until };
    });
  }
  return soFar;
}

/**
 * Makes a call about her whole diary.
 * @template T
 * @param {string} child
 * @param {(body: ReturnType<typeof bodyOf>, carry?: object) => Promise<T>} ask
 * @param {string} [without] an activity of today's
 * @returns {Promise<T>}
 */
export async function aboutDiary(child, ask, without, again = true) {
  const [today, tomorrow] = [dayOf(), daysAgo(-1)];
  try {
    const past = await untilToday(child, today);
    // A clock that was ahead left these. They keep their points.
    const ahead = await withRows(
      ...(await leafThrough(child, past, { from: tomorrow }, today)),
      today,
    );
    const [soFar, all] = await leafThrough(child, ahead, { from: today, until: tomorrow }, today);
    const rows = all.filter((row) => (row.of ?? row.id) !== without);
    return await ask(bodyOf(soFar, rows, today), carryAfter(soFar, rows, today));
  } catch (error) {
    // Another release made the summary.
    if (!again || !/^summary/.test(/** @type {any} */ (error).facts?.field)) throw error;
    await forgetSummaries(child);
    return aboutDiary(child, ask, without, false);
  }
}

/** What her last finished sitting handed on. @param {string} child */
export const carryOf = (child) =>
  aboutDiary(child, async (_, carry) => carry).catch(() => undefined);
