// Her sitting, and a game on its facts. Then it is over.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { Face } from "../../parts/faces.js";
import { practiceOf, startGame } from "../../parts/game/start.js";
import { useToday } from "../../parts/head-start.js";
import { useErrand } from "../../parts/hooks.js";
import { HerTasks } from "../../parts/term.js";
import { NextThing } from "../../parts/things.js";
import { NextButton, Page, Problem, Waiting, classes, focus } from "../../parts/ui.js";
import { DoneButton } from "../../parts/visit.js";
import { useSpoken } from "../../parts/voice.js";
import { Earned } from "./map.js";

export function Today() {
  const { diary, problem } = useToday();
  return diary ? html`<${Plan} diary=${diary} />` : html`<${Waiting} problem=${problem} />`;
}

/** @param {{diary: TodaysPlan}} props */
function Plan({ diary }) {
  const errand = useErrand();
  const { sums, game, opponent } = diary.today;
  const steps = [
    {
      name: t("today-facts"),
      picture: html`<${Icon} name="sums" />`,
      done: sums,
      start: () => go("today/facts"),
    },
    {
      name: opponent ? t("today-game", { who: t(`bots-${opponent}-name`) }) : t("start-play"),
      picture: opponent ? html`<${Face} name=${opponent} />` : html`<${Icon} name="stack" />`,
      done: game,
      start: () => errand.run(() => startGame(opponent, "today", practiceOf(diary))),
    },
  ];
  const next = steps.find((step) => !step.done);
  useSpoken(next?.name ?? t("today-over"));
  const tick = html`<span role="img" aria-label=${t("today-done")}><${Icon} name="tick" /></span>`;
  return html`
    <${Page} title=${t("today-title")}>
      ${
        !next &&
        html`
          <section class="hero">
            <${Face} name="guide" mood="happy" />
            <h2>${t("today-over")}</h2>
            <p>${t("today-over-about")}</p>
          </section>
        `
      }
      <ol class="steps">
        ${steps.map(
          (step) => html`
            <li
              class=${classes({ done: step.done, now: step === next })}
              onClick=${step === next ? step.start : undefined}
            >
              ${step.picture}
              <b>${step.name}</b>
              ${step.done && tick}
            </li>
          `,
        )}
      </ol>
      ${
        next
          ? html`<${NextButton}
              label=${next === steps[0] ? t("practice-start") : undefined}
              onClick=${next.start}
            />`
          : html`<a class="button primary large" ref=${focus} href="#/">${t("home")}</a>`
      }
      <${Problem} message=${errand.problem} />
      ${!next && html`<${DoneButton} />`}
      <${HerTasks} />
      ${!next && html`<${NextThing} points=${diary.points} />`}
      <${Earned} diary=${diary} />
    <//>
  `;
}
