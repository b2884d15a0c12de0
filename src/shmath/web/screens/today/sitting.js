// Her daily sitting. Python chooses each question, and each answer is stored before the next.
import { insist } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { randomKey } from "../../lib/ids.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { carryOf, note, readDiary, topicOf, withCarry, within } from "../../parts/diary.js";
import { Face } from "../../parts/faces.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Mute } from "../../parts/mute.js";
import { Announce, Question, Sums } from "../../parts/practice/question.js";
import { Cheer, Teach } from "../../parts/practice/teach.js";
import { sound } from "../../parts/sound.js";
import { NextButton, Page, Problem, Waiting } from "../../parts/ui.js";
import { useSpoken } from "../../parts/voice.js";
import { playing } from "../../store/children.js";
import { rowOf, rowsOf } from "../../store/diary.js";
import { countSeconds, forgetSeconds, secondsSpent } from "../../store/question-clock.js";
import { useEffect, useState } from "../../vendor/hooks.js";

/** @typedef {{id: string, topic: string, answers: Timed[], given: object, over?: boolean}} Begun */
/** @typedef {{how: "cheer" | "teach", step: AskedView}} After what follows an answer */

/** @param {Begun} sitting @param {Timed[]} answers @returns {Promise<SittingView>} */
const ask = ({ given }, answers) => withCarry("practice/next", { ...given, answers });

/**
 * Today's sitting on these tables, finished or not, or else a new one.
 * @returns {Promise<Begun>}
 */
async function takeUp() {
  const { id: child, rules, tables } = playing();
  const topic = topicOf(playing());
  const rows = await rowsOf(child);
  const last = rows.filter((row) => row.topic === topic && row.day === dayOf()).pop();
  const id = last?.of ?? last?.id ?? randomKey();
  const answers = rows.flatMap((row) => (row.of === id && row.answer) || []);
  const before = rows.filter((row) => row.of !== id && row.id !== id);
  const { history } = await readDiary(before);
  return {
    id,
    topic,
    answers,
    given: { facts: history, rules, tables, carry: carryOf(before) },
    over: last?.done,
  };
}

/** @param {Begun} sitting @param {SittingView} view */
async function close({ id, topic }, { focus, carry, points }) {
  const { id: child, rules, tables } = playing();
  const outcome = { done: true, focus, carry, points };
  await note(child, {
    id,
    kind: "sitting",
    topic,
    rules,
    tables: /** @type {any} */ (tables),
    ...outcome,
  });
  await forgetSeconds(id);
}

async function load() {
  const sitting = await takeUp();
  const view = await ask(sitting, sitting.answers);
  if (sitting.over) return { sitting, view: { ...view, step: null }, after: null };
  if (!view.step) await close(sitting, view);
  // A reload does not skip the way that a miss had brought up.
  const missed = view.marks[view.marks.length - 1] === false;
  const step = missed && (await ask(sitting, sitting.answers.slice(0, -1))).step;
  return { sitting, view, after: step ? { how: "teach", step } : null };
}

/** @param {{view: SittingView}} props */
function Over({ view }) {
  const { answer } = useAnswer(() => insist("GET", "practice/facts", {}), []);
  /** @type {FactView[]} */
  const focus = (answer?.facts ?? []).filter((/** @type {FactView} */ fact) =>
    view.focus.includes(fact.key),
  );
  useSpoken(t("sitting-over"));
  return html`
    <section class="hero">
      <${Face} name="guide" mood="happy" />
      <h2>${t("sitting-over")}</h2>
      <p class="verdict"><${Icon} name="gem" />${t("table-points", { n: view.points })}</p>
    </section>
    ${
      focus.length > 0 &&
      html`
        <section class="panel centred focus">
          <h2>${t("sitting-focus")}</h2>
          <${Sums} facts=${focus} />
        </section>
      `
    }
    <${NextButton} onClick=${() => go("today", true)} />
  `;
}

/**
 * Time before a reload counts too.
 * @param {{sitting: string, place: number, step: AskedView, onAnswer: (answer: Timed) => void}}
 *   props
 */
function Asked({ sitting, place, step, onAnswer }) {
  const [before] = useState(() => 1000 * secondsSpent(sitting, place));
  useEffect(() => (place ? countSeconds(sitting, place) : undefined), []);
  /** @param {Timed} given */
  const answer = (given) => onAnswer(given.ms ? { ...given, ms: given.ms + before } : given);
  return html`<${Question} question=${step} onAnswer=${answer} />`;
}

/** @param {{sitting: Begun, view: SittingView, after: After | null, onBehind: () => void}} props */
function Questions({ sitting, onBehind, ...start }) {
  const [{ answers, view }, setNow] = useState({ answers: sitting.answers, view: start.view });
  const [after, setAfter] = useState(start.after);
  const errand = useErrand();
  const { step } = view;

  /** @param {AskedView} asked @param {Timed} answer */
  async function keep(asked, answer) {
    const { id: child } = playing();
    const place = within(sitting.id, answers.length);
    const all = [...answers, answer];
    const [next, ...elsewhere] = await Promise.all([
      ask(sitting, all),
      rowOf(child, place.id),
      rowOf(child, sitting.id),
    ]);
    if (elsewhere.some(Boolean)) return onBehind(); // another tab has gone further
    await note(child, { ...place, kind: "sitting", topic: sitting.topic, answer, ...next.last });
    if (!next.step) await close(sitting, next);
    const right = next.marks[answers.length];
    if (!answer.shown) sound(right ? "stars" : "tap");
    setNow({ answers: all, view: next });
    setAfter({ how: right ? "cheer" : "teach", step: asked });
  }

  function now() {
    if (after?.how === "cheer")
      return html`<${Cheer} question=${after.step} onDone=${() => setAfter(null)} />`;
    if (after) {
      const cheer = () => setAfter({ ...after, how: "cheer" });
      return html`<${Teach}
        question=${after.step}
        way=${after.step.way}
        heading=${t("quiz-wrong")}
        onDone=${cheer}
      />`;
    }
    if (!step) return html`<${Over} view=${view} />`;
    /** @param {Timed} given */
    const answer = (given) => errand.run(() => keep(step, given));
    if (step.new) {
      const shown = () => answer({ fact: step.key, said: step.result, shown: true });
      return html`<${Teach}
        question=${step}
        way=${step.way}
        heading=${t("sitting-new")}
        onDone=${shown}
      />`;
    }
    return html`
      <${Asked} sitting=${sitting.id} place=${answers.length} step=${step} onAnswer=${answer} />
      <button class="show-me" onClick=${() => answer({ fact: step.key, said: null })}>
        <${Icon} name="hint" />
        ${t("daily-show")}
      </button>
    `;
  }

  return html`
    <${Page} kind="quiz" title=${t("today-facts")} tools=${html`<${Mute} />`}>
      <progress aria-label=${t("today-facts")} value=${view.progress} />
      <${Announce}
        question=${!after && !step?.new && step}
        otherwise=${after?.how === "cheer" && t("quiz-right")}
      />
      ${now()}
      <${Problem} message=${errand.problem} />
    <//>
  `;
}

export function Sitting() {
  const [loads, setLoads] = useState(0);
  const { answer, problem } = useAnswer(load, [loads, dayOf()]);
  if (!answer) return html`<${Waiting} problem=${problem} />`;
  return html`<${Questions} ...${answer} onBehind=${() => setLoads(loads + 1)} />`;
}
