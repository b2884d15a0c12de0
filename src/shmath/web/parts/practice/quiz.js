// Typed questions, each marked at once. A missed one comes again at the end.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { randomKey } from "../../lib/ids.js";
import { inWords, sumOf, t, typeset } from "../../lib/words.js";
import { playing } from "../../store/children.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { note, within } from "../diary.js";
import { Face } from "../faces.js";
import { useAnswer, useErrand } from "../hooks.js";
import { Mute } from "../mute.js";
import { sound } from "../sound.js";
import { NextButton, Page, Problem, Waiting } from "../ui.js";
import { Announce, Question, mark } from "./question.js";

const CHEER = 900;

/**
 * Homework brings its own id and the answers so far, and keeps each new one.
 * @typedef {object} Homework
 * @property {string} [id]
 * @property {Answered[]} [given]
 * @property {(answers: Answered[]) => Promise<boolean>} [onKeep] false if it must not go on
 */

/** @param {FactView[]} questions @param {boolean[]} marks */
function queueOf(questions, marks) {
  const again = questions.filter((_, n) => marks[n] === false);
  const twiceRunning = again[0]?.key === questions[questions.length - 1].key;
  return [...questions, ...again.slice(Number(twiceRunning))];
}

/** @param {{question: FactView, right: boolean, onNext: () => void}} props */
function Verdict({ question, right, onNext }) {
  useEffect(() => {
    const timer = right ? setTimeout(onNext, CHEER) : undefined;
    return () => clearTimeout(timer);
  }, []);
  return html`
    <section class="hero asking">
      <p class="big" translate=${false}>${typeset(sumOf(question))}</p>
      <p class="verdict">
        ${right && html`<${Icon} name="star" />`} ${t(right ? "quiz-right" : "quiz-wrong")}
      </p>
    </section>
    ${!right && html`<${NextButton} onClick=${onNext} />`}
  `;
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
  const queue = queueOf(questions, marks);
  const question = queue[at];
  const answered = answers.length > at;

  /** @param {number | null} said */
  async function answer(said) {
    const child = playing().id;
    const all = [...answers, { fact: question.key, said }];
    const [marked, { met }] = await Promise.all([mark(all), mark(all.slice(-1))]);
    if (at < questions.length) {
      if (onKeep && !(await onKeep(all))) return;
      await note(child, { ...within(id, at), kind, ...met, done: all.length === questions.length });
    }
    setMarked({ answers: all, marks: marked.marks });
    sound(marked.marks[at] ? "stars" : "discard");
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
    if (answered)
      return html`<${Verdict}
        question=${question}
        right=${marks[at]}
        onNext=${() => setAt(at + 1)}
      />`;
    const onAnswer = (/** @type {number} */ said) => errand.run(() => answer(said));
    return html`<${Question} key=${at} question=${question} onAnswer=${onAnswer} />`;
  }

  const progress = t("quiz-progress", { n: Math.min(at + 1, queue.length), of: queue.length });
  const verdict = answered && `${t(marks[at] ? "quiz-right" : "quiz-wrong")} ${sumOf(question)}`;
  return html`
    <${Page} kind="quiz" title=${title} tools=${html`<${Mute} />`}>
      <progress aria-label=${progress} value=${at} max=${queue.length} />
      <${Announce} question=${!answered && question} otherwise=${verdict && inWords(verdict)} />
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
