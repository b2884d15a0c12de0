// What a task asks for, and by when.
import { html } from "../../lib/html.js";
import { listOf, t } from "../../lib/words.js";
import { Face } from "../../parts/faces.js";
import { dueOf, pending, signedName, titleOf, workOf } from "../../parts/term.js";
import { playing } from "../../store/children.js";

/** The way for somebody else to this task. @param {{text: string}} props */
export const NotHer = ({ text }) => html`
  <a class="button" href="#/task/${text}" onClick=${() => (pending.asks = true)}>
    ${t("task-not-her", { name: signedName(playing()) })}
  </a>
`;

/** @param {{task: TaskView}} props */
export const Due = ({ task }) => task.due && html`<p><b>${dueOf(task)}</b></p>`;

/** @param {TaskView} task */
function askOf(task) {
  if (task.kind === "today") return workOf(task);
  if (task.kind === "check") return t("check-how");
  const n = task.kind === "games" ? task.games : task.paper.questions.length;
  const what = { n, who: t(`bots-${task.opponent}-name`), rules: t(`set-${task.rules}`) };
  return t(`task-about-${task.kind}`, what);
}

/** @param {{task: TaskView}} props */
export function About({ task }) {
  const tables = task.kind === "tables" && listOf(task.tables.map(String));
  return html`
    <section class="hero">
      <${Face} name=${task.kind === "games" ? task.opponent : "guide"} />
      <h2>${titleOf(task)}</h2>
      <p>${askOf(task)}</p>
      ${tables && html`<p>${t("task-about-which", { tables })}</p>`}
      <${Due} task=${task} />
    </section>
  `;
}
