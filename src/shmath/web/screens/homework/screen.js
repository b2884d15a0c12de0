// What a task's link opens.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { AppFirst } from "../../parts/app-first.js";
import { useAnswer } from "../../parts/hooks.js";
import { Waiting } from "../../parts/ui.js";
import { DoTask } from "./do.js";
import { Term } from "./term.js";

/** @param {{text: string}} props */
export function TaskPage({ text }) {
  const open = () => insist("POST", "tasks/open", { body: { task: text } });
  const { answer: task, problem } = useAnswer(open, []);
  if (!task) return html`<${Waiting} problem=${problem} />`;
  return html`
    <${AppFirst} task=${text}>
      <${task.kind === "today" ? Term : DoTask} task=${task} text=${text} />
    <//>
  `;
}
