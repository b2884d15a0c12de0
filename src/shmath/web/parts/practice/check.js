// A timed check of the tables. Nothing is marked until the end.
import { daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { dateOf, t } from "../../lib/words.js";
import { playing } from "../../store/children.js";
import { countSeconds, forgetSeconds, secondsSpent } from "../../store/question-clock.js";
import { useEffect, useLayoutEffect, useState } from "../../vendor/hooks.js";
import { note, within } from "../diary.js";
import { useErrand } from "../hooks.js";
import { Choice, Page, Problem, focus } from "../ui.js";
import { Announce, Question, Sums, useMarker } from "./question.js";

const PAUSE = 3000;
const MOMENT = 0.01; // no seconds at all would be no clock
const CLOCKS = [6, 10, 20, 0];

/** @param {number} n */
export const clockOf = (n) => t("check-seconds", { n });

/** @param {{value: string, onChange: (seconds: string) => void}} props */
export function ClockChoice(props) {
  const options = CLOCKS.map((n) => [String(n), clockOf(n)]);
  return html`<${Choice} label=${t("check-clock")} options=${options} ...${props} />`;
}

/** @param {{questions: FactView[], marks: boolean[], onDone: () => void}} props */
function Score({ questions, marks, onDone }) {
  const missed = questions.filter((_, n) => !marks[n]);
  const score = { n: questions.length - missed.length, of: questions.length };
  return html`
    <section class="hero">
      <h2 ref=${focus} tabindex="-1">${t("check-result", score)}</h2>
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

/**
 * A question that outlasts a reload, with the time that it had left.
 * @param {{check: string, place: number, question: FactView, seconds: number, onAnswer: (answer:
 *   Timed) => void}} props
 */
function KeptQuestion({ check, place, question, seconds, onAnswer }) {
  const [spent] = useState(() => secondsSpent(check, place));
  useLayoutEffect(() => countSeconds(check, place), []);
  /** @param {Timed} given */
  const answer = (given) => onAnswer({ ...given, ms: given.ms && given.ms + spent * 1000 });
  const left = Math.max(seconds - spent, MOMENT);
  return html`<${Question} question=${question} seconds=${left} onAnswer=${answer} />`;
}

/**
 * @param {import("./quiz.js").Homework & {paper: QuestionsView, seconds: number, onDone: () =>
 *   void}} props
 */
export function Check({ paper, seconds, given = [], onKeep, onDone, ...homework }) {
  const { warm_up, questions } = paper;
  const [id] = useState(homework.id ?? randomKey);
  const begun = given.length > 0 || secondsSpent(id, 0) > 0;
  const [warmed, setWarmed] = useState(begun ? warm_up.length : 0);
  const [answers, setAnswers] = useState(given);
  const [marks, setMarks] = useState(/** @type {boolean[] | null} */ (null));
  // The check waits for Start after its warm-up, and where it is taken up again.
  const [phase, setPhase] = useState(begun ? "ready" : "asking");
  const errand = useErrand();
  const mark = useMarker();
  const warming = warmed < warm_up.length;
  const question = warming ? warm_up[warmed] : questions[answers.length];
  useEffect(() => {
    const timer = phase === "pause" ? setTimeout(() => setPhase("asking"), PAUSE) : undefined;
    return () => clearTimeout(timer);
  }, [phase]);

  /** @param {Timed} given */
  async function answer(given) {
    if (warming) {
      setWarmed(warmed + 1);
      return setPhase(warmed + 1 < warm_up.length ? "pause" : "ready");
    }
    const child = playing().id;
    const all = [...answers, given];
    const marked = await mark(all);
    if (onKeep && !(await onKeep(all))) return;
    await note(child, { ...within(id, answers.length), kind: "check", ...marked.last });
    if (all.length === questions.length) {
      const score = [marked.marks.filter(Boolean).length, all.length];
      await note(child, { id, kind: "check", score, seconds, done: true });
      if (onKeep) forgetSeconds(id);
      setMarks(marked.marks);
    }
    setAnswers(all);
    setPhase("pause");
  }

  function step() {
    if (marks) return html`<${Score} questions=${questions} marks=${marks} onDone=${onDone} />`;
    if (phase === "asking") {
      const onAnswer = (/** @type {Timed} */ given) => errand.run(() => answer(given));
      const asked = { question, seconds, onAnswer };
      if (warming || !onKeep || !seconds) return html`<${Question} ...${asked} />`;
      return html`<${KeptQuestion} check=${id} place=${answers.length} ...${asked} />`;
    }
    return html`
      <section class="hero asking">
        <h2>${t(phase === "ready" ? "check-ready" : "check-pause")}</h2>
      </section>
      ${
        phase === "ready" &&
        html`
          <button class="primary large" ref=${focus} onClick=${() => setPhase("asking")}>
            ${t("practice-start")}
          </button>
        `
      }
    `;
  }

  const progress = warming
    ? t("check-warm-up", { n: warmed + 1, of: warm_up.length })
    : t("quiz-progress", { n: answers.length + 1, of: questions.length });
  return html`
    <${Page} kind="quiz" title=${marks ? t("check-title") : progress}>
      <${Announce} question=${phase === "asking" && question} />
      ${step()}
      <${Problem} message=${errand.problem} />
    <//>
  `;
}

/** @param {{checks: TakenCheckView[]}} props */
export const Checks = ({ checks }) =>
  checks.length > 0 &&
  html`
    <section class="panel">
      <h2>${t("check-results")}</h2>
      <table class="results wraps">
        ${checks.map(
          ({ ago, right, of, seconds }) => html`
            <tr>
              <th scope="row">${dateOf(daysAgo(ago))}</th>
              <td><b>${t("report-out-of", { n: right, of })}</b></td>
              <td>${clockOf(seconds)}</td>
            </tr>
          `,
        )}
      </table>
    </section>
  `;
