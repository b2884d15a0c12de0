// Her sitting, and a game on its facts. Then it is over.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { Stars } from "../../parts/cards.js";
import { Face, hasFace } from "../../parts/faces.js";
import { practiceOf, startGame } from "../../parts/game/start.js";
import { useToday } from "../../parts/drawn-early.js";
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

/** A game with a person counts too, and a star needs a level one. @param {{game: boolean}} props */
const Others = ({ game }) => html`
  <nav class="links">
    ${!game && html`<a href="#/new/local">${t("start-local")}</a>`}
    <a href="#/map">${t("map-title")}</a>
  </nav>
`;

/** @param {{diary: TodaysPlan}} props */
function Plan({ diary }) {
  const errand = useErrand();
  const { sums, game, opponent, head_start } = diary.today;
  const character = hasFace(opponent);
  const wish = { ...practiceOf(diary), head_start: head_start || undefined };
  const steps = [
    {
      name: t("today-facts"),
      picture: html`<${Icon} name="sums" />`,
      done: sums,
      start: () => go("today/facts"),
    },
    {
      name: character
        ? t("today-game", { who: t(`bots-${opponent}-name`) })
        : t(`start-${opponent || "play"}`),
      picture: character
        ? html`<${Face} name=${opponent} />`
        : html`<${Icon} name=${opponent ? "people" : "stack"} />`,
      stars: head_start,
      done: game,
      start: () => errand.run(() => startGame(opponent, "today", wish)),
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
              <${Stars} n=${step.stars} />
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
      ${sums && html`<${Others} game=${game} />`} ${!next && html`<${DoneButton} />`}
      <${HerTasks} />
      ${!next && html`<${NextThing} points=${diary.points} />`}
      <${Earned} diary=${diary} />
    <//>
  `;
}
