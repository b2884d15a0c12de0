// Typed questions, each marked at once. A missed one comes again at the end.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { t } from "../../lib/words.js";
import { playing } from "../../store/children.js";
import { useState } from "../../vendor/hooks.js";
import { note, readDiary, visitor, within } from "../diary.js";
import { Face } from "../faces.js";
import { useAnswer, useErrand } from "../hooks.js";
import { Mute } from "../mute.js";
import { sound } from "../sound.js";
import { NextButton, Page, Problem, Waiting } from "../ui.js";
import { Announce, Question, useMarker } from "./question.js";
import { Cheer, Teach } from "./teach.js";

/**
 * Homework brings its own id and the answers so far, and keeps each new one.
 * @typedef {object} Homework
 * @property {string} [id]
 * @property {Timed[]} [given]
 * @property {(answers: Timed[]) => Promise<boolean>} [onKeep] false if it must not go on
 */

/** @param {FactView[]} questions @param {boolean[]} marks */
function queueOf(questions, marks) {
  const again = questions.filter((_, n) => marks[n] === false);
  const twiceRunning = again[0]?.key === questions[questions.length - 1].key;
  return [...questions, ...again.slice(Number(twiceRunning))];
}

/** @param {{question: FactView, onDone: () => void}} props */
function Correction({ question, onDone }) {
  const { answer, problem } = useAnswer(async () => {
    const known = visitor.here ? [] : (await readDiary()).standings.known;
    return insist("POST", "practice/way", { body: { fact: question.key, known } });
  }, []);
  if (!answer) return html`<${Problem} message=${problem} />`;
  return html`<${Teach}
    question=${question}
    way=${answer.way}
    heading=${t("quiz-wrong")}
    onDone=${onDone}
  />`;
}

/**
 * @param {Homework & {title: string, kind: Row["kind"], questions: FactView[], onDone: () => void}}
 *   props
 */
export function Quiz({ title, kind, questions, given = [], onKeep, onDone, ...homework }) {
  const [id] = useState(homework.id ?? randomKey);
  const [{ answers, marks }, setMarked] = useState({
    answers: given,
    marks: /** @type {boolean[]} */ ([]),
  });
  const [at, setAt] = useState(given.length);
  const errand = useErrand();
  const mark = useMarker();
  const queue = queueOf(questions, marks);
  const question = queue[at];
  const answered = answers.length > at;

  /** @param {Timed} given */
  async function answer(given) {
    const child = playing().id;
    const all = [...answers, given];
    const marked = await mark(all);
    if (at < questions.length) {
      if (onKeep && !(await onKeep(all))) return;
      await note(child, {
        ...within(id, at),
        kind,
        ...marked.last,
        done: all.length === questions.length,
      });
    }
    setMarked({ answers: all, marks: marked.marks });
    sound(marked.marks[at] ? "stars" : "tap");
  }

  function step() {
    if (!question) {
      const n = marks.slice(0, questions.length).filter(Boolean).length;
      return html`
        <section class="hero">
          <${Face} name="guide" mood="happy" />
          <h2>${t("practice-done", { n, of: questions.length })}</h2>
        </section>
        <${NextButton} onClick=${onDone} />
      `;
    }
    const After = marks[at] ? Cheer : Correction;
    if (answered) return html`<${After} question=${question} onDone=${() => setAt(at + 1)} />`;
    const onAnswer = (/** @type {Timed} */ given) => errand.run(() => answer(given));
    return html`<${Question} key=${at} question=${question} onAnswer=${onAnswer} />`;
  }

  const progress = t("quiz-progress", { n: Math.min(at + 1, queue.length), of: queue.length });

  return html`
    <${Page} kind="quiz" title=${title} tools=${html`<${Mute} />`}>
      <progress aria-label=${progress} value=${at} max=${queue.length} />
      <${Announce}
        question=${!answered && question}
        otherwise=${answered && marks[at] && t("quiz-right")}
      />
      ${step()}
      <${Problem} message=${errand.problem} />
    <//>
  `;
}

/**
 * @param {{wish: () => Promise<object> | object, title: string, kind: Row["kind"], onDone: () =>
 *   void}} props
 */
export function FetchedQuiz({ wish, ...props }) {
  const ask = async () => insist("POST", "practice/questions", { body: await wish() });
  const { answer, problem } = useAnswer(ask, []);
  if (!answer?.questions.length)
    return html`<${Waiting} problem=${answer ? t("not-found") : problem} />`;
  return html`<${Quiz} ...${props} questions=${answer.questions} />`;
}
