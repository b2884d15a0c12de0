// Ten "spot the capture" puzzles. Each is fetched when it is due, so a miss can come back at once.
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { numberOf } from "../../lib/ranks.js";
import { t } from "../../lib/words.js";
import { playing } from "../../store/children.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Play, partsOf } from "../board/play.js";
import { note, readDiary, within } from "../diary.js";
import { useAnswer } from "../hooks.js";
import { Mute } from "../mute.js";
import { sound } from "../sound.js";
import { Page, focus } from "../ui.js";
import { fetchPuzzles } from "./choices.js";
import { puzzleNames, useMarking } from "./puzzle.js";

const PUZZLES = 10;

/** @param {number} since */
const elapsed = (since) => new Date(Date.now() - since).toISOString().slice(14, 19);

/** @param {{since: number}} props */
function Clock({ since }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return html`<b role="timer">${elapsed(since)}</b>`;
}

/**
 * @param {object} props
 * @param {string} props.round
 * @param {PuzzleView} props.puzzle
 * @param {(actions: string[]) => unknown} props.onTried
 * @param {(mark: MarkView) => void} props.onMarked
 * @param {() => void} props.onNext
 */
function Spot({ round, puzzle, onTried, onMarked, onNext }) {
  const { position, table } = puzzle;
  const [mark, setMark] = useState(/** @type {MarkView | null} */ (null));
  const marking = useMarking(round, "puzzles", onTried);

  /** @param {string} action */
  async function act(action) {
    const marked = await marking(position, action);
    onMarked(marked);
    setMark(marked);
    sound(marked.right ? "stars" : "discard");
  }

  const answer = mark?.capture ?? puzzle.answer;
  function prompt() {
    if (!mark) return t("practice-ask", { n: numberOf(table.drawn ?? "") });
    if (!answer) return t("practice-right-none");
    return t(mark.right ? "practice-right" : "practice-missed", { sum: answer.equation });
  }
  const next = html`
    <div class="instead">
      <button ref=${focus} aria-describedby="prompt" class="primary" onClick=${onNext}>
        ${t("practice-next")}
      </button>
    </div>
  `;
  return html`
    <${Play}
      position=${table}
      near="first"
      names=${puzzleNames()}
      pictures=${{ first: playing() }}
      moment=${position}
      canAct=${!mark}
      prompt=${prompt()}
      show=${mark ? partsOf(answer) : undefined}
      onAction=${act}
      instead=${mark && next}
    />
  `;
}

/**
 * @param {object} props
 * @param {import("../../store/children.js").Settings} [props.chosen] hers, unless given
 * @param {object} [props.topic] a teacher's, which has no Stop
 * @param {(soFar: Puzzle[]) => Promise<unknown>} [props.onKeep] all that she has tried
 * @param {(outcome: string) => void} props.onDone
 */
export function Round({ chosen = playing(), topic, onKeep, onDone }) {
  const [id] = useState(randomKey);
  const [since] = useState(Date.now);
  const [number, setNumber] = useState(0);
  const [marks, setMarks] = useState(/** @type {MarkView[]} */ ([]));
  const after = useRef("");
  const tried = useRef(/** @type {Puzzle[]} */ ([]));
  const [due] = useState(() =>
    readDiary().then(
      ({ standings }) => standings.due,
      () => [],
    ),
  );
  const unseen = useRef(/** @type {string[]} */ ([]));
  const { answer, problem } = useAnswer(
    async () =>
      fetchPuzzles(chosen, 1, {
        ...topic,
        after: after.current,
        due: [...(await due), ...unseen.current],
      }),
    [number],
  );
  const [puzzle] = answer ?? [];
  const { clock } = playing();

  function finish() {
    const n = marks.filter(({ unaided }) => unaided).length;
    const outcome = `${t("practice-done", { n, of: marks.length })} ${clock ? elapsed(since) : ""}`;
    onDone(marks.length ? outcome : "");
  }
  /** @param {MarkView} mark */
  function count(mark) {
    after.current = puzzle.fact ?? after.current;
    if (puzzle.fact && !mark.unaided) unseen.current.push(puzzle.fact);
    setMarks([...marks, mark]);
    note(playing().id, { ...within(id, number), kind: "puzzles" }); // a puzzle may show no fact
  }
  /** @param {string[]} actions */
  function keep(actions) {
    tried.current[number] = { position: puzzle.position, actions };
    return onKeep?.(tried.current);
  }
  const next = () => (number + 1 < PUZZLES ? setNumber(number + 1) : finish());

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
        puzzle &&
        html`<${Spot}
          key=${puzzle.position}
          round=${id}
          puzzle=${puzzle}
          onTried=${keep}
          onMarked=${count}
          onNext=${next}
        />`
      }
      ${problem && html`<p class="notice" role="status">${problem}</p>`}
    <//>
  `;
}
