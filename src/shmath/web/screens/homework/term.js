// A task for the whole term: her week so far, the way into Today, and a hand-in at any time.
import { dayOf, daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { go, useStep } from "../../lib/steps.js";
import { dateOf, listOf, t } from "../../lib/words.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { ruleSet } from "../../parts/site.js";
import { diarySoFar, follows, inOrder, weekOf } from "../../parts/term.js";
import { Field, Page, Problem, classes, submitted } from "../../parts/ui.js";
import { editProfile, playing } from "../../store/children.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Due } from "./due.js";
import { HandIn } from "./hand-in.js";
import { signerOf, usualName } from "./signing.js";

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** @param {{week: TaskWeekView}} props */
function Week({ week: { days, done, asked } }) {
  /** @param {number} n from Monday */
  const day = (n) => html`
    <span class=${classes({ on: days[n] })}>
      <${Icon} name=${days[n] ? "sun" : "none"} />
      ${dateOf(daysAgo(days.length - 1 - n), { weekday: "narrow" })}
    </span>
  `;
  return html`
    <section class="panel">
      <h2>${t(done < asked ? "term-week" : "term-week-done", { n: done, of: asked })}</h2>
      <div class="week" aria-hidden="true">${WEEK.map(day)}</div>
      <p>${t("term-about")}</p>
    </section>
  `;
}

/** @param {TaskView} task */
function workOf({ rules, tables }) {
  const which = ruleSet(rules).says_product && tables.length > 0;
  const name = t(`set-${rules}`);
  return which ? `${name} (${listOf(inOrder(tables).map(String))})` : name;
}

/** @param {{task: TaskView, text: string}} props */
export function Term({ task, text }) {
  const [changed] = useState(!follows(task));
  /** Her profile as it was, until a hand-in shows that the task is hers. */
  const before = useRef(/** @type {ReturnType<typeof playing> | null} */ (playing()));
  const [name, setName] = useState(usualName);
  const [handing, setHanding] = useStep("hand-in", /** @type {boolean} */ (false));
  const errand = useErrand();
  const { answer: week, problem } = useAnswer(() => weekOf(text), [dayOf()]);
  const title = task.title || t("task-title");
  useEffect(() => {
    const tables = ruleSet(task.rules).says_product && { tables: inOrder(task.tables) };
    editProfile({ task: text, rules: task.rules, ...tables });
  }, []);

  /** Somebody else's task leaves her programme as it was. */
  async function handOver() {
    const was = before.current;
    if (was) await editProfile({ task: was.task, rules: was.rules, tables: was.tables });
    go(`profile/new/task/${text}`);
  }
  async function handIn() {
    // The work is this profile's diary, so nobody else can hand it in.
    const { guest } = await signerOf(name.trim(), false);
    if (guest) return handOver();
    before.current = null;
    setHanding(true);
  }
  async function leave() {
    if (!confirm(t("term-leave-sure"))) return;
    await editProfile({ task: "" });
    go("today", true);
  }

  const { who, signs } = playing();
  if (handing && who) {
    const work = async () => ({ id: who, who, task: text, ...(await diarySoFar()) });
    return html`
      <${Page} title=${title}>
        <h2 class="handing"><bdi translate=${false}>${signs}</bdi></h2>
        <${HandIn} key=${dayOf()} title=${title} name=${signs} work=${work} />
        <button onClick=${() => setHanding(false)}>${t("close")}</button>
      <//>
    `;
  }
  return html`
    <${Page} title=${title}>
      <div class=${changed ? "notice" : "panel"}>
        <p>${t(changed ? "term-changed" : "term-work", { what: workOf(task) })}</p>
        <${Due} task=${task} />
      </div>
      ${week && html`<${Week} week=${week} />`}
      <a class="button primary large" href="#/today">${t("term-go")}</a>
      <form class="panel" onSubmit=${submitted(() => errand.run(handIn))}>
        <${Field} label=${t("task-your-name")} value=${name} onChange=${setName} />
        <button disabled=${!name.trim()}>${t("term-hand-in")}</button>
        <${Problem} message=${problem || errand.problem} />
      </form>
      <button onClick=${() => errand.run(handOver)}>${t("term-somebody-else")}</button>
      <button onClick=${() => errand.run(leave)}>${t("term-leave")}</button>
    <//>
  `;
}
