// Typed questions, each answered at once. A missed one comes again at the end.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { randomKey } from "../../lib/ids.js";
import { go, useStep } from "../../lib/steps.js";
import { inWords, sumOf, t, typeset } from "../../lib/words.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { Face } from "../faces.js";
import { useAnswer } from "../hooks.js";
import { Mute } from "../mute.js";
import { note, sorted, standings } from "../record.js";
import { option, useChoices } from "../settings.js";
import { sound } from "../sound.js";
import { Page, Switch, Waiting, focus } from "../ui.js";
import { TablesChoice } from "./choices.js";
import { Announce, Question } from "./question.js";

const CHEER = 900;

/** @typedef {(number | null)[]} Answers */

/** @param {FactView[]} questions @param {Answers} answers */
export const marked = (questions, answers) =>
  sorted(
    answers
      .slice(0, questions.length)
      .map((said, n) => [questions[n].key, said === questions[n].result]),
  );

/**
 * @param {{title: string, kind: Entry["kind"], questions: FactView[], onMarked?: (answers: Answers)
 *   => void, onDone: () => void}} props only first answers count
 */
export function Quiz({ title, kind, questions, onMarked, onDone }) {
  const [id] = useState(randomKey);
  const [answers, setAnswers] = useState(/** @type {Answers} */ ([]));
  const [at, setAt] = useState(0);
  const again = questions.filter((each, n) => n < answers.length && answers[n] !== each.result);
  const queue = [...questions, ...again].filter(
    ({ key }, n, all) => n < questions.length || key !== all[n - 1].key,
  );
  const [question, answered] = [queue[at], answers.length > at];
  const right = answered && answers[at] === question.result;
  useEffect(() => {
    const timer = right ? setTimeout(() => setAt(at + 1), CHEER) : undefined;
    return () => clearTimeout(timer);
  }, [right]);
  /** @param {number | null} said */
  function answer(said) {
    const all = [...answers, said];
    setAnswers(all);
    note({ id, kind, ...marked(questions, all), done: all.length >= questions.length });
    if (all.length === questions.length) onMarked?.(all);
    sound(said === question.result ? "stars" : "discard");
  }
  const verdict = answered && t(right ? "quiz-right" : "quiz-wrong");
  return html`
    <${Page} kind="quiz" title=${title} tools=${html`<${Mute} />`}>
      <progress
        aria-label=${t("quiz-progress", { n: Math.min(at + 1, queue.length), of: queue.length })}
        value=${at}
        max=${queue.length}
      />
      <${Announce}
        question=${!answered && question}
        otherwise=${answered && `${verdict} ${inWords(sumOf(question))}`}
      />
      ${
        !question
          ? html`
              <section class="hero">
                <${Face} name="guide" mood="happy" />
                <h2>
                  ${t("practice-done", { n: marked(questions, answers).known.length, of: questions.length })}
                </h2>
              </section>
              <button class="primary large" ref=${focus} onClick=${onDone}>
                ${t("controls-next")}
                <${Icon} name="next" />
              </button>
            `
          : answered
            ? html`
                <section class="hero asking">
                  <p class="big" translate=${false}>${typeset(sumOf(question))}</p>
                  <p class="verdict">${right && html`<${Icon} name="star" />`}${verdict}</p>
                </section>
                ${
                  !right &&
                  html`
                    <button class="primary large" ref=${focus} onClick=${() => setAt(at + 1)}>
                      ${t("controls-next")}
                      <${Icon} name="next" />
                    </button>
                  `
                }
              `
            : html`<${Question} key=${at} question=${question} onAnswer=${answer} />`
      }
    <//>
  `;
}

/**
 * @param {{wish: () => Promise<object> | object, title: string, kind: Entry["kind"], onDone: () =>
 *   void}} props
 */
export function FetchedQuiz({ wish, ...props }) {
  const { answer, problem } = useAnswer(
    async () => insist("POST", "practice/questions", { body: await wish() }),
    [],
  );
  if (!answer?.questions.length)
    return html`<${Waiting} problem=${answer ? t("not-found") : problem} />`;
  return html`<${Quiz} ...${props} questions=${answer.questions} />`;
}

/** The facts named in the address, or else today's. @param {{keys?: string}} props */
export function Facts({ keys }) {
  const wish = async () => ({
    facts: keys
      ? new URLSearchParams(`keys=${keys}`).get("keys")?.split(",").slice(0, 50)
      : (await standings()).today,
  });
  return html`
    <${FetchedQuiz}
      wish=${wish}
      kind="facts"
      title=${t("quiz-facts")}
      onDone=${() => go(keys ? "practice" : "today", true)}
    />
  `;
}

export function Tables() {
  const { tables, division } = useChoices();
  const [playing, setPlaying] = useStep("quiz", /** @type {boolean} */ (false));
  if (playing)
    return html`
      <${FetchedQuiz}
        wish=${() => ({ tables, division })}
        kind="tables"
        title=${t("quiz-tables")}
        onDone=${() => setPlaying(false)}
      />
    `;
  return html`
    <${Page} title=${t("quiz-tables")}>
      <section class="panel">
        <${TablesChoice} ...${option("tables")} />
        <${Switch} label=${t("quiz-division")} ...${option("division")} />
        <button class="primary large" onClick=${() => setPlaying(true)}>
          ${t("practice-start")}
        </button>
      </section>
    <//>
  `;
}
