// A markbook as a workbook, which opens the same whatever a country's separator is.
import { call } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { dayOf } from "../../lib/days.js";
import { save } from "../../lib/files.js";
import { OPERATORS, byName, operationOf, pupilName, t, typeset } from "../../lib/words.js";
import { inOrder, isFixed, linesOf, partName, remarksOf } from "./cells.js";

/** @param {TopicView} topic */
const topicName = ({ topic }) =>
  topic === "+" || topic === "-" ? operationOf(topic) : t("markbook-table", { n: topic });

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
 * Each week has a column for her days, one for the share that was right, and one for its words.
 * @param {MarkbookView} book
 */
function marksSheets({ weeks, rows }) {
  const [who, pupils] = [[t("report-name"), t("markbook-group")], inOrder(rows)];
  const [right, remarks] = [t("workbook-right"), t("workbook-remarks")];
  /** @param {CellView | null} cell @param {number} n */
  const inWeek = (cell, n) => [
    cell && cell.days,
    cell?.parts.some((part) => isFixed(part) && part.of) ? cell.mark : null,
    [weeks[n].holiday && t("markbook-holiday"), ...(cell ? linesOf(cell) : [])]
      .filter(Boolean)
      .join("; ") || null,
  ];
  /** @param {CellView | null} cell @param {number} n */
  const scores = (cell, n) =>
    (cell?.parts ?? [])
      .filter(({ kind }) => kind !== "today")
      .map((part) => [
        ...[new Date(weeks[n].start), partName(part), part.of ? part.right : null, part.of || null],
        remarksOf(part, /** @type {CellView} */ (cell)).join(", "),
      ]);
  return {
    weeks: [
      [
        ...[...who, t("markbook-quick"), t("workbook-of"), t("workbook-gained")],
        ...[t("markbook-missing"), t("markbook-late")],
        ...weeks.flatMap(({ start }) => [new Date(start), t("workbook-per-cent"), remarks]),
      ],
      ...pupils.map(({ name, group, quick, facts, gained, missing, late, cells }) => [
        ...[pupilName(name), group, quick, facts, gained, missing, late],
        ...cells.flatMap(inWeek),
      ]),
    ],
    tasks: [
      [...who, t("workbook-week"), t("task-name"), right, t("workbook-of"), remarks],
      ...pupils.flatMap(({ name, group, cells }) =>
        cells.flatMap(scores).map((score) => [pupilName(name), group, ...score]),
      ),
    ],
    tables: [
      [
        ...[...who, t("markbook-topic"), t("markbook-quick"), t("workbook-untimed")],
        ...[t("markbook-slow"), t("workbook-missed")],
      ],
      ...pupils.flatMap(({ name, group, topics }) =>
        topics.map((each) => [
          ...[pupilName(name), group, topicName(each), each.quick, each.known, each.slow],
          each.missed.map(typeset).join("; "),
        ]),
      ),
    ],
  };
}

/** @param {ReportView} report */
function lessonSheets(report) {
  const pupils = [...report.pupils].sort((a, b) => byName(a.name, b.name));
  const [name, games, captures] = [t("report-name"), t("report-games"), t("workbook-captures")];
  return {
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
    facts: [
      [t("workbook-fact"), t("workbook-missed"), t("workbook-met")],
      ...report.class.missed.map((fact) => [typeset(fact.equation), fact.missed, fact.available]),
    ],
  };
}

/** @param {MarkbookView} marks @param {import("./fresh.js").Taught} taught */
export async function saveWorkbook(marks, { code, token, board }) {
  const { default: write } = await import("../../vendor/workbook.js");
  const hadLessons = !build && board.lessons.length > 0;
  const sheets = {
    ...marksSheets(marks),
    ...(hadLessons && lessonSheets(await call("GET", `classes/${code}/report`, { token }))),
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
  save(await write(book).toBlob(), "xlsx", board.title || code, dayOf());
}
