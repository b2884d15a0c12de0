// A class's warm-up: the chosen tables, or else puzzles, for as long as the teacher lets it run.
import { Refusal } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { OPERATORS, t } from "../../lib/words.js";
import { FetchedQuiz } from "../../parts/practice/quiz.js";
import { Round } from "../../parts/practice/round.js";
import { useState } from "../../vendor/hooks.js";

const MOST_ACTIONS = 30; // at one puzzle, as classroom/warm_ups.py reads

/** @param {{rules: string, tables: number[], send: Send}} props */
export function WarmUp({ rules, tables, send }) {
  const [{ round, id }, setRound] = useState(() => ({ round: 0, id: randomKey() }));

  const again = () => setRound({ round: round + 1, id: randomKey() });

  /** If the lesson has no room for it, she can still go on. @param {object} soFar */
  async function keep(soFar) {
    try {
      await send("PUT", `/warm-ups/${id}`, soFar);
    } catch (error) {
      if (!(error instanceof Refusal) || error.passing) throw error;
    }
    return true;
  }

  /** @param {Timed[]} answers */
  const keepAnswers = (answers) => keep({ answers });
  /** @param {Puzzle[]} tried */
  const keepPuzzles = (tried) =>
    keep({ puzzles: tried.map((it) => ({ ...it, actions: it.actions.slice(0, MOST_ACTIONS) })) });

  if (tables.length)
    return html`
      <${FetchedQuiz}
        key=${id}
        id=${id}
        wish=${() => ({ tables })}
        kind="tables"
        title=${t("quiz-tables")}
        onKeep=${keepAnswers}
        onDone=${again}
      />
    `;
  const topic = { rules, tables, operators: OPERATORS, level: Math.min(2, round + 1) };
  return html`<${Round} key=${id} topic=${topic} onKeep=${keepPuzzles} onDone=${again} />`;
}
