// What Today and each game last showed, so that the static site can draw them before Python starts.
// Each lies where it goes with its owner. Failing to keep one costs only a wait.
import { randomKey } from "../lib/ids.js";
import { transact } from "./database.js";
import { keptGame } from "./seats.js";
import { AFTER_EVERY_DAY } from "./summaries.js";

/** Another release's views may have another shape. */
const RELEASE = document.querySelector("[name=shmath-version]")?.getAttribute("content");

/** @param {string} id @returns {TableView | undefined} */
export function storedTable(id) {
  const shown = keptGame(id)?.shown;
  return shown?.release === RELEASE ? shown?.view : undefined;
}

/**
 * With its seat. No screen or tab is told, since none needs it yet.
 * @param {string} id @param {TableView} [view]
 */
export const storeTable = (id, view) =>
  transact(["seats"], "readwrite", async ({ seats }) => {
    const seat = await seats.get(id);
    if (seat) await seats.put({ ...seat, shown: view && { release: RELEASE, view } });
  }).catch(() => {});

/**
 * @param {string} child @param {string} about the day and her programme
 * @returns {Promise<TodaysPlan | undefined>}
 */
export async function storedToday(child, about) {
  const { shown } =
    (await transact(["summaries"], "readonly", ({ summaries }) =>
      summaries.get([child, AFTER_EVERY_DAY]),
    )) ?? {};
  return shown && shown.release === RELEASE && shown.about === about ? shown.view : undefined;
}

/**
 * Runs `read` and keeps its answer as the last of her summaries, which any new row deletes, even
 * one that comes meanwhile.
 * @param {string} child @param {string} about @param {() => Promise<DiaryView>} read
 */
export async function storeToday(child, about, read) {
  const mark = randomKey();
  /** @param {(old: any) => object | false} edit */
  const amend = (edit) =>
    transact(["children", "summaries"], "readwrite", async ({ children, summaries }) => {
      const now = edit(await summaries.get([child, AFTER_EVERY_DAY]));
      if (now && (await children.get(child)))
        await summaries.put({ ...now, child, until: AFTER_EVERY_DAY });
    }).catch(() => {});
  await amend((old) => ({ ...old, mark }));
  const diary = await read();
  const { today, points, days, days_played, mastered } = diary;
  const view = { today, points, days, days_played, mastered };
  amend((old) => old?.mark === mark && { shown: { release: RELEASE, about, view } });
  return diary;
}
