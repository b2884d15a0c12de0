// A moment of the game, played again. The server judges each try, and keeps nothing.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { Play } from "../../parts/board/play.js";
import { toldOf } from "../../parts/reasons.js";
import { sound } from "../../parts/sound.js";
import { Page } from "../../parts/ui.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Option, WorthFinding, isSlip, isWeighed } from "./choices.js";

/**
 * @param {object} props
 * @param {ChoiceView} props.tried
 * @param {ChoiceView} props.choice
 * @param {BySeat<string | null>} props.names
 * @param {() => void} props.onAgain
 * @param {() => void} props.onDone
 */
function Outcome({ tried, choice, names, onAgain, onDone }) {
  const next = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => next.current?.focus(), [tried]);
  const again = isSlip(tried);
  return html`
    <div class="notice">
      <${Option}
        told=${toldOf("did", tried.played, choice.table.phase, null)}
        option=${tried.played}
        choice=${choice}
        owner=${choice.player}
        names=${names}
      />
      <${WorthFinding} choice=${tried} found=${tried.best} />
      <${WorthFinding} choice=${choice} found=${tried.played} />
    </div>
    <button
      class="primary"
      ref=${next}
      aria-describedby="prompt"
      onClick=${again ? onAgain : onDone}
    >
      ${t(again ? "review-once-more" : "review-back-to-review")}
    </button>
  `;
}

/**
 * @param {{table: {names: BySeat<string | null>}, choice: ChoiceView, head_start: number[],
 *   onDone: () => void}} props
 */
export function Retry({ table, choice, head_start, onDone }) {
  const [tried, setTried] = useState(/** @type {ChoiceView | null} */ (null));
  const [tries, setTries] = useState(0);

  /** @param {string} action */
  async function attempt(action) {
    const judged = await insist("POST", "try", {
      body: {
        position: choice.position,
        passed: choice.passed,
        weighed: isWeighed(choice),
        action,
      },
    });
    sound(isSlip(judged) ? "discard" : "stars");
    setTried(judged);
    setTries(tries + 1);
  }

  const outcome = html`
    <${Outcome}
      tried=${tried}
      choice=${choice}
      names=${table.names}
      onAgain=${() => setTried(null)}
      onDone=${onDone}
    />
  `;
  const task = t("prompt-to", {
    who: table.names[choice.player],
    what: t(`review-task-${choice.table.phase}`),
  });

  return html`
    <${Page}
      kind="playing"
      title=${t("review-try-again")}
      tools=${html`<button class="back" onClick=${onDone}>${t("review-title")}</button>`}
    >
      <${Play}
        ...${table}
        position=${{ ...choice.table, head_start }}
        moment=${tries}
        canAct=${!tried}
        prompt=${tried ? t(`review-outcome-${tried.verdict ?? "forced"}`) : task}
        onAction=${attempt}
        instead=${tried && outcome}
      />
    <//>
  `;
}
