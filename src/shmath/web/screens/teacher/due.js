// A task's due day.
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { dateOf, t } from "../../lib/words.js";
import { inputOf } from "../../parts/ui.js";

const WEEK = 7 * 86_400_000;

/**
 * A day that has passed is more often a slip than meant. One before the task's first is refused.
 * @param {string} due "" is none @param {SetTaskView} task
 */
export const mayBeDue = (due, { day }) =>
  due < day || due >= dayOf() || confirm(t("task-past-sure", { date: dateOf(due) }));

/** The same weekday, a week on, and still to come. @param {SetTaskView} task */
export function nextDue({ due, day }) {
  let time = Date.parse(due ?? day) + WEEK;
  while (time <= Date.parse(dayOf())) time += WEEK;
  return new Date(time).toISOString().slice(0, 10);
}

/** @param {{kind: string, value: string, onChange: (due: string) => void}} props */
export const DueField = ({ kind, value, onChange }) => html`
  <label class="field">
    ${t(kind === "today" ? "markbook-last-day" : "markbook-due")}
    <input
      type="date"
      max="2099-12-31"
      value=${value}
      onChange=${(/** @type {Event} */ event) => onChange(inputOf(event).value)}
    />
  </label>
`;
