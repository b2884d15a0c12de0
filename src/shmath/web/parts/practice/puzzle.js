// Answering a puzzle on a real table.
import { insist } from "../../lib/api.js";
import { randomKey } from "../../lib/ids.js";
import { Refusal } from "../../lib/refusal.js";
import { t } from "../../lib/words.js";
import { playing } from "../../store/children.js";
import { useRef } from "../../vendor/hooks.js";
import { note } from "../diary.js";

export const puzzleNames = () => ({ first: null, second: t("practice-them") });

const MOST_TRIED = 100; // as learning/practice.py reads

/**
 * Has each action marked, and notes what it shows, also when it is refused.
 * @param {string} of the activity's id
 * @param {Row["kind"]} kind
 * @param {(actions: string[]) => unknown} [onTried] hears of each action before it is marked
 */
export function useMarking(of, kind, onTried) {
  const tried = useRef(/** @type {string[]} */ ([]));

  /** @param {Record<string, unknown>} marked */
  async function noteShown({ fact, shows }) {
    if (shows)
      await note(playing().id, { id: `${of}/${randomKey()}`, of, kind, [String(shows)]: [fact] });
  }

  /** @param {string} position @param {string} action @returns {Promise<MarkView>} */
  return async (position, action) => {
    const body = { position, action, tried: tried.current.slice(0, MOST_TRIED) };
    await onTried?.([...tried.current, action]);
    try {
      const marked = await insist("POST", "practice/answer", { body });
      tried.current.push(action);
      await noteShown(marked);
      return marked;
    } catch (error) {
      if (!(error instanceof Refusal) || error.passing) throw error;
      tried.current.push(action);
      await noteShown(error.facts);
      throw error;
    }
  };
}
