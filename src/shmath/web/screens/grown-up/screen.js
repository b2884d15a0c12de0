// One printable page about a child: what she knows, what she is working on, and how it is going.
import { insist } from "../../lib/api.js";
import { dayOf, daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { dateOf, listOf, sumOf, t, typeset } from "../../lib/words.js";
import { useDiary } from "../../parts/diary.js";
import { useAnswer } from "../../parts/hooks.js";
import { nameOf } from "../../parts/picture.js";
import { Checks } from "../../parts/practice/check.js";
import { TablesChoice } from "../../parts/practice/choices.js";
import { RulesChoice } from "../../parts/rule-sets.js";
import { keepRules, option } from "../../parts/settings.js";
import { ruleSet, ruleSetNames, site } from "../../parts/site.js";
import { Choice, Page, PrintButton, Problem, Switch, Waiting } from "../../parts/ui.js";
import { Way } from "../../parts/way.js";
import { keepChoices, playing } from "../../store/children.js";
import { Growth, Knows } from "./knows.js";

const CHECKS_SHOWN = 3;

/** @param {{diary: DiaryView}} props */
function WorkOn({ diary: { today, standings } }) {
  /** @param {string} fact */
  const wayTo = (fact) =>
    insist("POST", "practice/way", { body: { fact, known: standings.known } });
  const { answer = [], problem } = useAnswer(
    () => Promise.all(today.focus.map(wayTo)),
    [String(today.focus)],
  );
  return html`
    <section class="panel">
      <h2>${t("grown-work-on")}</h2>
      <p>${t(today.focus.length ? "grown-work-about" : "review-work-nothing")}</p>
      <div class="kitchen">
        ${answer.map(
          ({ question, way }) => html`
            <figure>
              <figcaption translate=${false}>${typeset(sumOf(question))}</figcaption>
              <${Way} question=${question} way=${way} compact quiet />
            </figure>
          `,
        )}
      </div>
      <${Problem} message=${problem} />
    </section>
  `;
}

/** @param {{days: PlayedDayView[]}} props */
function Days({ days }) {
  /** @param {DidView} activity */
  const nameOf = ({ kind, rules }) =>
    t(`grown-did-${kind}`, { rules: rules ? t(`set-${rules}`) : "" });
  return html`
    <section class="panel">
      <h2>${t("grown-when")}</h2>
      <table class="results wraps">
        ${days.map(
          ({ ago, did, right, of }) => html`
            <tr>
              <th scope="row">${dateOf(daysAgo(ago))}</th>
              <td>${listOf(did.map(nameOf))}</td>
              <td>${of > 0 && t("check-result", { n: right, of })}</td>
            </tr>
          `,
        )}
      </table>
    </section>
  `;
}

function OpenMap() {
  const { opened } = playing();
  const options = site.opponents.map((bot, n) => [
    String(n + 1),
    t("grown-up-to", { who: t(`bots-${bot}-name`) }),
  ]);
  /** @param {Rules} rules */
  function choice(rules) {
    const open = (/** @type {string} */ n) =>
      keepChoices({ opened: { ...opened, [rules]: Number(n) } });
    return html`<${Choice}
      label=${t(`set-${rules}`)}
      value=${String(opened[rules] ?? 1)}
      options=${options}
      onChange=${open}
    />`;
  }
  return html`
    <details class="panel screen-only">
      <summary>${t("grown-open")}</summary>
      ${ruleSetNames().map(choice)}
    </details>
  `;
}

export function GrownUp() {
  const { diary, problem } = useDiary();
  if (!diary) return html`<${Waiting} problem=${problem} />`;
  return html`
    <${Page} kind="wide sheet" title=${t("door-progress")} tools=${html`<${PrintButton} />`}>
      <p>
        <b>${t("grown-heading", { name: nameOf(playing()), date: dateOf(dayOf()) })}</b>${" "}
        ${t("map-days", { n: diary.days_played })}
      </p>
      ${!diary.weeks.length && html`<p class="notice">${t("grown-nothing")}</p>`}
      ${
        diary.weeks.length > 0 &&
        html`
          <div class="charts">
            <${Knows} groups=${diary.standings.groups} />
            <${Growth} weeks=${diary.weeks} />
          </div>
          <${WorkOn} diary=${diary} />
        `
      }
      ${diary.days.length > 0 && html`<${Days} days=${diary.days} />`}
      <${Checks} checks=${diary.checks.slice(0, CHECKS_SHOWN)} />
      <section class="panel screen-only">
        <${RulesChoice} value=${playing().rules} onChange=${keepRules} />
        ${ruleSet(playing().rules).says_product && html`<${TablesChoice} ...${option("tables")} />`}
        <${Switch} label=${t("grown-timed")} ...${option("timed")} />
        <small>${t("grown-timed-about")}</small>
      </section>
      <${OpenMap} />
    <//>
  `;
}
