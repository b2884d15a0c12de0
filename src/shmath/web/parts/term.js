// A task for the whole term, which asks for her Today on so many days a week.
import { insist } from "../lib/api.js";
import { dayOf } from "../lib/days.js";
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { playing } from "../store/children.js";
import { activitiesOf, rowsOf } from "../store/diary.js";
import { topicOf } from "./diary.js";
import { useAnswer } from "./hooks.js";
import { Tile } from "./ui.js";

const MOST_ACTIVITIES = 20_000; // as learning/diary.py reads

/** Her diary, and the day that its gaps are counted from. @param {number} [days] the last */
export async function diarySoFar(days = Infinity) {
  const day = dayOf();
  const all = activitiesOf(await rowsOf(playing().id), day);
  return { day, activities: all.filter(({ ago }) => ago < days).slice(-MOST_ACTIVITIES) };
}

/** @param {string} text the task's @returns {Promise<TaskWeekView>} */
export const weekOf = async (text) =>
  insist("POST", "tasks/week", { body: { task: text, ...(await diarySoFar(7)) } });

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
