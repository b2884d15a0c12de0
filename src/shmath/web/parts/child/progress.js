// One printable page about a child: what she knows, what she is working on, and how it is going.
import { dayOf, daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { askedOf, dateOf, listOf, sumOf, t, typeset } from "../../lib/words.js";
import { Checks } from "../practice/check.js";
import { Way } from "../way.js";
import { Growth, Knows } from "./knows.js";

const CHECKS_SHOWN = 3;

/** @param {{diary: DiaryView, sum: (key: string) => string}} props */
function WorkOn({ diary: { today, ways, standings }, sum }) {
  const waiting = standings.missed.filter((key) => !today.focus.includes(key));
  return html`
    <section class="panel">
      <h2>${t("grown-work-on")}</h2>
      <p>${t(ways.length ? "grown-work-about" : "review-work-nothing")}</p>
      <div class="kitchen">
        ${ways.map(
          ({ question, way }) => html`
            <figure>
              <figcaption translate=${false}>${typeset(sumOf(question))}</figcaption>
              <${Way} question=${question} way=${way} compact quiet />
            </figure>
          `,
        )}
      </div>
      ${waiting.length > 0 && html`<p>${t("grown-also", { sums: listOf(waiting.map(sum)) })}</p>`}
    </section>
  `;
}

/** @param {{days: PlayedDayView[], sum: (key: string) => string}} props */
function Days({ days, sum }) {
  /** @param {DidView} activity */
  function line({ kind, rules, right, of, whole }) {
    const what = t(`grown-did-${kind}`, { rules: rules ? t(`set-${rules}`) : "" });
    const count = t(whole ? "check-result" : "grown-first-tries", { n: right, of });
    return html`<li>${of ? t("grown-line", { what, count }) : what}</li>`;
  }
  /** @param {PlayedDayView} day */
  function row({ ago, did, missed }) {
    const sums = Object.entries(missed).map(([key, n]) => t("grown-times", { sum: sum(key), n }));
    return html`
      <tr>
        <th scope="row">${dateOf(daysAgo(ago))}</th>
        <td>
          <ul class="did">
            ${did.map(line)}
            ${sums.length > 0 && html`<li>${t("grown-missed", { sums: listOf(sums) })}</li>`}
          </ul>
        </td>
      </tr>
    `;
  }
  return html`
    <section class="panel">
      <h2>${t("grown-when")}</h2>
      <table class="results wraps">
        ${days.map(row)}
      </table>
      <small>${t("grown-when-about")}</small>
    </section>
  `;
}

/**
 * Her parent and her teacher see the same. `children` go under the heading.
 * @param {{name: string, diary: DiaryView, timed: boolean, children?: Children}} props
 */
export function Progress({ name, diary, timed, children }) {
  const facts = new Map(diary.standings.facts.map((fact) => [fact.key, fact]));
  /** @param {string} key */
  const sum = (key) => askedOf(/** @type {FactView} */ (facts.get(key)));
  return html`
    <article class="progress">
      <p>
        <b>${t("grown-heading", { name, date: dateOf(dayOf()) })}</b>${" "}
        ${t("map-days", { n: diary.days_played })}
      </p>
      ${children} ${!diary.weeks.length && html`<p class="notice">${t("grown-nothing")}</p>`}
      ${
        diary.weeks.length > 0 &&
        html`
          <div class="charts">
            <${Knows} groups=${diary.standings.groups} timed=${timed} />
            <${Growth} weeks=${diary.weeks} timed=${timed} />
          </div>
          <${WorkOn} diary=${diary} sum=${sum} />
        `
      }
      ${diary.days.length > 0 && html`<${Days} days=${diary.days} sum=${sum} />`}
      <${Checks} checks=${diary.checks.slice(0, CHECKS_SHOWN)} />
    </article>
  `;
}
