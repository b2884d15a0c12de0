// Her tasks. One for the whole term asks for her Today on so many days a week.
import { insist } from "../lib/api.js";
import { dayOf, daysAgo } from "../lib/days.js";
import { html } from "../lib/html.js";
import { dateOf, listOf, t } from "../lib/words.js";
import { playing } from "../store/children.js";
import { rowsOf } from "../store/diary.js";
import { attemptOf, cardsHeld, classesFed, classesOf } from "../store/school.js";
import { storage } from "../store/kept.js";
import { useRef } from "../vendor/hooks.js";
import { topicOf } from "./diary.js";
import { useAnswer } from "./hooks.js";
import { ruleSet } from "./site.js";
import { aboutDiary, activitiesOf } from "./summing.js";
import { Tile } from "./ui.js";

/** What one screen leaves for the next. */
export const pending = {
  task: "", // the text of one that waits for her card
  start: "", // of one that begins as soon as it is shown
  asks: false, // whether a link asks who is there, though a card has said so
};

/** Her name as her teacher knows it. @param {import("../store/children.js").Profile} child */
export const signedName = ({ id, signs, name }) => cardsHeld(id)[0]?.holder || signs || name;

/** The class that has set her this task and gets her work by itself. @param {{id: string}} task */
export const setterOf = (task) =>
  classesFed(playing().id).find(({ tasks }) => tasks?.some(({ id }) => id === task.id));

/** How many of its parts that class has, from any device. @param {{id: string}} task */
export const partsSent = (task) => setterOf(task)?.finished?.[task.id]?.length ?? 0;

/** Her last days, and the day that their gaps are counted from. @param {number} days */
async function lately(days) {
  const day = dayOf();
  const rows = await rowsOf(playing().id, { from: daysAgo(days - 1), until: daysAgo(-1) });
  // By its id, an activity counts once however often it is handed in.
  const withId = (/** @type {object} */ each, /** @type {number} */ n) => ({
    ...each,
    of: rows[n].of ?? rows[n].id,
  });
  return { day, activities: activitiesOf(rows, day).map(withId) };
}

const COVERED = 28; // the days in a hand-in, as learning/routine.py has it

/** What a hand-in is made from. */
export const diarySoFar = () =>
  aboutDiary(playing().id, async (body) => ({
    ...(await insist("POST", "diary/summary", { body })),
    ...(await lately(COVERED)),
  }));

/** @param {string} text the task's @returns {Promise<TaskWeekView>} */
export async function weekOf(text) {
  const classes = classesFed(playing().id);
  const hers = classes.find(({ tasks }) => tasks?.some((task) => task.text === text)) ?? classes[0];
  const body = { task: text, week_starts: hers?.week_starts, ...(await lately(7)) };
  return insist("POST", "tasks/week", { body });
}

/** Whether she is working on what the task asks for. @param {Omit<TaskView, "paper">} task */
export const follows = ({ rules, tables }) =>
  topicOf(playing()) === topicOf({ rules, tables: inOrder(tables) });

/** @param {number[]} tables */
export const inOrder = (tables) => [...new Set(tables)].sort((a, b) => a - b);

/** @param {Omit<TaskView, "paper">} task */
export const titleOf = ({ title, kind }) => title || t(`task-kind-${kind}`);

/** @param {Omit<TaskView, "paper">} task */
export const dueOf = ({ due }) =>
  due && t("task-due-on", { day: dateOf(due, { dateStyle: "full" }) });

/** @param {{rules: Rules, tables: number[]}} sums */
export function workOf({ rules, tables }) {
  const which = ruleSet(rules).says_product && tables.length > 0;
  const name = t(`set-${rules}`);
  return which ? `${name} (${listOf(inOrder(tables).map(String))})` : name;
}

/**
 * Her card brought this task to another device, or to this one before it was erased.
 * @param {{task: {id: string}}} props
 */
export function CardWanted({ task }) {
  const { id, cardTask } = playing();
  if (cardTask !== task.id || classesOf(id).some(({ card }) => card)) return null;
  return html`
    <div class="notice">
      <p>${t("mycard-missing")}</p>
      <a class="button" href="#/join">${t("mycard-have")}</a>
    </div>
  `;
}

/** @param {{text: string}} props */
function TermTile({ text }) {
  const open = () => insist("POST", "tasks/open", { body: { task: text } });
  const keys = [text, dayOf(), storage.refreshed];
  const { answer } = useAnswer(() => Promise.all([open(), weekOf(text)]), keys);
  const last = useRef(answer); // so that it does not blink at a sync
  last.current = answer ?? last.current;
  if (!last.current) return null;
  const [task, { done, asked }] = last.current;
  const { news } = setterOf(task) ?? {};
  const isNews = news?.day === dayOf() && follows(task);
  return html`
    ${
      isNews &&
      html` <p class="notice">
        ${t(news.changed ? "term-changed" : "term-set", { what: workOf(task) })}
      </p>`
    }
    <${Tile}
      icon="calendar"
      title=${task.title || t("task-title")}
      about=${follows(task) ? t("term-week", { n: done, of: asked }) : t("term-strayed")}
      href="#/my-task/${text}"
    />
    <${CardWanted} task=${task} />
  `;
}

/** @param {{task: SetTask}} props */
function TaskTile({ task }) {
  const { answer: attempt } = useAnswer(() => attemptOf(playing().id, task.id), []);
  const about = attempt?.answers.length || attempt?.playing ? t("start-resume") : dueOf(task);
  return html`<${Tile}
    icon="book"
    title=${titleOf(task)}
    about=${about}
    href="#/my-task/${task.text}"
  />`;
}

const TASKS_SHOWN = 5;

/** The ways to her tasks without their links: the newest that she has still to do. */
export function HerTasks() {
  const { id, task: daily } = playing();
  const tasks = classesFed(id)
    .flatMap(({ tasks = [] }) => tasks)
    .filter(
      (task) => task.kind !== "today" && partsSent(task) < (task.kind === "games" ? task.games : 1),
    )
    .slice(-TASKS_SHOWN);
  return html`
    ${daily && html`<${TermTile} key=${daily} text=${daily} />`}
    ${tasks.map((task) => html`<${TaskTile} key=${task.id} task=${task} />`)}
  `;
}
