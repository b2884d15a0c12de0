// What she knows, table by table, and how that has grown. Both panels use the same words.
import { daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { dateOf, operationOf, t } from "../../lib/words.js";

const LEVELS = ["quick", "known", "untimed", "inferred", "slow", "not_yet", "faded", "unasked"];

/** @typedef {{label: string, counts: Record<string, number>}} Bar */

/** @param {string} level */
const nameOfLevel = (level) => t(`grown-level-${level}`);

/**
 * With timing off, nothing is called quick.
 * @param {Bar["counts"]} counts @param {boolean} timed @returns {Bar["counts"]}
 */
const inHerWords = ({ quick, known, ...others }, timed) =>
  timed ? { quick, untimed: known, ...others } : { known: quick + known, ...others };

/** Each part has its count on it, so that colour is not the only signal. @param {Bar} props */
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

/** @param {{title: string, bars: Bar[], about: string}} props */
const Chart = ({ title, bars, about }) => html`
  <section class="panel">
    <h2>${title}</h2>
    ${bars.map((bar) => html`<${Stack} ...${bar} />`)}
    <p class="legend levels-key">
      ${LEVELS.filter((level) => bars.some(({ counts }) => counts[level])).map(
        (level) => html`<small><i class=${level}></i>${nameOfLevel(level)}</small>`,
      )}
    </p>
    <small>${about}</small>
  </section>
`;

/** @param {{groups: GroupView[], timed: boolean}} props */
export function Knows({ groups, timed }) {
  const bars = groups.map(({ operator, table, ...counts }) => ({
    label: table ? t("grown-table", { n: table }) : operationOf(operator),
    counts: inHerWords(counts, timed),
  }));
  return html`<${Chart} title=${t("grown-knows")} bars=${bars} about=${t("grown-levels-about")} />`;
}

/** @param {{weeks: WeekView[], timed: boolean}} props */
export function Growth({ weeks, timed }) {
  const bars = weeks.map(({ ago, missed, ...counts }) => ({
    label: dateOf(daysAgo(ago), { day: "numeric", month: "short" }),
    counts: inHerWords({ ...counts, not_yet: missed }, timed),
  }));
  const about = t(weeks.length > 1 ? "grown-weeks-about" : "grown-first-week");
  return html`<${Chart} title=${t("grown-better")} bars=${bars} about=${about} />`;
}
