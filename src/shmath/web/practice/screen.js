// Practice: choose, play a round of puzzles, and see the facts fill in.
import { useStep } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { Page, Switch, Tile } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";
import { PuzzleChoices, useChoices } from "./choices.js";
import { FactGrid } from "./grid.js";
import { Round } from "./round.js";

/** @param {{inClass?: boolean}} props a class's warm-up has no ways out */
export function Practice({ inClass }) {
  const [choices, choose] = useChoices();
  const [playing, setPlaying] = useStep("round", /** @type {boolean} */ (false));
  const [outcome, setOutcome] = useState("");
  /** @param {string} said */
  function finish(said) {
    setOutcome(said);
    setPlaying(false);
  }
  if (playing) return html`<${Round} choices=${choices} onDone=${finish} />`;
  return html`<${Page} title=${t("start-practice")}>
    <p class="notice outcome" role="status">${outcome}</p>
    <section class="panel">
      <h2>${t("practice-spot")}</h2>
      <${PuzzleChoices} choices=${choices} choose=${choose} />
      <${Switch} label=${t("practice-clock")} on=${choices.clock} onChange=${(/** @type {boolean} */ clock) => choose({ clock })} />
      <button class="primary" onClick=${() => setPlaying(true)}>${t("practice-start")}</button>
    </section>
    ${!inClass &&
    html`<div class="tiles">
      <${Tile} icon="calendar" title=${t("daily-title")} about=${t("daily-about")} href="#/daily" />
      <${Tile} icon="book" title=${t("worksheet-title")} about=${t("worksheet-about")} href="#/worksheet" />
    </div>`}
    <${FactGrid} />
  <//>`;
}
