// Choosing one of a class's lessons, or all of them.
import { html } from "../../lib/html.js";
import { dateOf, t } from "../../lib/words.js";
import { Choice } from "../ui.js";

/** @param {string} day @param {number} n from 1 */
export const lessonTitle = (day, n) => t("lesson-title", { n, date: dateOf(day) });

/**
 * The newest comes first.
 * @param {object} props
 * @param {string[]} props.days
 * @param {number | null} props.lesson null for all
 * @param {(lesson: number | null) => void} props.onChange
 */
export function LessonChoice({ days, lesson, onChange }) {
  const lessons = days.map((day, index) => [String(index + 1), lessonTitle(day, index + 1)]);

  /** @param {string} picked */
  const pick = (picked) => onChange(picked ? Number(picked) : null);

  return html`
    <${Choice}
      label=${t("report-which")}
      value=${String(lesson ?? "")}
      options=${[["", t("report-everything")], ...lessons.reverse()]}
      onChange=${pick}
    />
  `;
}
