// What Python made of a child's older rows. store/diary.js forgets one that a row outdates.
import { randomKey } from "../lib/ids.js";
import { rangeOf, transact } from "./database.js";

/**
 * @typedef {object} SoFar
 * @property {string} until it has her rows before this day
 * @property {string} [day] on which it was made
 * @property {object} [summary]
 * @property {object} [carry] what her last sitting handed on
 */

/** The `until` of what Today last showed (store/views.js), which every row outdates. */
export const AFTER_EVERY_DAY = "~";

/**
 * The newest that does not go past `until`, leaving out any that a wrong clock made.
 * @param {string} child @param {string} until @param {string} today
 * @returns {Promise<SoFar>}
 */
export async function summaryOf(child, until, today) {
  const kept = await transact(["summaries"], "readonly", ({ summaries }) =>
    summaries.getAll(rangeOf(child)),
  );
  const good = kept.filter((it) => !it.mark && it.until <= until && it.day <= today);
  return good.sort((a, b) => a.until.localeCompare(b.until)).pop() ?? { until: "" };
}

/**
 * Runs `make` and keeps its summary, unless an older row arrives meanwhile. The one that was kept
 * at `spare` stays, and the others go.
 * @param {string} child @param {string} until @param {string} spare
 * @param {() => Promise<SoFar>} make
 */
export async function keepSummary(child, until, spare, make) {
  const mark = randomKey();
  // Without room for it she still gets her figures.
  await transact(["summaries"], "readwrite", ({ summaries }) =>
    summaries.put({ child, until, mark }),
  ).catch(() => {});
  const made = await make();
  await transact(["summaries"], "readwrite", async ({ summaries }) => {
    if ((await summaries.get([child, until]))?.mark !== mark) return;
    for (const old of await summaries.getAll(rangeOf(child))) {
      if (![spare, AFTER_EVERY_DAY].includes(old.until)) await summaries.delete([child, old.until]);
    }
    await summaries.put({ ...made, child });
  }).catch(() => {});
  return made;
}

/** @param {string} child */
export const forgetSummaries = (child) =>
  transact(["summaries"], "readwrite", ({ summaries }) => summaries.delete(rangeOf(child)));
