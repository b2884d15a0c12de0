// A markbook as a workbook, which opens the same whatever a country's separator is.
import { dayOf } from "../../lib/days.js";
import { save } from "../../lib/files.js";
import { OPERATORS, byName, operationOf, pupilName, t, typeset } from "../../lib/words.js";
import { topicName } from "./child.js";
import { inOrder, remarksOf } from "./weeks.js";

/** @param {CountsView} counts */
const figures = ({ available, spotted, hinted }) => [available, spotted, hinted];

/** @param {string} what */
const headings = (what) =>
  ["available", "spotted", "hinted"].map((count) => t(`workbook-${count}`, { what }));

/**
 * A name is always a text cell, so that none can be a formula.
 * @param {string | number | Date | null} value
 */
const cell = (value) =>
  value instanceof Date
    ? { value, format: t("workbook-date-format") }
    : typeof value === "string"
      ? { value: value.replace(/[\u2066-\u2069]/g, ""), type: String }
      : value;

/**
 * Each week has a column for the mark, and one for what is said beside it.
 * @param {MarkbookView} book
 */
function sheetsOf({ weeks, rows }) {
  const [who, pupils] = [[t("report-name"), t("markbook-group")], inOrder(rows)];
  return {
    weeks: [
      [
        ...[...who, t("markbook-missing"), t("markbook-late")],
        ...weeks.flatMap(({ monday }) => [new Date(monday), t("workbook-remarks")]),
      ],
      ...pupils.map(({ name, group, missing, late, cells }) => [
        ...[pupilName(name), group, missing, late],
        ...cells.flatMap((cell) => [cell && cell.mark, cell && remarksOf(cell).join(", ")]),
      ]),
    ],
    tables: [
      [...who, t("markbook-topic"), t("workbook-known"), t("markbook-slow"), t("workbook-missed")],
      ...pupils.flatMap(({ name, group, topics }) =>
        topics.map((each) => [
          ...[pupilName(name), group, topicName(each), each.known, each.slow],
          each.missed.map(typeset).join("; "),
        ]),
      ),
    ],
  };
}

/** @param {MarkbookView} markbook @param {ReportView} report @param {string} title */
export async function saveWorkbook(markbook, report, title) {
  const { default: write } = await import("../../vendor/workbook.js");
  const pupils = [...report.pupils].sort((a, b) => byName(a.name, b.name));
  const [name, games, captures] = [t("report-name"), t("report-games"), t("workbook-captures")];
  const sheets = {
    ...sheetsOf(markbook),
    pupils: [
      [
        name,
        games,
        ...[captures, ...OPERATORS.map(operationOf)].flatMap(headings),
        t("workbook-wrong"),
      ],
      ...pupils.map((each) => [
        pupilName(each.name),
        each.games,
        ...[each, ...OPERATORS.map((sign) => each.operations[sign])].flatMap(figures),
        each.wrong,
      ]),
    ],
    dates: [
      [
        name,
        t("workbook-date"),
        t("teacher-tabs-lesson"),
        games,
        ...headings(captures),
        t("workbook-met"),
        t("workbook-known"),
      ],
      ...pupils.flatMap((each) =>
        each.trend.map((day) => [
          pupilName(each.name),
          new Date(day.date),
          day.lesson,
          day.games,
          ...figures(day),
          day.met,
          day.known,
        ]),
      ),
    ],
    checks: [
      [name, t("workbook-date"), t("workbook-known"), t("task-questions"), t("check-clock")],
      ...pupils.flatMap((each) =>
        each.checks.map(({ date, right, of, seconds }) => [
          pupilName(each.name),
          new Date(date),
          right,
          of,
          seconds || null,
        ]),
      ),
    ],
    facts: [
      [t("workbook-fact"), t("workbook-missed"), t("workbook-met")],
      ...report.class.missed.map((fact) => [typeset(fact.equation), fact.missed, fact.available]),
    ],
  };
  const book = Object.entries(sheets).map(([key, rows]) => ({
    sheet: t(`workbook-sheet-${key}`),
    data: /** @type {any} */ (rows.map((row) => row.map(cell))),
    columns: rows[0].map((heading) => ({
      width: Math.max(16, heading instanceof Date ? 0 : String(heading).length),
    })),
    stickyRowsCount: 1,
    rightToLeft: document.dir === "rtl",
  }));
  save(await write(book).toBlob(), "xlsx", title, dayOf());
}
