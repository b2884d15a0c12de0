// About five minutes: a few facts, a game and the day's puzzle. Then it is over.
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { Face } from "../../parts/faces.js";
import { startGame } from "../../parts/game/start.js";
import { useErrand, useSite } from "../../parts/hooks.js";
import { diary, ladder } from "../../parts/record.js";
import { Page, Problem, Waiting, classes, focus } from "../../parts/ui.js";
import { useSpoken } from "../../parts/voice.js";
import { playing } from "../../store/profiles.js";
import { Earned } from "./map.js";

export function Today() {
  const site = useSite();
  return site ? html`<${Plan} site=${site} />` : html`<${Waiting} />`;
}

/** @param {{site: SiteView}} props */
function Plan({ site }) {
  const errand = useErrand();
  const done = diary().filter((entry) => entry.day === dayOf() && entry.done);
  const played = done.find(({ against }) => site.opponents.includes(against ?? ""))?.against;
  const bot = played ?? ladder(site.opponents, playing().rules).next;
  const steps = [
    {
      name: "facts",
      picture: html`<${Icon} name="sums" />`,
      done: done.some(({ kind }) => kind === "facts"),
      start: () => go("today/facts"),
    },
    {
      name: "game",
      picture: html`<${Face} name=${bot} />`,
      done: played,
      start: () => errand.run(() => startGame(bot, "today")),
    },
    {
      name: "puzzle",
      picture: html`<${Icon} name="calendar" />`,
      done: done.some(({ kind }) => kind === "daily"),
      start: () => go("today/daily"),
    },
  ];
  const next = steps.find((step) => !step.done);
  useSpoken(next ? t(`today-${next.name}`, { who: t(`bots-${bot}-name`) }) : t("today-over"));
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
            <li class=${classes({ done: step.done, now: step === next })}>
              ${step.picture}
              <b>${t(`today-${step.name}`, { who: t(`bots-${bot}-name`) })}</b>
              ${
                step.done &&
                html`
                  <span role="img" aria-label=${t("today-done")}><${Icon} name="tick" /></span>
                `
              }
            </li>
          `,
        )}
      </ol>
      ${
        next
          ? html`
              <button class="primary large" ref=${focus} onClick=${next.start}>
                ${t(next === steps[0] ? "practice-start" : "controls-next")}
                <${Icon} name="next" />
              </button>
            `
          : html`<a class="button primary large" ref=${focus} href="#/">${t("home")}</a>`
      }
      <${Problem} message=${errand.problem} />
      <${Earned} />
    <//>
  `;
}
