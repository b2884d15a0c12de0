// A rule set and tables of their own, for one pupil or for a group.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { optionsOf, pupilName, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { TablesChoice } from "../../parts/practice/choices.js";
import { ruleSetNames } from "../../parts/site.js";
import { Choice, Dialog, Problem, Switch } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { toggled } from "./toggled.js";

/** @typedef {import("./teacher.js").TabProps} TabProps */
/** @typedef {Pick<ListedPupilView, "rules" | "times_tables">} OwnWork null follows the class */

/** @type {OwnWork} */
const AS_THE_CLASS = { rules: null, times_tables: null };

/** @param {{work: OwnWork, onChange: (change: Partial<OwnWork>) => void}} props */
export function OwnWorkChoice({ work, onChange }) {
  const ruleSets = [["", t("roster-as-class")], ...optionsOf("set", ruleSetNames())];

  /** @param {Rules | ""} rules */
  const setRules = (rules) => onChange({ rules: rules || null });
  /** @param {BoardView["times_tables"]} tables */
  const setTables = (tables) => onChange({ times_tables: tables.length ? tables : null });

  return html`
    <${Choice}
      label=${t("setup-rules")}
      value=${work.rules ?? ""}
      options=${ruleSets}
      onChange=${setRules}
    />
    <${TablesChoice}
      value=${work.times_tables ?? []}
      none=${t("roster-as-class")}
      onChange=${setTables}
    />
  `;
}

/** @param {TabProps & {pupils: ListedPupilView[], onClose: () => void}} props */
export function GroupDialog({ board, token, pupils, onClose }) {
  const errand = useErrand();
  const [ids, setIds] = useState(/** @type {string[]} */ ([]));
  const [work, setWork] = useState(AS_THE_CLASS);

  /** @param {string} id */
  const toggle = (id) => setIds(toggled(ids, id));
  /** @param {Partial<OwnWork>} change */
  const changeWork = (change) => setWork({ ...work, ...change });

  async function apply() {
    for (const id of ids) {
      await call("PATCH", `classes/${board.code}/pupils/${id}`, { token, body: work });
    }
    onClose();
  }

  return html`
    <${Dialog} title=${t("roster-group")} onClose=${onClose}>
      <div class="names">
        ${pupils.map(
          ({ id, name }) => html`
            <${Switch}
              label=${pupilName(name)}
              on=${ids.includes(id)}
              onChange=${() => toggle(id)}
            />
          `,
        )}
      </div>
      <${OwnWorkChoice} work=${work} onChange=${changeWork} />
      <button class="primary" disabled=${!ids.length} onClick=${() => errand.run(apply)}>
        ${t("roster-group-set", { n: ids.length })}
      </button>
      <${Problem} message=${errand.problem} />
    <//>
  `;
}
