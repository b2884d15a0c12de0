// The characters to beat in each rule set, and what has been earned.
import { daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { dateOf, t } from "../../lib/words.js";
import { Face } from "../../parts/faces.js";
import { startGame } from "../../parts/game/start.js";
import { useAnswer, useErrand, useSite } from "../../parts/hooks.js";
import { daysPlayed, diary, ladder, pointsOf, standings } from "../../parts/record.js";
import { RULE_SETS, RulesPicture } from "../../parts/rule-sets.js";
import { useChoices } from "../../parts/settings.js";
import { Page, Problem, classes } from "../../parts/ui.js";

/** Only ever counts up: a day off is just a day. */
export function Earned() {
  const [entries, { answer }] = [diary(), useAnswer(standings, [])];
  const days = daysPlayed(entries);
  const mastered = answer?.facts.filter(({ core, state }) => core && state === "mastered").length;
  return html`
    <section class="panel earned">
      <p>
        <span>
          <${Icon} name="sun" />
          ${t("map-days", { n: days.size })}
        </span>
        <span>
          <${Icon} name="gem" />
          ${t("table-points", { n: pointsOf(entries) })}
        </span>
        ${
          answer &&
          html`
            <span>
              <${Icon} name="tick" />
              ${t("map-facts", { n: mastered })}
            </span>
          `
        }
      </p>
      <div class="week" aria-hidden="true">
        ${[6, 5, 4, 3, 2, 1, 0].map(daysAgo).map(
          (day) => html`
            <span class=${classes({ on: days.has(day) })}>
              <${Icon} name=${days.has(day) ? "sun" : "none"} />
              ${dateOf(day, { weekday: "narrow" })}
            </span>
          `,
        )}
      </div>
    </section>
  `;
}

export function MapPage() {
  const [site, errand, child, entries] = [useSite(), useErrand(), useChoices(), diary()];
  /** @param {string} rules */
  function trail(rules) {
    const { steps, next } = ladder(site?.opponents ?? [], rules, entries);
    return html`
      <section class="trail">
        <h2>
          <${RulesPicture} rules=${rules} />
          ${t(`set-${rules}`)}
        </h2>
        <div>
          ${steps.map(
            ({ bot, beaten, open }) => html`
              <button
                class=${classes({ next: bot === next && !beaten })}
                disabled=${!open}
                aria-label=${t(beaten ? "map-beaten" : open ? "map-open" : "map-closed", { who: t(`bots-${bot}-name`) })}
                onClick=${() => errand.run(() => startGame(bot, "map", { rules }))}
              >
                <${Face} name=${bot} />
                ${(beaten || !open) && html`<${Icon} name=${beaten ? "star" : "lock"} />`}
                <small>${t(`bots-${bot}-name`)}</small>
              </button>
            `,
          )}
        </div>
      </section>
    `;
  }
  return html`
    <${Page} title=${t("map-title")}>
      <${Earned} />
      <p>${t("map-about")}</p>
      ${[child.rules, ...RULE_SETS.filter((rules) => rules !== child.rules)].map(trail)}
      <${Problem} message=${errand.problem} />
      <a class="button" href="#/grown-up">${t("grown-title")}</a>
    <//>
  `;
}
