// A rule set and tables for one pupil in lessons, in place of those of her daily practice.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { TablesChoice } from "../../parts/practice/choices.js";
import { RulesSelect } from "../../parts/rule-sets.js";

/** @typedef {Pick<ListedPupilView, "rules" | "times_tables">} OwnWork null leaves it to Shmath */

/** @param {{work: OwnWork, onChange: (change: Partial<OwnWork>) => void}} props */
export function OwnWorkChoice({ work, onChange }) {
  /** @param {Rules | ""} rules */
  const setRules = (rules) => onChange({ rules: rules || null });
  /** @param {BoardView["times_tables"]} tables */
  const setTables = (tables) => onChange({ times_tables: tables.length ? tables : null });

  return html`
    <${RulesSelect}
      label=${t("setup-rules")}
      value=${work.rules ?? ""}
      others=${[["", t("roster-as-practice")]]}
      onChange=${setRules}
    />
    <${TablesChoice}
      value=${work.times_tables ?? []}
      none=${t("roster-as-practice")}
      onChange=${setTables}
    />
  `;
}
