// The timed check of the tables: its clock, and its scores.
import { daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { dateOf, t } from "../../lib/words.js";
import { Choice } from "../ui.js";
import { Quiz } from "./quiz.js";

const CLOCKS = [6, 10, 20, 0];

/** @param {number} n */
export const clockOf = (n) => t("check-seconds", { n });

/** @param {{value: string, onChange: (seconds: string) => void}} props */
export function ClockChoice(props) {
  const options = CLOCKS.map((n) => [String(n), clockOf(n)]);
  return html`<${Choice} label=${t("check-clock")} options=${options} ...${props} />`;
}

/** @param {Omit<import("./quiz.js").Props, "kind" | "title">} props */
export const Check = (props) =>
  html`<${Quiz} kind="check" title=${t("check-title")} ...${props} />`;

/** @param {{checks: TakenCheckView[]}} props */
export const Checks = ({ checks }) =>
  checks.length > 0 &&
  html`
    <section class="panel">
      <h2>${t("check-results")}</h2>
      <table class="results wraps">
        ${checks.map(
          ({ ago, right, of, seconds }) => html`
            <tr>
              <th scope="row">${dateOf(daysAgo(ago))}</th>
              <td><b>${t("report-out-of", { n: right, of })}</b></td>
              <td>${clockOf(seconds)}</td>
            </tr>
          `,
        )}
      </table>
    </section>
  `;
