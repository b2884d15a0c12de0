// Typed questions, in a sitting, a quiz or a check. Python gives each step, and each answer is
// stored before the next.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { playing } from "../../store/children.js";
import { forgetSeconds } from "../../store/question-clock.js";
import { useState } from "../../vendor/hooks.js";
import { note, within } from "../diary.js";
import { useErrand } from "../hooks.js";
import { Mute } from "../mute.js";
import { sound } from "../sound.js";
import { Page, Problem } from "../ui.js";
import { Cheer, Pause, Ready, Teach } from "./between.js";
import { Announce, Question } from "./question.js";

/** @typedef {FactView & Partial<AskedView & QuizStepView>} Step */
/** @typedef {MarkedView & {step: Step | null, progress: number}} View */
/** @typedef {{how: "cheer" | "teach" | "start" | "pause", step: Step}} Between */

/**
 * @template {View} V
 * @typedef {object} Run
 * @property {string} id
 * @property {Pick<Row, "kind" | "topic">} row what each of its rows holds
 * @property {(answers: Timed[]) => Promise<V>} ask
 * @property {(view: V) => Partial<Row>} outcome what its closing row adds
 * @property {(answers: Timed[], step: Step) => Promise<boolean> | boolean} goesOn asked before an
 *   answer is stored; false if another tab has gone further
 * @property {(view: V) => boolean} timeLasts whether this step's time outlasts a reload
 * @property {(view: V, step: Step) => Promise<WayView>} [wayTo] if its steps bring no way
 * @property {number} [seconds] for each question
 */

/** @template {View} V @param {string} child @param {Run<V>} run @param {V} view */
export async function close(child, { id, row, outcome }, view) {
  await note(child, { id, ...row, ...outcome(view), done: true });
  await forgetSeconds(id);
}

/**
 * @template {View} V
 * @param {object} props
 * @param {Run<V>} props.run
 * @param {{answers: Timed[], view: V, between?: Between | null}} props.start
 * @param {string} props.title
 * @param {(view: V) => unknown} props.ending
 */
export function Loop({ run, start, title, ending }) {
  const [{ answers, view, between }, setNow] = useState(start);
  const errand = useErrand();
  const { step } = view;
  const place = view.marks.length;
  const check = run.row.kind === "check";

  /** @param {Step} asked @param {Timed} answer */
  async function keep(asked, answer) {
    const child = playing().id;
    const all = [...answers, answer];
    const next = await run.ask(all);
    if (!(await run.goesOn(all, asked))) return;
    if (asked.part !== "warm-up")
      await note(child, { ...within(run.id, place), ...run.row, answer, ...next.last });
    if (!next.step) await close(child, run, next);
    const right = next.marks[place];
    if (!check && !answer.shown) sound(right ? "stars" : "tap");
    const how = check ? next.step?.wait : right ? "cheer" : "teach";
    setNow({ answers: all, view: next, between: how && { how, step: asked } });
  }

  /** @param {Between} shown */
  function meanwhile({ how, step }) {
    const taught = how === "teach" ? /** @type {Between} */ ({ how: "cheer", step }) : null;
    const Shown = { cheer: Cheer, teach: Teach, start: Ready, pause: Pause }[how];
    return html`<${Shown}
      question=${step}
      findWay=${() => run.wayTo?.(view, step)}
      kind=${run.row.kind}
      heading=${t("quiz-wrong")}
      onDone=${() => setNow({ answers, view, between: taught })}
    />`;
  }

  /** @param {Step} step */
  function asking(step) {
    /** @param {Timed} given */
    const answer = (given) => errand.run(() => keep(step, given));
    if (step.new) {
      const shown = () => answer({ fact: step.key, said: step.result, shown: true });
      return html`<${Teach}
        question=${step}
        kind=${run.row.kind}
        heading=${t("sitting-new")}
        onDone=${shown}
      />`;
    }
    const kept = run.timeLasts(view) ? { id: run.id, place } : undefined;
    return html`
      <${Question} question=${step} seconds=${run.seconds} kept=${kept} onAnswer=${answer} />
      ${
        step.way &&
        html`
          <button class="show-me" onClick=${() => answer({ fact: step.key, said: null })}>
            <${Icon} name="hint" />
            ${t("daily-show")}
          </button>
        `
      }
    `;
  }

  const counting = step?.part === "warm-up" ? "check-warm-up" : "quiz-progress";
  const count = step?.number && t(counting, { n: step.number, of: Number(step.of) });
  return html`
    <${Page} kind="quiz" title=${(check && count) || title} tools=${!check && html`<${Mute} />`}>
      ${!check && html`<progress aria-label=${count || title} value=${view.progress} />`}
      <${Announce}
        question=${!between && !step?.new && step}
        otherwise=${between?.how === "cheer" && t("quiz-right")}
      />
      ${between ? meanwhile(between) : step ? asking(step) : ending(view)}
      <${Problem} message=${errand.problem} />
    <//>
  `;
}
