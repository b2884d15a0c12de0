// A task for the whole term: her week so far, the way into Today, and a hand-in at any time.
import { dayOf, daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { go, useStep } from "../../lib/steps.js";
import { dateOf, t } from "../../lib/words.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Sent } from "../../parts/sent.js";
import { ruleSet } from "../../parts/site.js";
import {
  CardWanted,
  diarySoFar,
  follows,
  inOrder,
  setterOf,
  signedName,
  weekOf,
  workOf,
} from "../../parts/term.js";
import { Page, Problem, classes } from "../../parts/ui.js";
import { DoneButton } from "../../parts/visit.js";
import { editProfile, playing, whoOf } from "../../store/children.js";
import { storage } from "../../store/kept.js";
import { cardsHeld } from "../../store/school.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { Due, NotHer } from "./about.js";
import { HandIn } from "./hand-in.js";

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** @param {{week: TaskWeekView}} props */
function Week({ week: { days, done, asked } }) {
  /** @param {number} n from the week's first day */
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

/** @param {{task: TaskView, text: string}} props */
export function Term({ task, text }) {
  const child = playing();
  const setter = setterOf(task);
  const [said] = useState(() =>
    follows(task) ? "work" : child.task && child.task !== text && !setter ? "changed" : "set",
  );
  const [handing, setHanding] = useStep("hand-in", /** @type {boolean} */ (false));
  const errand = useErrand();
  const { answer: week, problem } = useAnswer(() => weekOf(text), [dayOf(), storage.refreshed]);
  const title = task.title || t("task-title");
  useEffect(() => {
    const tables = ruleSet(task.rules).says_product && { tables: inOrder(task.tables) };
    editProfile({ task: text, rules: task.rules, ...tables, who: whoOf(child) });
  }, []);

  async function leave() {
    if (!confirm(t("term-leave-sure"))) return;
    await editProfile({ task: "" });
    go("today", true);
  }

  const [{ who }, name] = [child, signedName(child)];
  if (handing && who) {
    const { card } = cardsHeld(child.id)[0] ?? {};
    const work = async () => ({ id: who, who, card, task: text, ...(await diarySoFar()) });
    return html`
      <${Page} title=${title}>
        <h2 class="handing"><bdi translate=${false}>${name}</bdi></h2>
        <${HandIn} key=${dayOf()} title=${title} name=${name} work=${work} />
        <button onClick=${() => setHanding(false)}>${t("close")}</button>
      <//>
    `;
  }
  return html`
    <${Page} title=${title}>
      <div class=${said === "work" ? "panel" : "notice"}>
        <p>${t(`term-${said}`, { what: workOf(task) })}</p>
        <${Due} task=${task} />
      </div>
      ${week && html`<${Week} week=${week} />`}
      <a class="button primary large" href="#/today">${t("term-go")}</a>
      <${Problem} message=${problem || errand.problem} />
      <${CardWanted} task=${task} />
      ${
        setter
          ? html`<${Sent} />`
          : html`
              <button onClick=${() => setHanding(true)}>${t("term-hand-in")}</button>
              <${NotHer} text=${text} />
              <button onClick=${() => errand.run(leave)}>${t("term-leave")}</button>
            `
      }
      <${DoneButton} />
    <//>
  `;
}
