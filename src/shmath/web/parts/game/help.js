// The way to a fact, after a wrong sum or as a rung of the hint.
import { call } from "../../lib/api.js";
import { Refusal } from "../../lib/refusal.js";
import { useRef } from "../../vendor/hooks.js";
import { readDiary, visitor } from "../diary.js";
import { useAnswer } from "../hooks.js";

/** @typedef {TaughtView & {open: boolean, slipped: boolean}} Help */

/** Without her diary, a way starts from facts that any child knows. */
const readKnown = () =>
  readDiary().then(
    ({ standings }) => standings.known,
    () => [],
  );

/** @param {TableView} game @returns {Help | undefined} */
export function useHelp({ hint, slip, products, seats, actor, players }) {
  const known = useRef(/** @type {Promise<string[]> | null} */ (null));
  const fact = hint?.fact ?? slip;
  const isGuest = visitor.here || (seats.length > 1 && actor && players[actor]?.side === 1);

  /** @returns {Promise<TaughtView | undefined>} */
  async function ask() {
    if (!fact) return;
    const body = { fact, known: isGuest ? [] : await (known.current ??= readKnown()) };
    return call("POST", "practice/way", { body });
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
