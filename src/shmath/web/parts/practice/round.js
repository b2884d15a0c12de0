// Ten "spot the capture" puzzles. Each is fetched when it is due, so a miss can come back at once.
import { Refusal, insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { numberOf } from "../../lib/ranks.js";
import { t } from "../../lib/words.js";
import { playing } from "../../store/profiles.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { Play, partsOf } from "../board/play.js";
import { useAnswer } from "../hooks.js";
import { Mute } from "../mute.js";
import { note, sorted } from "../record.js";
import { sound } from "../sound.js";
import { Page } from "../ui.js";
import { fetchPuzzles } from "./choices.js";

const PUZZLES = 10;
export const puzzleNames = () => ({ first: null, second: t("practice-them") });

/** @param {{since: number}} props */
function Clock({ since }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return html`<b role="timer">${elapsed(since)}</b>`;
}

/** @param {number} since */
const elapsed = (since) => new Date(Date.now() - since).toISOString().slice(14, 19);

/**
 * @param {{topic?: object, onDone: (outcome: string) => void}} props a teacher's `topic` has no
 *   Stop
 */
export function Round({ topic, onDone }) {
  const [{ id, since, clock }] = useState(() => ({
    id: randomKey(),
    since: Date.now(),
    clock: playing().clock,
  }));
  const [number, setNumber] = useState(0);
  const { current: round } = useRef({
    results: /** @type {boolean[]} */ ([]),
    met: /** @type {[string, boolean][]} */ ([]),
    after: "",
  });
  const { answer: puzzles, problem } = useAnswer(
    () => fetchPuzzles(1, { ...topic, after: round.after }),
    [number],
  );

  function finish() {
    const outcome = t("practice-done", {
      n: round.results.filter(Boolean).length,
      of: round.results.length,
    });
    onDone(round.results.length ? `${outcome} ${clock ? elapsed(since) : ""}` : "");
  }
  /** @param {boolean} knew @param {[string, boolean][]} met */
  function count(knew, met) {
    round.results.push(knew);
    round.met.push(...met);
    round.after = puzzles?.[0].fact ?? round.after;
    note({ id, kind: "puzzles", ...sorted(round.met) });
  }

  const tools = html`
    ${clock && html`<${Clock} since=${since} />`}
    <${Mute} />
    ${!topic && html`<button onClick=${finish}>${t("practice-stop")}</button>`}
  `;
  return html`
    <${Page}
      kind="playing puzzle"
      title=${t("practice-progress", { n: number + 1, of: PUZZLES })}
      tools=${tools}
    >
      ${
        puzzles &&
        html`
          <${Spot}
            key=${puzzles[0].position}
            puzzle=${puzzles[0]}
            onAnswered=${count}
            onNext=${() => (number + 1 < PUZZLES ? setNumber(number + 1) : finish())}
          />
        `
      }
      ${problem && html`<p class="notice" role="status">${problem}</p>`}
    <//>
  `;
}

/**
 * @param {{puzzle: PuzzleView, onAnswered: (knew: boolean, met: [string, boolean][]) => void,
 *   onNext: () => void}} props
 */
function Spot({ puzzle, onAnswered, onNext }) {
  const { position, table, fact } = puzzle;
  const [mark, setMark] = useState(/** @type {MarkView | null} */ (null));
  const { current: go } = useRef({
    slipped: false,
    firsts: /** @type {Map<string, boolean>} */ (new Map()),
  });
  const [right, answer] = [mark && mark.right, mark?.capture ?? puzzle.answer];
  const next = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => next.current?.focus(), [right]);

  /** Only the first answer to a fact counts. @param {unknown} key @param {boolean} knew */
  const credit = (key, knew) =>
    typeof key === "string" && !go.firsts.has(key) && go.firsts.set(key, knew);
  /** @param {string} action */
  async function onAction(action) {
    /** @type {MarkView} */
    const judged = await insist("POST", "practice/answer", { body: { position, action } }).catch(
      (error) => {
        const slip = error instanceof Refusal && ["wrong-sum", "goes-first"].includes(error.code);
        credit(error.facts?.fact, !slip);
        go.slipped ||= slip;
        throw error;
      },
    );
    credit(judged.fact ?? fact, judged.right && !go.slipped);
    onAnswered(judged.right && !go.slipped, [...go.firsts]);
    setMark(judged);
    sound(judged.right ? "stars" : "discard");
  }

  const verdict = answer
    ? t(right ? "practice-right" : "practice-missed", { sum: answer.equation })
    : t("practice-right-none");
  return html`
    <${Play}
      position=${table}
      near="first"
      names=${puzzleNames()}
      moment=${position}
      canAct=${right === null}
      prompt=${right === null ? t("practice-ask", { n: numberOf(table.drawn ?? "") }) : verdict}
      show=${right === null ? undefined : partsOf(answer)}
      onAction=${onAction}
      instead=${
        right !== null &&
        html`
          <div class="instead">
            <button ref=${next} aria-describedby="prompt" class="primary" onClick=${onNext}>
              ${t("practice-next")}
            </button>
          </div>
        `
      }
    />
  `;
}
