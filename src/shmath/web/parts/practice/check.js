// A timed check of the tables, in the form of England's Year 4 one. Nothing is marked until the end.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { useStep } from "../../lib/steps.js";
import { dateOf, sumOf, t, typeset } from "../../lib/words.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { useAnswer } from "../hooks.js";
import { diary, note } from "../record.js";
import { option, useChoices } from "../settings.js";
import { Choice, Page, Waiting, focus } from "../ui.js";
import { Announce, Question } from "./question.js";
import { marked } from "./quiz.js";

const PAUSE = 3000;
const CLOCKS = ["6", "10", "20", "0"];

/** @param {number} n */
export const clockOf = (n) => t("check-seconds", { n });

/** @param {{value: string, onChange: (seconds: string) => void}} props */
export const ClockChoice = (props) => html`
  <${Choice}
    label=${t("check-clock")}
    options=${CLOCKS.map((n) => [n, clockOf(Number(n))])}
    ...${props}
  />
`;

/**
 * @param {{paper: QuestionsView, seconds: number, onMarked?: (answers: import("./quiz.js").Answers)
 *   => void, onDone: () => void}} props
 */
export function Check({ paper: { warm_up, questions }, seconds, onMarked, onDone }) {
  const [answers, setAnswers] = useState(/** @type {import("./quiz.js").Answers} */ ([]));
  const [shown, setShown] = useState(0);
  const [at, counted] = [answers.length, answers.slice(warm_up.length)];
  const question = [...warm_up, ...questions][at];
  useEffect(() => {
    if (!question) onMarked?.(counted);
    if (!question)
      return note({
        id: randomKey(),
        kind: "check",
        ...marked(questions, counted),
        seconds,
        done: true,
      });
    const timer = at && at !== warm_up.length ? setTimeout(() => setShown(at), PAUSE) : undefined;
    return () => clearTimeout(timer);
  }, [at]);

  const missed = questions.filter((each, n) => counted[n] !== each.result);
  const title = !question
    ? t("check-title")
    : at < warm_up.length
      ? t("check-warm-up", { n: at + 1, of: warm_up.length })
      : t("quiz-progress", { n: counted.length + 1, of: questions.length });
  return html`
    <${Page} kind="quiz" title=${title}>
      <${Announce} question=${shown === at && question} />
      ${
        !question
          ? html`
              <section class="hero">
                <h2 ref=${focus} tabindex="-1">
                  ${t("check-result", { n: questions.length - missed.length, of: questions.length })}
                </h2>
              </section>
              ${
                missed.length > 0 &&
                html`
                  <section class="panel">
                    <h2>${t("check-missed")}</h2>
                    <ul class="sums">
                      ${missed.map((each) => html`<li>${typeset(sumOf(each))}</li>`)}
                    </ul>
                  </section>
                `
              }
              <button class="primary large" onClick=${onDone}>${t("controls-next")}</button>
            `
          : shown === at
            ? html`
                <${Question}
                  key=${at}
                  question=${question}
                  seconds=${seconds}
                  onAnswer=${(/** @type {number | null} */ said) => setAnswers([...answers, said])}
                />
              `
            : html`
                <section class="hero asking">
                  <h2>${t(at === warm_up.length ? "check-ready" : "check-pause")}</h2>
                </section>
                ${
                  at === warm_up.length &&
                  html`
                    <button class="primary large" ref=${focus} onClick=${() => setShown(at)}>
                      ${t("practice-start")}
                    </button>
                  `
                }
              `
      }
    <//>
  `;
}

/** @param {{most: number}} props */
export function Checks({ most }) {
  const taken = diary()
    .filter(({ kind }) => kind === "check")
    .reverse()
    .slice(0, most);
  return (
    taken.length > 0 &&
    html`
      <section class="panel">
        <h2>${t("check-results")}</h2>
        <table class="results wraps">
          ${taken.map(
            ({ day, known, missed, seconds = 0 }) => html`
              <tr>
                <th scope="row">${dateOf(day)}</th>
                <td>
                  <b>
                    ${t("report-out-of", { n: known.length, of: known.length + missed.length })}
                  </b>
                </td>
                <td>${clockOf(seconds)}</td>
              </tr>
            `,
          )}
        </table>
      </section>
    `
  );
}

/** @param {{seconds: number, onDone: () => void}} props */
function Fetched(props) {
  const { answer, problem } = useAnswer(
    () => insist("POST", "practice/questions", { body: { check: true } }),
    [],
  );
  return answer
    ? html`<${Check} paper=${answer} ...${props} />`
    : html`<${Waiting} problem=${problem} />`;
}

export function CheckPage() {
  const { seconds } = useChoices();
  const [taking, setTaking] = useStep("check", /** @type {boolean} */ (false));
  if (taking)
    return html` <${Fetched} seconds=${Number(seconds)} onDone=${() => setTaking(false)} /> `;
  return html`
    <${Page} title=${t("check-title")}>
      <section class="panel">
        <p>${t("check-how")}</p>
        <${ClockChoice} ...${option("seconds")} />
        <button class="primary large" onClick=${() => setTaking(true)}>
          ${t("practice-start")}
        </button>
        <small>${t("check-unofficial")}</small>
      </section>
      <${Checks} most=${20} />
    <//>
  `;
}
