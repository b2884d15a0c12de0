// A class's tasks: the list, the form, and each group's link.
import { call } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { useStep } from "../../lib/steps.js";
import { byName, dateOf, listOf, t } from "../../lib/words.js";
import { CopyLink, Qr, linkTo } from "../../parts/share.js";
import { site } from "../../parts/site.js";
import { PrintButton } from "../../parts/ui.js";
import { amend, keepTask, removeTask } from "../../store/markbook.js";
import { TaskForm, groupName } from "./task-form.js";

const WEEK = 7 * 86_400_000;

/** @typedef {import("../../store/markbook.js").KeptTask} KeptTask */
/** @typedef {import("./task-form.js").Wanted} Wanted */

/** @param {Wanted} wanted */
async function linkFor({ group, wish }) {
  const body = await call("POST", "tasks", { body: wish });
  const { id } = await call("POST", "tasks/open", { body });
  return { id, text: body.task, group, wish };
}

/** The same weekday, a week on, and still to come. @param {KeptTask} task */
function nextDue({ due, day }) {
  let time = Date.parse(due ?? day) + WEEK;
  while (time <= Date.parse(dayOf())) time += WEEK;
  return new Date(time).toISOString().slice(0, 10);
}

/** @param {KeptTask} task */
const whenOf = ({ day, due, days }) =>
  due
    ? t(days ? "markbook-until" : "markbook-due-on", { date: dateOf(due) })
    : t("markbook-set-on", { date: dateOf(day) });

/** @param {{task: KeptTask}} props */
const Links = ({ task }) => html`
  <div class="task-links">
    ${task.links.map(
      ({ text, group }) => html`
        <section class="panel centred task-link">
          <h2>${task.title}</h2>
          <p>
            <b translate=${false}>${group !== null && groupName(group)}</b>
            ${task.due && whenOf(task)}
          </p>
          <${Qr} link=${linkTo(`task/${text}`)} />
          <div class="screen-only"><${CopyLink} link=${linkTo(`task/${text}`)} /></div>
        </section>
      `,
    )}
  </div>
  <p class="screen-only">${t("task-share")}</p>
  ${!build && !site.public_url && html`<p class="notice screen-only">${t("task-local")}</p>`}
`;

/**
 * @param {{lists: import("../../store/markbook.js").Lists, book: string,
 *   act: import("../../parts/report/book.js").Act, formFirst?: boolean}} props `book` is "" for no
 * class
 */
export function Tasks({ lists, book, act, formFirst }) {
  const [shown, setShown] = useStep("task", "");
  const tasks = lists.tasks
    .filter((each) => each.book === book)
    .sort((a, b) => (b.due ?? b.day).localeCompare(a.due ?? a.day));
  const groups = new Set(lists.pupils.filter((it) => it.book === book).map((it) => it.group));
  const open = tasks.find(({ id }) => id === shown);

  /** @param {Wanted[]} wanted */
  const set = (wanted) =>
    act(async () => {
      const { title, kind, due = null, days = 0 } = wanted[0].wish;
      const [id, links] = [randomKey().slice(0, 12), await Promise.all(wanted.map(linkFor))];
      const named = { id, book, title: title || t(`task-kind-${kind}`), day: dayOf(), due };
      await keepTask({ ...named, days: kind === "today" ? days : 0, links });
      setShown(id);
      scrollTo(0, 0);
    });
  /** @param {KeptTask} task */
  const again = (task) =>
    set(task.links.map(({ group, wish }) => ({ group, wish: { ...wish, due: nextDue(task) } })));
  /** @param {KeptTask} task */
  const end = ({ id }) => act(() => amend("tasks", id, { due: dayOf() }));
  /** @param {KeptTask} task */
  const remove = ({ id }) => confirm(t("markbook-task-sure")) && act(() => removeTask(id));

  /** @param {KeptTask} task */
  const row = (task) => html`
    <li key=${task.id}>
      <p>
        <b>${task.title}</b>
        <small>${whenOf(task)} · ${listOf(task.links.map(({ group }) => groupName(group)))}</small>
      </p>
      <button onClick=${() => setShown(task.id)}>${t("markbook-links")}</button>
      ${!task.days && html`<button onClick=${() => again(task)}>${t("markbook-again")}</button>`}
      ${
        task.days > 0 &&
        (!task.due || task.due > dayOf()) &&
        html`<button onClick=${() => end(task)}>${t("markbook-end")}</button>`
      }
      <button class="plain" onClick=${() => remove(task)}>${t("marks-remove")}</button>
    </li>
  `;

  if (open) {
    return html`
      <${Links} task=${open} />
      <div class="row wrap screen-only">
        <button onClick=${() => setShown("")}>${t("markbook-all-tasks")}</button>
        <${PrintButton} />
      </div>
    `;
  }
  const form = html`<${TaskForm} key=${book} groups=${[...groups].sort(byName)} onSet=${set} />`;
  const list =
    tasks.length > 0 &&
    html`
      <section class="panel">
        <ul class="list senders">
          ${tasks.map(row)}
        </ul>
      </section>
    `;
  if (!list || formFirst || shown === "new") return [form, list];
  return html`
    <button class="primary" onClick=${() => setShown("new")}>${t("task-set")}</button>
    ${list}
  `;
}
