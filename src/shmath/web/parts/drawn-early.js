// The static site draws Today and a game in play from store/views.js until Python has answered.
import { call } from "../lib/api.js";
import { build } from "../lib/build.js";
import { dayOf } from "../lib/days.js";
import { playing } from "../store/children.js";
import { rowsOf } from "../store/diary.js";
import { storage } from "../store/kept.js";
import { storeTable, storeToday, storedTable, storedToday } from "../store/views.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { readDiary, useDiary } from "./diary.js";
import { useAnswer, useLive } from "./hooks.js";

/** All that is known of a day with no rows: nothing is done. Whom she will play is not. */
const NEW_DAY = {
  today: { sums: false, game: false, opponent: "", head_start: 0, focus: [] },
  points: 0,
  days: [],
  days_played: 0,
  mastered: 0,
};

/** Until Python has answered one of these screens. */
let starting = Boolean(build);

/** @returns {{diary?: TodaysPlan, problem?: string}} */
export function useToday() {
  const { id, rules, tables, opened } = playing();
  const about = JSON.stringify([dayOf(), rules, tables, opened]);

  async function recall() {
    if (!starting) return;
    const stored = await storedToday(id, about);
    return stored ?? ((await rowsOf(id, { from: dayOf(), most: 1 })).length ? undefined : NEW_DAY);
  }

  const early = useAnswer(recall, [id, about, storage.refreshed]).answer;
  const { diary, problem } = useDiary(build ? () => storeToday(id, about, readDiary) : readDiary);
  if (diary) starting = false;
  return { diary: problem ? undefined : (diary ?? early), problem };
}

/**
 * Each stored view that was drawn, and Python's word on it.
 * @type {WeakMap<TableView, Promise<boolean> | null>}
 */
const drawn = new WeakMap();

/**
 * Waits for Python if this is a stored view, which another tab may have left behind.
 * @param {TableView} game
 */
export async function isOutdated(game) {
  if (!drawn.has(game)) return false;
  const outdated =
    drawn.get(game) ?? call("GET", `games/${game.id}`).then(({ seq }) => seq !== game.seq);
  drawn.set(game, outdated);
  return outdated;
}

/** A way is noted in her diary as it is drawn, so it waits for Python. @param {TableView} game */
const canStore = ({ you, result, hint, slip }) => you && !result && !hint?.fact && !slip;

/**
 * As `useLive`, with `live` as Python's own view. `jumped` says that the stored view was outdated:
 * the table must then be drawn anew, so that the moves between are not played back.
 * @param {string} id @param {string} [token]
 */
export function useTable(id, token) {
  /** @type {ReturnType<typeof useLive<TableView>>} */
  const { view: live, send, ...rest } = useLive(`games/${id}`, token);
  const [stored] = useState(() => {
    const view = starting ? storedTable(id) : undefined;
    if (!view) return;
    const copy = { ...view };
    drawn.set(copy, null);
    return copy;
  });
  const first = useRef(live);
  first.current ??= live;
  const jumped = Boolean(stored && first.current && first.current.seq !== stored.seq);
  const game = live ?? stored;
  if (live) starting = false;

  useEffect(() => {
    if (build && live) storeTable(id, canStore(live) ? live : undefined);
  }, [live?.cursor]);
  useLayoutEffect(() => {
    if (!jumped) return;
    for (const card of document.querySelectorAll("[data-card]"))
      for (const motion of card.getAnimations())
        if (!(motion instanceof CSSAnimation)) motion.finish();
  }, [jumped]);

  /** A press on an outdated table meant nothing for this one. @type {Send} */
  const sendIfTrue = async (...request) =>
    game && (await isOutdated(game)) ? undefined : send(...request);

  return { ...rest, game, live, jumped, send: sendIfTrue };
}
