// The day's "best move" puzzle. The solver judges each answer.
import { insist } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { numberOf } from "../../lib/ranks.js";
import { listOf, percent, t } from "../../lib/words.js";
import { Play } from "../../parts/board/play.js";
import { useAnswer } from "../../parts/hooks.js";
import { Mute } from "../../parts/mute.js";
import { puzzleNames } from "../../parts/practice/round.js";
import { Reasons, actionOf } from "../../parts/reasons.js";
import { diary, note } from "../../parts/record.js";
import { sound } from "../../parts/sound.js";
import { Page, Waiting, focus } from "../../parts/ui.js";
import { playing } from "../../store/profiles.js";
import { useRef, useState } from "../../vendor/hooks.js";

const TRIES = 2; // before the answer can be asked for

/** @param {string} position @param {string} action @returns {Promise<ChoiceView>} */
const judge = (position, action) => insist("POST", "try", { body: { position, action } });

/** @param {{back?: string}} props */
export function Daily({ back = "practice" }) {
  const [[day, { rules }]] = useState(() => /** @type {const} */ ([dayOf(), playing()]));
  const id = `daily-${day}-${rules}`;
  const [kept, setKept] = useState(
    () =>
      /** @type {Partial<Entry> | undefined} */ (
        diary().find((entry) => entry.id === id && entry.done)
      ),
  );
  const spent = useRef(false);
  const [tried, setTried] = useState({ times: 0, said: "" });
  const { answer, problem } = useAnswer(async () => {
    const puzzle = /** @type {DailyView} */ (
      await insist("GET", `practice/daily?day=${day}&rules=${rules}`, {})
    );
    return { puzzle, best: (await judge(puzzle.position, "pass")).best };
  }, []);
  if (!answer) return html`<${Waiting} problem=${problem} />`;
  const { puzzle, best } = answer;

  /** @param {boolean} won */
  function end(won) {
    note({ id, day, kind: "daily", won, done: true });
    setKept({ won });
  }
  /** @param {string} action */
  async function onAction(action) {
    // The first sum counts toward its fact, whether or not it is the best move.
    /** @type {MarkView} */
    const { fact } = await insist("POST", "practice/answer", {
      body: { position: puzzle.position, action },
    }).catch((error) => {
      spent.current ||= ["wrong-sum", "goes-first"].includes(error.code);
      throw error;
    });
    if (fact && !spent.current) note({ id, day, kind: "daily", known: [fact] });
    spent.current = true;
    const { verdict, played } = await judge(puzzle.position, action);
    if (verdict === "best") end(true);
    setTried({
      times: tried.times + 1,
      said:
        verdict === "missed"
          ? t("review-outcome-missed")
          : t("daily-wrong", { chance: percent(played.value) }),
    });
    sound(verdict === "best" ? "win" : "discard");
  }
  const why = html`
    <div class="notice tutor">
      <${Reasons} reasons=${best.facts} mover="first" names=${puzzleNames()} />
      <a class="button primary" ref=${focus} aria-describedby="prompt" href="#/${back}">
        ${t("controls-next")}
      </a>
    </div>
  `;
  return html`
    <${Page}
      kind="playing"
      title=${t("daily-title")}
      tools=${html`
        ${
          !kept &&
          tried.times >= TRIES &&
          html`<button onClick=${() => end(false)}>${t("daily-show")}</button>`
        }
        <${Mute} />
      `}
    >
      <${Play}
        position=${puzzle.table}
        near="first"
        names=${puzzleNames()}
        moment=${tried.times}
        canAct=${!kept}
        news=${kept?.won && t("daily-solved")}
        prompt=${kept ? t("daily-best", { sum: actionOf(best, "capture"), chance: percent(best.value) }) : tried.said || t("daily-ask", { n: numberOf(puzzle.table.drawn ?? "") })}
        onAction=${onAction}
        instead=${kept && why}
      >
        <p class="centred">
          <small>${t("daily-unseen", { ranks: listOf(puzzle.unseen.map(String)) })}</small>
        </p>
      <//>
    <//>
  `;
}
