// The day's "best move" puzzle. The solver judges each answer.
import { insist } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { numberOf } from "../../lib/ranks.js";
import { listOf, percent, t } from "../../lib/words.js";
import { Play } from "../../parts/board/play.js";
import { note } from "../../parts/diary.js";
import { useAnswer } from "../../parts/hooks.js";
import { Mute } from "../../parts/mute.js";
import { puzzleNames, useMarking } from "../../parts/practice/puzzle.js";
import { Reasons, actionOf } from "../../parts/reasons.js";
import { sound } from "../../parts/sound.js";
import { Page, Waiting, focus } from "../../parts/ui.js";
import { playing } from "../../store/children.js";
import { rowOf } from "../../store/diary.js";
import { useState } from "../../vendor/hooks.js";

const TRIES = 2; // before the answer can be asked for

/** @param {string} position @param {string} action @returns {Promise<ChoiceView>} */
const judge = (position, action) => insist("POST", "try", { body: { position, action } });

/** @param {{back?: string}} props */
export function Daily({ back = "" }) {
  const [day] = useState(dayOf);
  const { id: child, rules } = playing();
  const id = `daily-${day}-${rules}`;
  const [ended, setEnded] = useState(/** @type {{won?: boolean} | undefined} */ (undefined));
  const [tried, setTried] = useState({ times: 0, said: "" });
  const marking = useMarking(id, "daily");
  const { answer, problem } = useAnswer(async () => {
    /** @type {DailyView} */
    const puzzle = await insist("GET", `practice/daily?day=${day}&rules=${rules}`, {});
    const row = await rowOf(child, id);
    if (row?.done) setEnded(row);
    return { puzzle, best: (await judge(puzzle.position, "pass")).best };
  }, []);
  if (!answer) return html`<${Waiting} problem=${problem} />`;
  const { puzzle, best } = answer;

  /** @param {boolean} won */
  async function end(won) {
    await note(child, { id, kind: "daily", won, done: true });
    setEnded({ won });
  }
  /** @param {string} action */
  async function act(action) {
    await marking(puzzle.position, action);
    const { verdict, played } = await judge(puzzle.position, action);
    if (verdict === "best") await end(true);
    const wrong = t("daily-wrong", { chance: percent(played.value ?? 0) });
    setTried({
      times: tried.times + 1,
      said: verdict === "missed" ? t("review-outcome-missed") : wrong,
    });
    sound(verdict === "best" ? "win" : "discard");
  }

  const prompt = ended
    ? t("daily-best", { sum: actionOf(best, "capture"), chance: percent(best.value ?? 0) })
    : tried.said || t("daily-ask", { n: numberOf(puzzle.table.drawn ?? "") });
  const why = html`
    <div class="notice tutor">
      <${Reasons} reasons=${best.facts} mover="first" names=${puzzleNames()} />
      <a class="button primary" ref=${focus} aria-describedby="prompt" href="#/${back}"
        >${t("controls-next")}</a
      >
    </div>
  `;
  const tools = html`
    ${
      !ended &&
      tried.times >= TRIES &&
      html`<button onClick=${() => end(false)}>${t("daily-show")}</button>`
    }
    <${Mute} />
  `;
  return html`
    <${Page} kind="playing" title=${t("daily-title")} tools=${tools}>
      <${Play}
        position=${puzzle.table}
        near="first"
        names=${puzzleNames()}
        pictures=${{ first: playing() }}
        moment=${tried.times}
        canAct=${!ended}
        news=${ended?.won && t("daily-solved")}
        prompt=${prompt}
        onAction=${act}
        instead=${ended && why}
      >
        <p class="centred">
          <small>${t("daily-unseen", { ranks: listOf(puzzle.unseen.map(String)) })}</small>
        </p>
      <//>
    <//>
  `;
}
