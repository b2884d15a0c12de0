// Starting and ending a lesson, and the ready lesson that runs by Next.
import { call } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { dateOf, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { Problem, Switch, classes } from "../../parts/ui.js";
import { keepClass, keptClass } from "../../store/memory.js";
import { useState } from "../../vendor/hooks.js";

const STEPS = /** @type {const} */ ([
  "warm-up",
  "first round",
  "together",
  "second round",
  "summary",
]);

/** @param {import("./teacher.js").TabProps} props */
export function Running({ board, token }) {
  const { code, lessons, in_lesson, step } = board;
  const [errand, [sameDeal, setSameDeal], [asked, setAsked]] = [
    useErrand(),
    useState(false),
    useState(board.shared_devices || lessons.length > 0 || keptClass("teacher", code)?.asked),
  ];
  /** @param {string} method @param {string} path @param {object} [body] */
  const ask = (method, path, body) => call(method, `classes/${code}${path}`, { token, body });
  /** @param {object} settings */
  const set = (settings) => ask("PATCH", "", settings);
  const [day, playing] = [lessons[lessons.length - 1], board.tables.some((table) => table.actor)];
  const begin = () => ask("POST", "/lessons", { day: dayOf() });
  const end = () =>
    !playing || confirm(t("lesson-end-sure")) ? ask("POST", "/lessons/end") : Promise.resolve();
  const round = () => ask("POST", "/rounds", { same_deal: sameDeal, here: true });

  async function next() {
    const to = STEPS[step ? STEPS.indexOf(step) + 1 : 0];
    if (!to) return end();
    if (to.endsWith("round")) await round();
    const miss = board.misses[board.misses.length - 1];
    const spotlight = to === "together" && miss ? { game: miss.game, turn: miss.turn } : null;
    return set({
      step: to,
      warm_up: to === "warm-up",
      paused: to === "together" || to === "summary",
      spotlight,
    });
  }
  /** @param {boolean} shared */
  async function answer(shared) {
    await set({ shared_devices: shared });
    keepClass("teacher", { code, asked: true });
    setAsked(true);
  }
  /** @param {string} label @param {() => Promise<unknown>} work @param {string} [kind] */
  const button = (label, work, kind) =>
    html`<button class=${kind} onClick=${() => errand.run(work)}>${label}</button>`;

  if (!asked) {
    return html`
      <h2>${t("lesson-shared")}</h2>
      <p>${t("lesson-shared-about")}</p>
      <div class="row wrap">
        ${button(t("lesson-shared-yes"), () => answer(true))}${button(t("lesson-shared-no"), () => answer(false))}
      </div>
      <${Problem} message=${errand.problem} />
    `;
  }
  if (!in_lesson || day < dayOf()) {
    return html`
      ${button(t("lesson-start", { n: lessons.length + 1 }), begin, "primary large")}
      ${day && html`<p>${t("lesson-last", { n: lessons.length, date: dateOf(day) })}</p>`}
      <${Problem} message=${errand.problem} />
    `;
  }
  return html`
    <div class="spread">
      <h2>${t("lesson-title", { n: lessons.length, date: dateOf(day) })}</h2>
      ${button(t("lesson-end"), end)}
    </div>
    <ol class="plan">
      ${STEPS.map(
        (each) => html`
          <li aria-current=${each === step ? "step" : undefined}>
            ${t(`lesson-step-${each.split(" ").pop()}`)}
          </li>
        `,
      )}
    </ol>
    <button class="primary" onClick=${() => errand.run(next)}>
      ${t("controls-next")}
      <${Icon} name="next" />
    </button>
    <p role="status">${step === "together" && !board.spotlight && t("lesson-no-miss")}</p>
    <div class="row wrap">
      ${button(t("teacher-start", { n: board.lesson_round + 1 }), async () => (!playing || confirm(t("teacher-start-sure"))) && round())}
      ${button(t(board.paused ? "teacher-resume" : "teacher-pause"), () => set({ paused: !board.paused }), classes({ primary: board.paused }))}
    </div>
    <${Switch} label=${t("lesson-same-deal")} on=${sameDeal} onChange=${setSameDeal} />
    <${Problem} message=${errand.problem} />
  `;
}
