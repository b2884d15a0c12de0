// A class's warm-up: the chosen tables, or else puzzles, for as long as the teacher lets it run.
import { html } from "../../lib/html.js";
import { OPERATORS, t } from "../../lib/words.js";
import { FetchedQuiz } from "../../parts/practice/quiz.js";
import { Round } from "../../parts/practice/round.js";
import { useState } from "../../vendor/hooks.js";

/** @param {{rules: string, tables: number[]}} props */
export function WarmUp({ rules, tables }) {
  const [round, setRound] = useState(0);
  const again = () => setRound(round + 1);
  return tables.length
    ? html`
        <${FetchedQuiz}
          key=${round}
          wish=${() => ({ tables })}
          kind="tables"
          title=${t("quiz-tables")}
          onDone=${again}
        />
      `
    : html`
        <${Round}
          key=${round}
          topic=${{ rules, tables, operators: OPERATORS, level: Math.min(2, round + 1) }}
          onDone=${again}
        />
      `;
}
