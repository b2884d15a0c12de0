// Ten "spot the capture" puzzles. Each is fetched when it is due, so a miss can come back at once.
import { Mute } from "../game/menu.js";
import { Refusal, insist } from "../lib/api.js";
import { useAnswer } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { sound } from "../lib/sound.js";
import { Page, Waiting } from "../lib/ui.js";
import { numberOf } from "../board/cards.js";
import { Play, partsOf } from "../board/play.js";
import { t } from "../lib/words.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { fetchPuzzles } from "./choices.js";
import { learn } from "./progress.js";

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

/** @param {{choices: import("./choices.js").Choices, onDone: (outcome: string) => void}} props */
export function Round({ choices, onDone }) {
  const [results, setResults] = useState(/** @type {boolean[]} */ ([]));
  const [since] = useState(Date.now());
  const { answer: puzzles, problem } = useAnswer(() => fetchPuzzles(choices, 1), [results]);

  /** @param {boolean[]} all */
  function finish(all) {
    const outcome = t("practice-done", { n: all.filter(Boolean).length, of: all.length });
    onDone(all.length ? `${outcome} ${choices.clock ? elapsed(since) : ""}` : "");
  }
  /** @param {boolean} knew */
  const next = (knew) => (results.length + 1 < PUZZLES ? setResults : finish)([...results, knew]);

  if (problem) return html`<${Waiting} problem=${problem} />`;
  const tools = html`${choices.clock && html`<${Clock} since=${since} />`}<${Mute} /><button onClick=${() => finish(results)}>${t("practice-stop")}</button>`;
  return html`<${Page} kind="playing puzzle" title=${t("practice-progress", { n: results.length + 1, of: PUZZLES })} tools=${tools}>
    ${puzzles && html`<${Spot} key=${puzzles[0].position} puzzle=${puzzles[0]} onNext=${next} />`}
  <//>`;
}

/** @param {{puzzle: PuzzleView, onNext: (knew: boolean) => void}} props */
function Spot({ puzzle, onNext }) {
  const { position, table, fact, answer } = puzzle;
  const [right, setRight] = useState(/** @type {boolean | null} */ (null));
  const firstTry = useRef(/** @type {boolean | null} */ (null));
  const next = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => next.current?.focus(), [right]);

  /** Only the first try counts. @param {boolean} knew */
  function count(knew) {
    if (firstTry.current === null && fact) learn(fact, knew);
    firstTry.current ??= knew;
  }
  /** @param {string} action */
  async function onAction(action) {
    const judged = await insist("POST", "practice/answer", { body: { position, action } }).catch((error) => {
      if (error instanceof Refusal && ["wrong-sum", "goes-first"].includes(error.code)) count(false);
      throw error;
    });
    count(judged.right);
    setRight(judged.right);
    sound(judged.right ? "stars" : "discard");
  }

  const verdict = answer ? t(right ? "practice-right" : "practice-missed", { sum: answer.equation }) : t("practice-right-none");
  return html`<${Play}
    position=${table}
    near="first"
    names=${puzzleNames()}
    moment=${position}
    canAct=${right === null}
    prompt=${right === null ? t("practice-ask", { n: numberOf(table.drawn ?? "") }) : verdict}
    show=${right === null ? undefined : partsOf(answer)}
    onAction=${onAction}
    instead=${right !== null && html`<div class="instead"><button ref=${next} aria-describedby="prompt" class="primary" onClick=${() => onNext(Boolean(firstTry.current))}>${t("practice-next")}</button></div>`}
  />`;
}
