import { html } from "../../lib/html.js";
import { dateOf, t } from "../../lib/words.js";

/** @param {{task: TaskView}} props */
export const Due = ({ task: { due } }) =>
  due && html`<p><b>${t("task-due-on", { day: dateOf(due, { dateStyle: "full" }) })}</b></p>`;
