// A task for the whole term, which asks for her Today on so many days a week.
import { insist } from "../lib/api.js";
import { dayOf, daysAgo } from "../lib/days.js";
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { playing } from "../store/children.js";
import { rowsOf } from "../store/diary.js";
import { topicOf } from "./diary.js";
import { useAnswer } from "./hooks.js";
import { aboutDiary, activitiesOf } from "./summing.js";
import { Tile } from "./ui.js";

/** Her last days, and the day that their gaps are counted from. @param {number} days */
async function lately(days) {
  const day = dayOf();
  const rows = await rowsOf(playing().id, { from: daysAgo(days - 1), until: daysAgo(-1) });
  return { day, activities: activitiesOf(rows, day) };
}

const COVERED = 28; // the days in a hand-in, as learning/routine.py has it

/** What a hand-in is made from. */
export const diarySoFar = () =>
  aboutDiary(playing().id, async (body) => ({
    ...(await insist("POST", "diary/summary", { body })),
    ...(await lately(COVERED)),
  }));

/** @param {string} text the task's @returns {Promise<TaskWeekView>} */
export const weekOf = async (text) =>
  insist("POST", "tasks/week", { body: { task: text, ...(await lately(7)) } });

/** Whether she is working on what the task asks for. @param {TaskView} task */
export const follows = ({ rules, tables }) =>
  topicOf(playing()) === topicOf({ rules, tables: inOrder(tables) });

/** @param {number[]} tables */
export const inOrder = (tables) => [...new Set(tables)].sort((a, b) => a - b);

/** The way to her task without its link. @param {{text: string}} props */
export function TermTile({ text }) {
  const open = () => insist("POST", "tasks/open", { body: { task: text } });
  const { answer } = useAnswer(() => Promise.all([open(), weekOf(text)]), [text, dayOf()]);
  if (!answer) return null;
  const [task, { done, asked }] = answer;
  return html`
    <${Tile}
      icon="calendar"
      title=${task.title || t("task-title")}
      about=${follows(task) ? t("term-week", { n: done, of: asked }) : t("term-strayed")}
      href="#/task/${text}"
    />
  `;
}
