// The characters to beat in each rule set, and what has been earned.
import { daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { dateOf, t } from "../../lib/words.js";
import { useDiary } from "../../parts/diary.js";
import { Face } from "../../parts/faces.js";
import { practiceOf, startGame } from "../../parts/game/start.js";
import { useErrand } from "../../parts/hooks.js";
import { RulesPicture, offeredSets } from "../../parts/rule-sets.js";
import { ruleSetNames } from "../../parts/site.js";
import { Page, Problem, Waiting, classes } from "../../parts/ui.js";
import { playing } from "../../store/children.js";

const WEEK = [6, 5, 4, 3, 2, 1, 0];

/** Only ever counts up: a day off is just a day. @param {{diary: TodaysPlan}} props */
export function Earned({ diary }) {
  /** @param {number} ago */
  function day(ago) {
    const on = diary.days.some((each) => each.ago === ago);
    return html`
      <span class=${classes({ on })}>
        <${Icon} name=${on ? "sun" : "none"} />
        ${dateOf(daysAgo(ago), { weekday: "narrow" })}
      </span>
    `;
  }
  /** @param {string} icon @param {string} message @param {number} n */
  const count = (icon, message, n) =>
    n > 0 && html`<span><${Icon} name=${icon} />${t(message, { n })}</span>`;
  if (!diary.days_played && !diary.points) return null;
  return html`
    <section class="panel earned">
      <p>
        ${count("sun", "map-days", diary.days_played)} ${count("gem", "table-points", diary.points)}
        ${count("tick", "map-facts", diary.mastered)}
      </p>
      <div class="week" aria-hidden="true">${WEEK.map(day)}</div>
    </section>
  `;
}

/**
 * @param {{rules: Rules, ladder: LadderView, onPlay: (bot: string, rules: Rules) => void}} props
 */
function Trail({ rules, ladder, onPlay }) {
  /** @param {RungView} rung */
  function rung({ bot, beaten, open }) {
    const who = t(`bots-${bot}-name`);
    const label = t(beaten ? "map-beaten" : open ? "map-open" : "map-closed", { who });
    return html`
      <button
        class=${classes({ next: bot === ladder.next && !beaten })}
        disabled=${!open}
        aria-label=${label}
        onClick=${() => onPlay(bot, rules)}
      >
        <${Face} name=${bot} />
        ${(beaten || !open) && html`<${Icon} name=${beaten ? "star" : "lock"} />`}
        <small>${who}</small>
      </button>
    `;
  }
  return html`
    <section class="trail">
      <h2><${RulesPicture} rules=${rules} />${t(`set-${rules}`)}</h2>
      <div>${ladder.rungs.map(rung)}</div>
    </section>
  `;
}

export function MapPage() {
  const { diary, problem } = useDiary();
  const errand = useErrand();
  if (!diary) return html`<${Waiting} problem=${problem} />`;
  const hers = practiceOf(diary);
  const starred = ruleSetNames().filter((it) =>
    diary.ladders[it].rungs.some((rung) => rung.beaten),
  );
  /** @param {string} bot @param {Rules} rules */
  function play(bot, rules) {
    const practice = rules === playing().rules && hers;
    errand.run(() => startGame(bot, "map", { rules, ...practice }));
  }
  return html`
    <${Page} title=${t("map-title")}>
      <${Earned} diary=${diary} />
      <p>${t("map-about")}</p>
      ${[...new Set([playing().rules, ...offeredSets(), ...starred])].map(
        (rules) => html`<${Trail} rules=${rules} ladder=${diary.ladders[rules]} onPlay=${play} />`,
      )}
      <${Problem} message=${errand.problem} />
    <//>
  `;
}
