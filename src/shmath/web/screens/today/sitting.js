// Her daily sitting, which is taken up again from the rows of her diary.
import { insist } from "../../lib/api.js";
import { dayOf, daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { randomKey } from "../../lib/ids.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { Offers, celebrate, readFinished, useFinished } from "../../parts/child/finished.js";
import { readDiary, topicOf, withCarry } from "../../parts/diary.js";
import { Face } from "../../parts/faces.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Loop, close } from "../../parts/practice/loop.js";
import { Sums } from "../../parts/practice/question.js";
import { NextButton, Problem, Waiting } from "../../parts/ui.js";
import { useSpoken } from "../../parts/voice.js";
import { playing } from "../../store/children.js";
import { rowsOf } from "../../store/diary.js";
import { useState } from "../../vendor/hooks.js";

const LONGEST = 30; // answers, as learning/choosing.py has it

/**
 * Today's sitting on these tables, finished or not, or else a new one.
 * @param {() => void} onBehind another tab or device has gone further
 */
async function takeUp(onBehind) {
  const { id: child, rules, tables } = playing();
  const topic = topicOf(playing());
  const today = () => rowsOf(child, { from: dayOf(), until: daysAgo(-1) });
  const rows = await today();
  const last = rows.filter((row) => row.topic === topic).pop();
  const id = last?.of ?? last?.id ?? randomKey();
  /** Two devices may both have gone on with it. @param {Row[]} rows */
  const answersIn = (rows) =>
    rows.flatMap((row) => (row.of === id && row.answer) || []).slice(0, LONGEST);
  /** @param {Row[]} rows */
  const isOver = (rows) => rows.some((row) => row.id === id);
  const answers = answersIn(rows);
  const { history, carry } = await readDiary(id);
  const given = { facts: history, rules, tables, carry };
  const work = { rules, tables: /** @type {any} */ (tables) };

  /** @type {import("../../parts/practice/loop.js").Run<SittingView>} */
  const run = {
    id,
    row: { kind: "sitting", topic },
    ask: (answers) => withCarry("practice/next", { ...given, answers }),
    outcome: ({ focus, carry, points }) => ({ ...work, focus, carry, points }),
    timeLasts: ({ marks }) => marks.length > 0, // until then, a reload begins a new sitting
    async goesOn(all) {
      const now = await today();
      const behind = isOver(now) || answersIn(now).length >= all.length;
      if (behind) onBehind();
      return !behind;
    },
  };

  const view = await run.ask(answers);
  if (isOver(rows)) return { run, start: { answers, view: { ...view, step: null } } };
  if (!view.step) await close(child, run, view);
  // A reload does not skip the way that a miss had brought up.
  const missed = view.marks[view.marks.length - 1] === false;
  const step = missed && (await run.ask(answers.slice(0, -1))).step;
  return { run, start: { answers, view, between: step && { how: "teach", step } } };
}

/** @param {{view: SittingView}} props */
function Over({ view }) {
  const { answer } = useAnswer(() => insist("GET", "practice/facts", {}), []);
  /** @type {FactView[]} */
  const facts = answer?.facts ?? [];
  const focus = view.focus.flatMap((key) => facts.find((fact) => fact.key === key) ?? []);
  const { finished } = useFinished();
  const errand = useErrand();
  useSpoken(t("sitting-over"));
  async function goOn() {
    // If it cannot be asked now, it is celebrated after her next sitting.
    const certificate = (finished ?? (await readFinished().catch(() => null)))?.new;
    if (certificate) await celebrate(certificate);
    else go("today", true);
  }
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
    <${NextButton} onClick=${() => errand.run(goOn)} />
    <${Problem} message=${errand.problem} />
    ${finished && !finished.new && html`<${Offers} finished=${finished} />`}
  `;
}

export function Sitting() {
  const [loads, setLoads] = useState(0);
  const { answer, problem } = useAnswer(() => takeUp(() => setLoads(loads + 1)), [loads, dayOf()]);
  if (!answer) return html`<${Waiting} problem=${problem} />`;
  const ending = (/** @type {SittingView} */ view) => html`<${Over} view=${view} />`;
  return html`<${Loop} ...${answer} title=${t("today-facts")} ending=${ending} />`;
}
