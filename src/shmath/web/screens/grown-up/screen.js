// One printable page about a child.
import { dayOf, daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { OPERATORS, dateOf, listOf, operationOf, t } from "../../lib/words.js";
import { useDiary } from "../../parts/diary.js";
import { nameOf } from "../../parts/picture.js";
import { Checks } from "../../parts/practice/check.js";
import { Sums } from "../../parts/practice/question.js";
import { ruleSetNames, site } from "../../parts/site.js";
import { Bar, Choice, Page, PrintButton, Waiting } from "../../parts/ui.js";
import { keepChoices, playing } from "../../store/children.js";

const [FACTS_SHOWN, CHECKS_SHOWN] = [24, 3];

/** @param {{diary: DiaryView}} props */
function WorkOn({ diary: { standings, weeks } }) {
  const { work_on, facts } = standings;
  /** @param {TallyView} week */
  function bar({ ago, known, met }) {
    const label = dateOf(daysAgo(ago), { day: "numeric", month: "short" });
    return html`<${Bar} label=${label} n=${known} of=${met} />`;
  }
  return html`
    <section class="panel">
      <h2>${t("grown-work-on")}</h2>
      ${!work_on.length && html`<p>${t("review-work-nothing")}</p>`}
      <${Sums} facts=${work_on.flatMap((key) => facts.filter((fact) => fact.key === key))} />
      <a
        class="button screen-only"
        hidden=${!work_on.length}
        href="#/facts/${encodeURIComponent(work_on.join())}"
      >
        ${t("review-practise")}
      </a>
      <h2>${t("grown-trend")}</h2>
      <small>${t(weeks.length ? "grown-trend-about" : "grown-nothing")}</small>
      ${weeks.map(bar)}
    </section>
  `;
}

/** @param {{facts: StandingView[]}} props */
function Secure({ facts }) {
  const core = facts.filter((fact) => fact.core);
  const secure = core.filter(({ state }) => state === "mastered");
  /** @param {Operator} sign */
  function bar(sign) {
    const [n, of] = [secure, core].map((some) => some.filter((it) => it.operator === sign).length);
    return html`<${Bar} label=${operationOf(sign)} n=${n} of=${of} />`;
  }
  const more = secure.length - FACTS_SHOWN;
  return html`
    <section class="panel">
      <h2>${t("grown-secure")}</h2>
      <small>${t("practice-grid-about")}</small>
      ${OPERATORS.map(bar)}
      <${Sums} facts=${secure.slice(-FACTS_SHOWN)} />
      ${more > 0 && html`<small>${t("grown-more", { n: more })}</small>`}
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
          ({ ago, did, known, met }) => html`
            <tr>
              <th scope="row">${dateOf(daysAgo(ago))}</th>
              <td>${listOf(did.map(nameOf))}</td>
              <td>${met > 0 && t("grown-right", { n: known, of: met })}</td>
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
    <${Page} kind="wide sheet" title=${t("grown-title")} tools=${html`<${PrintButton} />`}>
      <p>
        <b>${t("grown-heading", { name: nameOf(playing()), date: dateOf(dayOf()) })}</b>${" "}
        ${t("map-days", { n: diary.days_played })}
      </p>
      <div class="charts">
        <${WorkOn} diary=${diary} />
        <${Secure} facts=${diary.standings.facts} />
      </div>
      ${diary.days.length > 0 && html`<${Days} days=${diary.days} />`}
      <${Checks} checks=${diary.checks.slice(0, CHECKS_SHOWN)} />
      <${OpenMap} />
    <//>
  `;
}
