// Starting a lesson, taking it through its plan by Next, and ending it.
import { call } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { Refusal } from "../../lib/refusal.js";
import { dateOf, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { Problem, Switch, classes } from "../../parts/ui.js";
import { keepClass, keptClass } from "../../store/school.js";
import { useState } from "../../vendor/hooks.js";
import { lessonTitle } from "../../parts/teacher/lesson-choice.js";

/** @typedef {import("./class.js").TabProps} TabProps */

/** @param {TabProps} props */
export function Running(props) {
  const { code, lessons, in_lesson, shared_devices } = props.board;
  const knowsDevices = shared_devices || lessons.length > 0 || keptClass("teacher", code)?.asked;
  const [asked, setAsked] = useState(knowsDevices);
  const isOpenToday = in_lesson && lessons[lessons.length - 1] >= dayOf();

  if (!asked) return html`<${DevicesQuestion} ...${props} onAnswered=${() => setAsked(true)} />`;
  if (!isOpenToday) return html`<${StartLesson} ...${props} />`;
  return html`<${OpenLesson} ...${props} />`;
}

/**
 * One request at a time. A stale one was a repeat, or another tab's was first: the board shows it.
 * @param {TabProps} props
 */
function usePost({ board, token }) {
  const errand = useErrand();

  /** @param {string} path @param {object} [body] */
  async function send(path, body) {
    try {
      await call("POST", `classes/${board.code}/${path}`, { token, body });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale")) throw error;
    }
  }

  /** @type {typeof send} */
  const post = (path, body) => errand.run(() => send(path, body));

  return { post, problem: errand.problem };
}

/** @param {TabProps & {onAnswered: () => void}} props */
function DevicesQuestion({ board, token, onAnswered }) {
  const errand = useErrand();

  /** @param {boolean} shared */
  async function answer(shared) {
    await call("PATCH", `classes/${board.code}`, { token, body: { shared_devices: shared } });
    keepClass("teacher", { code: board.code, asked: true });
    onAnswered();
  }

  return html`
    <h2>${t("lesson-shared")}</h2>
    <p>${t("lesson-shared-about")}</p>
    <div class="row wrap">
      <button onClick=${() => errand.run(() => answer(true))}>${t("lesson-shared-yes")}</button>
      <button onClick=${() => errand.run(() => answer(false))}>${t("lesson-shared-no")}</button>
    </div>
    <${Problem} message=${errand.problem} />
  `;
}

/** @param {TabProps} props */
function StartLesson(props) {
  const { post, problem } = usePost(props);
  const taught = props.board.lessons.length;
  const lastDay = props.board.lessons[taught - 1];

  const start = () => post("lessons", { day: dayOf(), after: taught });

  return html`
    <button class="primary large" onClick=${start}>${t("lesson-start", { n: taught + 1 })}</button>
    ${lastDay && html`<p>${t("lesson-last", { n: taught, date: dateOf(lastDay) })}</p>`}
    <${Problem} message=${problem} />
  `;
}

/** @param {TabProps} props */
function OpenLesson(props) {
  const { board, change } = props;
  const { post, problem } = usePost(props);
  const lesson = board.lessons.length;
  const isLastStep = board.step === board.steps[board.steps.length - 1];
  const isPlaying = board.tables.some((table) => table.actor);
  const owesResult = board.teams && board.lesson_round > 0 && !(isLastStep && board.paused);

  const mayEnd = () => !isPlaying || confirm(t("lesson-end-sure"));
  const togglePause = () => change("PATCH", "", { paused: !board.paused });
  /** @param {boolean} on */
  const setSameDeal = (on) => change("PATCH", "", { same_deal: on });
  /** @param {boolean} on */
  const setTeams = (on) => change(on ? "POST" : "DELETE", "/teams");
  // Shared devices are signed out at the end, so the result comes first.
  const showResult = () => change("PATCH", "", { step: "summary", paused: true, warm_up: false });

  function next() {
    if (isLastStep && !mayEnd()) return;
    post("lessons/next", { leaving: board.step, lesson });
  }

  function end() {
    if (mayEnd()) post("lessons/end");
  }

  function startRound() {
    if (isPlaying && !confirm(t("teacher-start-sure"))) return;
    post("rounds", { here: true, after: board.round });
  }

  return html`
    <div class="spread">
      <h2>${lessonTitle(board.lessons[lesson - 1], lesson)}</h2>
      <button onClick=${owesResult ? showResult : end}>
        ${t(owesResult ? "lesson-result" : "lesson-end")}
      </button>
    </div>
    <ol class="plan">
      ${board.steps.map(
        (step) => html`
          <li aria-current=${step === board.step ? "step" : undefined}>${stepName(step)}</li>
        `,
      )}
    </ol>
    <button class="primary" onClick=${next}>
      ${t("controls-next")}
      <${Icon} name="next" />
    </button>
    <p role="status">${board.step === "together" && !board.spotlight && t("lesson-no-miss")}</p>
    <div class="row wrap">
      <button onClick=${startRound}>${t("teacher-start", { n: board.lesson_round + 1 })}</button>
      <button class=${classes({ primary: board.paused })} onClick=${togglePause}>
        ${t(board.paused ? "teacher-resume" : "teacher-pause")}
      </button>
    </div>
    <${Switch} label=${t("lesson-teams")} on=${board.teams} onChange=${setTeams} />
    <${Switch} label=${t("lesson-same-deal")} on=${board.same_deal} onChange=${setSameDeal} />
    <small>${t("lesson-same-deal-about")}</small>
    <${Problem} message=${problem} />
  `;
}

/** @param {string} step */
function stepName(step) {
  return step.endsWith(" round") ? t("lesson-step-round") : t(`lesson-step-${step}`);
}
