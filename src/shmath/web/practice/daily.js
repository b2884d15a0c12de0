// The day's "best move" puzzle. The solver judges each answer.
import { Mute } from "../game/menu.js";
import { insist } from "../lib/api.js";
import { useAnswer } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { sound } from "../lib/sound.js";
import { Page, Waiting } from "../lib/ui.js";
import { numberOf } from "../board/cards.js";
import { Play } from "../board/play.js";
import { percent, t } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";
import { puzzleNames } from "./round.js";

export function Daily() {
  const { answer: puzzle, problem } = useAnswer(() => insist("GET", "practice/daily", {}), []);
  const [tried, setTried] = useState({ times: 0, solved: false, said: "" });
  if (!puzzle) return html`<${Waiting} problem=${problem} />`;

  /** @param {string} action */
  async function onAction(action) {
    const { verdict, played } = await insist("POST", "try", { body: { position: puzzle.position, action } });
    const solved = verdict === "best";
    const said = verdict === "missed" ? t("review-outcome-missed") : t(solved ? "daily-right" : "daily-wrong", { chance: percent(played.value) });
    setTried({ times: tried.times + 1, solved, said });
    sound(solved ? "win" : "discard");
  }
  return html`<${Page} kind="playing" title=${t("daily-title")} tools=${html`<${Mute} />`}>
    <${Play}
      position=${puzzle.table}
      near="first"
      names=${puzzleNames()}
      moment=${tried.times}
      canAct=${!tried.solved}
      prompt=${tried.said || t("daily-ask", { n: numberOf(puzzle.table.drawn) })}
      onAction=${onAction}
      instead=${tried.solved && html`<div class="instead"><a class="button primary" href="#/practice">${t("start-practice")}</a></div>`}
    >
      <p class="centred"><small>${t("daily-unseen", { ranks: puzzle.unseen.join(", ") })}</small></p>
    <//>
  <//>`;
}
