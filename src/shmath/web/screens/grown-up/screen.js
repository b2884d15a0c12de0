// One printable page about a child.
import { dayOf, daysAgo, daysSince } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { OPERATORS, OPERATOR_NAMES, dateOf, listOf, sumOf, t, typeset } from "../../lib/words.js";
import { useAnswer, useSite } from "../../parts/hooks.js";
import { nameOf } from "../../parts/picture.js";
import { Checks } from "../../parts/practice/check.js";
import { daysPlayed, diary, standings } from "../../parts/record.js";
import { RULE_SETS } from "../../parts/rule-sets.js";
import { keepChoices, useChoices } from "../../parts/settings.js";
import { Bar, Choice, Page, PrintButton, Waiting } from "../../parts/ui.js";

const [DAYS_SHOWN, WEEKS, FACTS_SHOWN] = [7, 6, 24];

/** @param {Entry} entry */
const activityOf = ({ kind, rules }) =>
  t(`grown-did-${kind}`, { rules: rules ? t(`set-${rules}`) : "" });

/** @param {Entry[]} entries */
function tally(entries) {
  const [n, missed] = [
    entries.flatMap(({ known }) => known).length,
    entries.flatMap(({ missed }) => missed).length,
  ];
  return { n, of: n + missed };
}

export function GrownUp() {
  const [child, site, { answer, problem }] = [useChoices(), useSite(), useAnswer(standings, [])];
  if (!answer) return html`<${Waiting} problem=${problem} />`;
  const entries = diary().filter(({ kind }) => kind !== "earlier");
  const days = [...daysPlayed(entries)].sort().reverse();
  const core = answer.facts.filter((fact) => fact.core);
  const secure = core.filter(({ state }) => state === "mastered");
  const weeks = Array.from({ length: WEEKS }, (_, n) => WEEKS - 1 - n)
    .map((n) => ({
      label: dateOf(daysAgo(7 * n + 6), { day: "numeric", month: "short" }),
      ...tally(entries.filter(({ day }) => Math.floor(daysSince(day) / 7) === n)),
    }))
    .filter((week) => week.of);
  /** @param {FactView[]} facts */
  const sums = (facts) => html`
    <ul class="sums" translate=${false}>
      ${facts.map((fact) => html`<li>${typeset(sumOf(fact))}</li>`)}
    </ul>
  `;

  return html`
    <${Page} kind="wide sheet" title=${t("grown-title")} tools=${html`<${PrintButton} />`}>
      <p>
        <b>${t("grown-heading", { name: nameOf(child), date: dateOf(dayOf()) })}</b>${" "}
        ${t("map-days", { n: days.length })}
      </p>
      <div class="charts">
        <section class="panel">
          <h2>${t("grown-work-on")}</h2>
          ${!answer.work_on.length && html`<p>${t("review-work-nothing")}</p>`}
          ${sums(answer.work_on.flatMap((key) => answer.facts.filter((fact) => fact.key === key)))}
          <a
            class="button screen-only"
            hidden=${!answer.work_on.length}
            href="#/facts/${encodeURIComponent(answer.work_on.join())}"
          >
            ${t("review-practise")}
          </a>
          <h2>${t("grown-trend")}</h2>
          <small>${t(weeks.length ? "grown-trend-about" : "grown-nothing")}</small>
          ${weeks.map((week) => html`<${Bar} ...${week} />`)}
        </section>
        <section class="panel">
          <h2>${t("grown-secure")}</h2>
          <small>${t("practice-grid-about")}</small>
          ${OPERATORS.map(
            (sign) => html`
              <${Bar}
                label=${t(`report-operation-${OPERATOR_NAMES[sign]}`)}
                n=${secure.filter(({ operator }) => operator === sign).length}
                of=${core.filter(({ operator }) => operator === sign).length}
              />
            `,
          )}
          ${sums(secure.slice(-FACTS_SHOWN))}
          ${
            secure.length > FACTS_SHOWN &&
            html`<small>${t("grown-more", { n: secure.length - FACTS_SHOWN })}</small>`
          }
        </section>
      </div>
      ${
        days.length > 0 &&
        html`
          <section class="panel">
            <h2>${t("grown-when")}</h2>
            <table class="results wraps">
              ${days.slice(0, DAYS_SHOWN).map((day) => {
                const own = entries.filter((entry) => entry.day === day);
                return html`
                  <tr>
                    <th scope="row">${dateOf(day)}</th>
                    <td>${listOf([...new Set(own.map(activityOf))])}</td>
                    <td>${tally(own).of > 0 && t("grown-right", tally(own))}</td>
                  </tr>
                `;
              })}
            </table>
          </section>
        `
      }
      <${Checks} most=${3} />
      <details class="panel screen-only">
        <summary>${t("grown-open")}</summary>
        ${RULE_SETS.map(
          (rules) => html`
            <${Choice}
              label=${t(`set-${rules}`)}
              value=${String(child.opened[rules] ?? 1)}
              options=${(site?.opponents ?? []).map((bot, n) => [String(n + 1), t("grown-up-to", { who: t(`bots-${bot}-name`) })])}
              onChange=${(/** @type {string} */ n) => keepChoices({ opened: { ...child.opened, [rules]: Number(n) } })}
            />
          `,
        )}
      </details>
    <//>
  `;
}
