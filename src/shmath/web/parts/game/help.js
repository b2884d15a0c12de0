// The way to a fact, after a wrong sum or as a rung of the hint.
import { call } from "../../lib/api.js";
import { Refusal } from "../../lib/refusal.js";
import { useRef } from "../../vendor/hooks.js";
import { childAt, diaryOf, noteWay, pickedName } from "../diary.js";
import { useAnswer } from "../hooks.js";
import { childrenOf } from "./seat.js";

/** @typedef {TaughtView & {open: boolean, slipped: boolean}} Help */

/** Without her diary, a way starts from facts that any child knows. */
const ANYONE = { known: /** @type {string[]} */ ([]), missed: /** @type {string[]} */ ([]) };

/** @param {TableView} game @returns {Help | undefined} */
export function useHelp(game) {
  const { hint, slip, products, actor, met } = game;
  const read = useRef(/** @type {Record<string, Promise<typeof ANYONE>>} */ ({}));
  const fact = hint?.fact ?? slip;

  /** @returns {Promise<TaughtView | undefined>} */
  async function ask() {
    if (!fact || !actor) return;
    const child = !pickedName.inUse && childrenOf(game)[actor];
    const { known, missed } = child
      ? await (read.current[child.id] ??= diaryOf(child).then(
          ({ standings }) => standings,
          () => ANYONE,
        ))
      : ANYONE;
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
