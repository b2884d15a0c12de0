// The way to a fact, after a wrong sum or as a rung of the hint.
import { call } from "../../lib/api.js";
import { Refusal } from "../../lib/refusal.js";
import { useRef } from "../../vendor/hooks.js";
import { childAt, noteWay, pickedName, readDiary } from "../diary.js";
import { useAnswer } from "../hooks.js";

/** @typedef {TaughtView & {open: boolean, slipped: boolean}} Help */

/** Without her diary, a way starts from facts that any child knows. */
const ANYONE = { known: /** @type {string[]} */ ([]), missed: /** @type {string[]} */ ([]) };

/** @param {TableView} game @returns {Help | undefined} */
export function useHelp(game) {
  const { hint, slip, products, seats, actor, players, met } = game;
  const read = useRef(/** @type {Promise<typeof ANYONE> | null} */ (null));
  const fact = hint?.fact ?? slip;
  const isGuest = pickedName.inUse || (seats.length > 1 && actor && players[actor]?.side === 1);

  /** @returns {Promise<TaughtView | undefined>} */
  async function ask() {
    if (!fact || !actor) return;
    const hers = () =>
      readDiary().then(
        ({ standings }) => standings,
        () => ANYONE,
      );
    const { known, missed } = isGuest ? ANYONE : await (read.current ??= hers());
    const here = (met[actor] ?? []).flatMap(([key, shows]) => (shows === "missed" ? [key] : []));
    const body = { fact, known, missed: [...new Set([...missed, ...here])] };
    const taught = await call("POST", "practice/way", { body });
    noteWay(childAt(game, actor), taught.way, { kind: "game", rules: game.rules });
    return taught;
  }

  const { answer } = useAnswer(ask, [fact]);
  const answered = hint?.fact && (hint.answer || products[hint.own ?? ""]);
  return answer && { ...answer, open: !answered, slipped: !hint?.fact };
}

/**
 * With hints on, a wrong sum is told its result. Where a way is coming, she finds that herself.
 * @param {unknown} error @param {TableView} game @param {string} [token]
 */
export async function keepingTheResult(error, { id }, token) {
  if (!(error instanceof Refusal && error.facts.truth)) return error;
  const now = await call("GET", `games/${id}`, { token }).catch(() => null);
  const { asked, result } = error.facts;
  const untold = { code: error.code, facts: { asked, result } };
  return now?.slip ? new Refusal(error.status, untold) : error;
}
