// What she knows, table by table, and how that has grown.
import { daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { dateOf, operationOf, t } from "../../lib/words.js";

const LEVELS = /** @type {const} */ (["quick", "inferred", "slow", "not_yet", "unasked"]);

/** @param {string} level */
const nameOfLevel = (level) => t(`grown-level-${level}`);

/**
 * Each part has its count on it, so that colour is not the only signal.
 * @param {{label: string, counts: Record<string, number>}} props
 */
function Stack({ label, counts }) {
  const parts = LEVELS.filter((level) => counts[level]);
  const said = parts.map((level) => `${nameOfLevel(level)}: ${counts[level]}`).join(", ");
  return html`
    <div class="levels-row">
      <b>${label}</b>
      <span class="levels" role="img" aria-label=${said}>
        ${parts.map(
          (level) =>
            html`<i class=${level} style=${{ flexGrow: counts[level] }}>${counts[level]}</i>`,
        )}
      </span>
    </div>
  `;
}

/** @param {{without: string}} props */
const Key = ({ without }) => html`
  <p class="legend levels-key">
    ${LEVELS.filter((level) => level !== without).map(
      (level) => html`<small><i class=${level}></i>${nameOfLevel(level)}</small>`,
    )}
  </p>
`;

/** @param {{groups: GroupView[]}} props */
export function Knows({ groups }) {
  /** @param {GroupView} group */
  function row({ operator, table, ...counts }) {
    const label = table ? t("grown-table", { n: table }) : operationOf(operator);
    return html`<${Stack} label=${label} counts=${counts} />`;
  }
  return html`
    <section class="panel">
      <h2>${t("grown-knows")}</h2>
      ${groups.map(row)}
      <${Key} without="unasked" />
      <small>${t("grown-levels-about")}</small>
    </section>
  `;
}

/** @param {{weeks: WeekView[]}} props */
export function Growth({ weeks }) {
  /** @param {WeekView} week */
  function row({ ago, missed, ...counts }) {
    const label = dateOf(daysAgo(ago), { day: "numeric", month: "short" });
    return html`<${Stack} label=${label} counts=${{ ...counts, not_yet: missed }} />`;
  }
  return html`
    <section class="panel">
      <h2>${t("grown-better")}</h2>
      ${weeks.map(row)}
      <${Key} without="inferred" />
      <small>${t(weeks.length > 1 ? "grown-weeks-about" : "grown-first-week")}</small>
    </section>
  `;
}
