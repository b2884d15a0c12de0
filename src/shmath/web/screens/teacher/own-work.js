// A rule set and tables of their own, for one pupil or for a group.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { pupilName, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { TablesChoice } from "../../parts/practice/choices.js";
import { RulesSelect } from "../../parts/rule-sets.js";
import { Dialog, Problem, Switch } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { toggled } from "./toggled.js";

/** @typedef {import("./class.js").TabProps} TabProps */
/** @typedef {Pick<ListedPupilView, "rules" | "times_tables">} OwnWork null follows the class */

const UNCHANGED = "unchanged";

/**
 * For a group, what is not in `work` stays as each pupil has it.
 * @param {{work: Partial<OwnWork>, group?: boolean, onChange: (change: Partial<OwnWork>) => void}}
 *   props
 */
export function OwnWorkChoice({ work, group, onChange }) {
  const asClass = ["", t("roster-as-class")];
  const keepsTables = work.times_tables === undefined;

  /** @param {Rules | "" | typeof UNCHANGED} rules */
  const setRules = (rules) => onChange({ rules: rules === UNCHANGED ? undefined : rules || null });
  /** @param {boolean} on */
  const followClass = (on) => onChange({ times_tables: on ? null : undefined });
  /** @param {BoardView["times_tables"]} tables */
  const setTables = (tables) =>
    tables.length ? onChange({ times_tables: tables }) : followClass(!group);

  return html`
    <${RulesSelect}
      label=${t("setup-rules")}
      value=${work.rules === undefined ? UNCHANGED : (work.rules ?? "")}
      others=${group ? [[UNCHANGED, t("roster-unchanged")], asClass] : [asClass]}
      onChange=${setRules}
    />
    <${TablesChoice}
      value=${work.times_tables ?? []}
      none=${t(keepsTables ? "roster-unchanged" : "roster-as-class")}
      onChange=${setTables}
    />
    ${
      group &&
      html`<${Switch}
        label=${t("roster-class-tables")}
        on=${work.times_tables === null}
        onChange=${followClass}
      />`
    }
  `;
}

/** @param {TabProps & {pupils: ListedPupilView[], onClose: () => void}} props */
export function GroupDialog({ board, token, pupils, onClose }) {
  const errand = useErrand();
  const [ids, setIds] = useState(/** @type {string[]} */ ([]));
  const [work, setWork] = useState(/** @type {Partial<OwnWork>} */ ({}));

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
      <${OwnWorkChoice} work=${work} group onChange=${changeWork} />
      <button class="primary" disabled=${!ids.length} onClick=${() => errand.run(apply)}>
        ${t("roster-group-set", { n: ids.length })}
      </button>
      <${Problem} message=${errand.problem} />
    <//>
  `;
}
