// A pupil's week in words, for the page and for the workbook.
import { byName, dateOf, percent, t } from "../../lib/words.js";

/** @param {ColumnView} week */
export const weekName = ({ start }) => dateOf(start, { day: "numeric", month: "short" });

/** By group, then by name. @template {{name: string, group: string}} P @param {P[]} pupils */
export const inOrder = (pupils) =>
  [...pupils].sort((a, b) => byName(a.group, b.group) || byName(a.name, b.name));

/** Only then does a share that was right mean anything. @param {PartView} part */
export const isFixed = ({ kind }) => kind === "tables" || kind === "check";

/** @param {PartView} part */
export const partName = ({ kind, title }) =>
  title || t(kind === "lesson" ? "teacher-tabs-lesson" : `task-kind-${kind}`);

/** @param {CellView} cell */
const daysOf = ({ days, asked }) =>
  asked ? t("markbook-days", { n: days, of: asked }) : t("markbook-days-unasked", { n: days });

/** @param {PartView} part @param {CellView} cell */
function figureOf(part, cell) {
  const { kind, state, right, of } = part;
  if (kind === "today") return (cell.days > 0 || state === "short") && daysOf(cell);
  if (!of) return false;
  // Rounded down, as the week's own mark is.
  const share = Math.floor((100 * right) / of) / 100;
  return isFixed(part) ? percent(share) : t("markbook-spotted", { n: right, of });
}

/** @param {PartView} part @param {CellView} cell */
export function remarksOf({ kind, state, late }, { days }) {
  const isUnderWay = kind === "today" && days > 0; // which its days say
  return [
    state === "missing" && t("markbook-missing"),
    state === "awaited" && !isUnderWay && t("markbook-awaited"),
    state === "short" && kind !== "today" && t("markbook-short"),
    late && t("markbook-late"),
  ].filter(Boolean);
}

/** One for each task. Among several, each says which it is. @param {CellView} cell */
export function linesOf(cell) {
  // Tasks that the class does not list come in any order, and a column is read downwards.
  const unlisted = cell.parts.filter(({ task }) => !task);
  unlisted.sort((a, b) => partName(a).localeCompare(partName(b)));
  const lines = [...cell.parts.filter(({ task }) => task), ...unlisted].map((part) => {
    const figure = figureOf(part, cell);
    const what = [figure, ...remarksOf(part, cell)].filter(Boolean).join(", ") || "✓";
    const isDays = part.kind === "today" && figure;
    const named = part.kind === "lesson" || (cell.parts.length > 1 && !isDays);
    return named ? t("grown-line", { what: partName(part), count: what }) : what;
  });
  if (cell.days && !cell.parts.some(({ kind }) => kind === "today")) lines.unshift(daysOf(cell));
  return [...new Set(lines)];
}
