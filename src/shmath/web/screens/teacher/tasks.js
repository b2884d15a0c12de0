// A class's tasks: the list, the form, and each group's link.
import { build } from "../../lib/build.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { useStep } from "../../lib/steps.js";
import { dateOf, listOf, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { CopyLink, Qr, linkTo } from "../../parts/share.js";
import { site } from "../../parts/site.js";
import { Dialog, Problem } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { DueField, mayBeDue, nextDue } from "./due.js";
import { groupName } from "./groups.js";
import { TaskForm } from "./task-form.js";

/** @typedef {import("./class.js").TabProps} TabProps */
/** @typedef {import("./task-form.js").Wanted} Wanted */
/** What one form set: a task for each group. @typedef {SetTaskView[]} Batch */

/** The latest first. @param {SetTaskView[]} tasks */
function batchesOf(tasks) {
  /** @type {Batch[]} */
  const batches = [];
  /** @param {SetTaskView} task */
  const shared = ({ day, due, wish }) => JSON.stringify([day, due, wish.kind, wish.title]);
  for (const task of tasks) {
    const [last] = batches;
    const isApart = task.group && last?.every(({ group }) => group && group !== task.group);
    if (isApart && shared(last[0]) === shared(task)) last.push(task);
    else batches.unshift([task]);
  }
  return batches;
}

/** @param {SetTaskView} task */
const titleOf = ({ wish }) => wish.title || t(`task-kind-${wish.kind}`);

/** @param {SetTaskView} task */
function whenOf({ day, due, wish }) {
  if (!due) return t("markbook-set-on", { date: dateOf(day) });
  if (wish.kind !== "today") return t("markbook-due-on", { date: dateOf(due) });
  return t(due < dayOf() ? "task-ended" : "markbook-until", { date: dateOf(due) });
}

/** Such as "Foxes (3, 4, 8)". @param {SetTaskView} task */
function whoOf({ group, wish }) {
  const hasTables =
    wish.kind === "tables" || (wish.kind === "today" && wish.rules === "times-tables");
  return (
    groupName(group) + (hasTables && wish.tables?.length ? ` (${wish.tables.join(", ")})` : "")
  );
}

/** @param {TabProps} props */
export function TasksTab(props) {
  const { board, ask } = props;
  const errand = useErrand();
  const [shown, setShown] = useStep("task", ""); // a task's id, or "new"
  const [moved, setMoved] = useState("");
  const batches = batchesOf(board.tasks);
  /** @param {string} id */
  const batchOf = (id) => batches.find((batch) => batch.some((task) => task.id === id));
  const [open, moving] = [batchOf(shown), batchOf(moved)];

  /** @param {Wanted[]} wanted */
  const set = (wanted) =>
    errand.run(async () => {
      let id = "";
      for (const body of wanted) ({ id } = await ask("POST", "/tasks", body));
      setShown(id);
      scrollTo(0, 0);
    });
  /** @param {Batch} batch @param {string} method @param {object} [body] */
  const changeAll = (batch, method, body) =>
    errand.run(async () => {
      setMoved("");
      for (const { id } of batch) await ask(method, `/tasks/${id}`, body);
    });
  /** @param {Batch} batch */
  const again = (batch) =>
    set(batch.map((task) => ({ ...task.wish, group: task.group, due: nextDue(task) })));
  /** @param {Batch} batch */
  const remove = (batch) => confirm(t("markbook-task-sure")) && changeAll(batch, "DELETE");

  /** @param {Batch} batch */
  function row(batch) {
    const [task] = batch;
    const isDaily = task.wish.kind === "today";
    const end = () => changeAll(batch, "PATCH", { due: dayOf() });
    return html`
      <li key=${task.id}>
        <p>
          <b>${titleOf(task)}</b>
          <small>${whenOf(task)} · ${listOf(batch.map(whoOf))}</small>
        </p>
        <button onClick=${() => setShown(task.id)}>${t("markbook-links")}</button>
        ${!isDaily && html`<button onClick=${() => again(batch)}>${t("markbook-again")}</button>`}
        ${
          isDaily &&
          (!task.due || task.due > dayOf()) &&
          html`<button onClick=${end}>${t("markbook-end")}</button>`
        }
        <button onClick=${() => setMoved(task.id)}>${t("task-change-due")}</button>
        <button class="plain" onClick=${() => remove(batch)}>${t("marks-remove")}</button>
      </li>
    `;
  }

  if (open) return html`<${Links} board=${board} batch=${open} onBack=${() => setShown("")} />`;
  if (shown || !batches.length) {
    return html`<${TaskForm} board=${board} problem=${errand.problem} onSet=${set} />`;
  }
  return html`
    <button class="primary large" onClick=${() => setShown("new")}>${t("task-set")}</button>
    <${Problem} message=${errand.problem} />
    <section class="panel">
      <ul class="list task-list">
        ${batches.map(row)}
      </ul>
    </section>
    ${
      moving &&
      html`<${NewDue}
        task=${moving[0]}
        onClose=${() => setMoved("")}
        onSave=${(/** @type {string | null} */ due) => changeAll(moving, "PATCH", { due })}
      />`
    }
  `;
}

/** @param {{task: SetTaskView, onClose: () => void, onSave: (due: string | null) => void}} props */
function NewDue({ task, onClose, onSave }) {
  const [due, setDue] = useState(task.due ?? "");
  return html`
    <${Dialog} title=${titleOf(task)} onClose=${onClose}>
      <${DueField} kind=${task.wish.kind} value=${due} onChange=${setDue} />
      <button class="primary" onClick=${() => mayBeDue(due, task) && onSave(due || null)}>
        ${t("task-save-due")}
      </button>
    <//>
  `;
}

/** @param {{board: BoardView, batch: Batch, onBack: () => void}} props */
function Links({ board, batch, onBack }) {
  const needsCards = board.pupils.some(({ card }) => !card);
  return html`
    <section class="panel screen-only">
      <p role="status">${t(build ? "task-share-static" : "task-reaches")}</p>
      <div class="row wrap">
        ${
          needsCards &&
          html`<a class="button primary" href="#/cards/${board.code}">${t("cards-print")}</a>`
        }
        <button onClick=${() => print()}>${t("task-print")}</button>
        <button onClick=${onBack}>${t("markbook-all-tasks")}</button>
      </div>
      ${!build && needsCards && html`<small>${t("teacher-keep-link")}</small>`}
    </section>
    <div class="task-links">
      ${batch.map(
        (each) => html`
          <section class="panel centred task-link">
            <h2>${titleOf(each)}</h2>
            <p><b translate=${false}>${whoOf(each)}</b>${" "}${each.due && whenOf(each)}</p>
            <${Qr} link=${linkTo(`task/${each.task}`)} />
            <div class="screen-only"><${CopyLink} link=${linkTo(`task/${each.task}`)} /></div>
          </section>
        `,
      )}
    </div>
    ${!build && html`<p class="screen-only">${t("task-share")}</p>`}
    ${!build && !site.public_url && html`<p class="notice screen-only">${t("task-local")}</p>`}
  `;
}
