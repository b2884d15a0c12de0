// Practice: choose, play a round of puzzles, and see the facts fill in.
import { html } from "../../lib/html.js";
import { useStep } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { PuzzleChoices } from "../../parts/practice/choices.js";
import { FactGrid } from "../../parts/practice/grid.js";
import { Round } from "../../parts/practice/round.js";
import { option, useDotsOf, useOneOff } from "../../parts/settings.js";
import { Page, Switch, Tile } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";

export function Practice() {
  const [playing, setPlaying] = useStep("round", /** @type {boolean} */ (false));
  const [outcome, setOutcome] = useState("");
  const oneOff = useOneOff();
  useDotsOf(oneOff.chosen.rules);
  /** @param {string} said */
  function finish(said) {
    setOutcome(said);
    setPlaying(false);
  }
  if (playing) return html`<${Round} chosen=${oneOff.chosen} onDone=${finish} />`;
  return html`
    <${Page} title=${t("start-practice")}>
      <p class="notice outcome" role="status">${outcome}</p>
      <div class="tiles pairs">
        <${Tile} icon="sums" title=${t("quiz-tables")} href="#/tables" />
        <${Tile} icon="clock" title=${t("check-title")} href="#/check" />
      </div>
      <section class="panel">
        <h2>${t("practice-spot")}</h2>
        <${PuzzleChoices} oneOff=${oneOff} option=${option} />
        <${Switch} label=${t("practice-clock")} ...${option("clock")} />
        <button class="primary" onClick=${() => setPlaying(true)}>${t("practice-start")}</button>
      </section>
      <${FactGrid} />
    <//>
  `;
}
