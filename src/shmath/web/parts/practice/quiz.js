// A paper of typed questions: a quiz, or a check. Python says what comes next, and her score.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { t } from "../../lib/words.js";
import { playing } from "../../store/children.js";
import { secondsSpent } from "../../store/question-clock.js";
import { pickedName, readDiary, withCarry } from "../diary.js";
import { Face } from "../faces.js";
import { useAnswer } from "../hooks.js";
import { carryOf } from "../summing.js";
import { NextButton, Waiting, focus } from "../ui.js";
import { Loop } from "./loop.js";
import { Sums } from "./question.js";

/**
 * Homework brings its own id and the answers so far, and keeps each question's first answer.
 * @typedef {object} Props
 * @property {string} title
 * @property {Row["kind"]} kind
 * @property {QuestionsView} paper
 * @property {number} [seconds] for each question of a check
 * @property {string} [id]
 * @property {string} [task] its id
 * @property {Timed[]} [given]
 * @property {(answers: Timed[]) => Promise<boolean>} [onKeep] false if it must not go on
 * @property {() => void} onDone
 */

/** @param {FactView} fact */
export const asAsked = ({ left, operator, right }) => `${left}${operator}${right}`;

/** @param {QuizView} view @param {FactView} question @returns {Promise<WayView>} */
async function wayTo({ met }, { key }) {
  const hers = pickedName.inUse ? { known: [], missed: [] } : (await readDiary()).standings;
  const body = { fact: key, known: hers.known, missed: [...hers.missed, ...met.missed] };
  return (await insist("POST", "practice/way", { body })).way;
}

/** @param {Props} props */
async function begin({ kind, paper, seconds, task, id = randomKey(), given = [], onKeep }) {
  const check = kind === "check";
  // A check that is taken up again has had its warm-up, and waits for Start.
  const resumed = check && (given.length > 0 || secondsSpent(id, 0) > 0);
  const warm_up = resumed ? [] : paper.warm_up.map(asAsked);
  const carry = await carryOf(playing().id);
  const body = { check, warm_up, questions: paper.questions.map(asAsked), carry };
  /** @type {import("./loop.js").Run<QuizView>} */
  const run = {
    ...{ id, row: { kind }, seconds, wayTo },
    ask: (answers) => withCarry("practice/step", { ...body, answers }),
    outcome: ({ score }) => ({ ...(check && { score, seconds }), ...(task && { score, task }) }),
    goesOn: (all, { part }) => part !== "paper" || !onKeep || onKeep(all.slice(warm_up.length)),
    timeLasts: ({ step }) => Boolean(onKeep && seconds) && step?.part === "paper",
  };
  const view = await run.ask(given);
  return { run, start: { answers: given, view, between: resumed && { how: "start" } } };
}

/** @param {{view: QuizView, onDone: () => void}} props */
const Done = ({ view, onDone }) => html`
  <section class="hero">
    <${Face} name="guide" mood="happy" />
    <h2>${t("practice-done", { n: view.score[0], of: view.score[1] })}</h2>
  </section>
  <${NextButton} onClick=${onDone} />
`;

/** @param {{view: QuizView, onDone: () => void}} props */
function Score({ view: { score, missed }, onDone }) {
  return html`
    <section class="hero">
      <h2 ref=${focus} tabindex="-1">${t("check-result", { n: score[0], of: score[1] })}</h2>
    </section>
    ${
      missed.length > 0 &&
      html`
        <section class="panel">
          <h2>${t("check-missed")}</h2>
          <${Sums} facts=${missed} />
        </section>
      `
    }
    <button class="primary large" onClick=${onDone}>${t("controls-next")}</button>
  `;
}

/** @param {Props} props */
export function Quiz(props) {
  const { answer, problem } = useAnswer(() => begin(props), []);
  if (!answer) return html`<${Waiting} problem=${problem} />`;
  const End = props.kind === "check" ? Score : Done;
  /** @param {QuizView} view */
  const ending = (view) => html`<${End} view=${view} onDone=${props.onDone} />`;
  return html`<${Loop} ...${answer} title=${props.title} ending=${ending} />`;
}

/** @param {Omit<Props, "paper"> & {wish: () => Promise<object> | object}} props */
export function FetchedQuiz({ wish, ...props }) {
  const ask = async () => insist("POST", "practice/questions", { body: await wish() });
  const { answer, problem } = useAnswer(ask, []);
  if (!answer?.questions.length)
    return html`<${Waiting} problem=${answer ? t("not-found") : problem} />`;
  return html`<${Quiz} ...${props} paper=${answer} />`;
}
