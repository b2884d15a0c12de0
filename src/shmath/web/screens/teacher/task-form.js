// One form for a task, which each group may get in its own way.
import { html } from "../../lib/html.js";
import { listOf, optionsOf, pupilName, t } from "../../lib/words.js";
import { ClockChoice } from "../../parts/practice/check.js";
import { TablesChoice } from "../../parts/practice/choices.js";
import { RulesSelect } from "../../parts/rule-sets.js";
import { site } from "../../parts/site.js";
import { Choice, Field, Problem, Switch } from "../../parts/ui.js";
import { DEFAULTS } from "../../store/children.js";
import { useState } from "../../vendor/hooks.js";
import { DueField } from "./due.js";
import { groupName, groupsOf } from "./groups.js";

const KINDS = ["today", "games", "tables", "check"];
const SHARED = {
  title: "",
  kind: "today",
  due: "",
  days: "3",
  games: "1",
  count: "20",
  same_deal: false,
};
const OWN = { on: true, rules: "", opponent: "pip", tables: [], division: false, seconds: "6" };

/** @typedef {TaskWish & {group: string}} Wanted */

/** @param {number[]} numbers */
const counts = (...numbers) => numbers.map((n) => [String(n), String(n)]);

/**
 * The props of a control for each field.
 * @template T
 * @param {T} all
 * @param {(next: T) => void} set
 */
const controls = (all, set) => (/** @type {keyof T} */ key) => ({
  value: all[key],
  on: all[key],
  onChange: (/** @type {unknown} */ value) => set({ ...all, [key]: value }),
});

/**
 * What may differ between groups.
 * @param {{kind: string, own: typeof OWN, onChange: (own: typeof OWN) => void}} props
 */
function Level({ kind, own, onChange }) {
  const part = controls(own, onChange);
  const opponents = (site.opponents ?? []).map((bot) => [bot, t(`bots-${bot}-name`)]);
  const ofTables = kind === "tables" || (kind === "today" && own.rules === "times-tables");
  return html`
    ${
      ["today", "games"].includes(kind) &&
      html`<${RulesSelect} label=${t("setup-rules")} ...${part("rules")} />`
    }
    ${
      kind === "games" &&
      html`<${Choice} label=${t("task-against")} options=${opponents} ...${part("opponent")} />`
    }
    ${ofTables && html`<${TablesChoice} ...${part("tables")} />`}
    ${kind === "tables" && html`<${Switch} label=${t("quiz-division")} ...${part("division")} />`}
    ${kind === "check" && html`<${ClockChoice} ...${part("seconds")} />`}
  `;
}

/** @param {{board: BoardView, problem: string, onSet: (wanted: Wanted[]) => void}} props */
export function TaskForm({ board, problem, onSet }) {
  const [shared, setShared] = useState(SHARED);
  const [apart, setApart] = useState(false);
  const [owns, setOwns] = useState(/** @type {Map<string, typeof OWN>} */ (new Map()));
  const { kind } = shared;
  const part = controls(shared, setShared);
  const groups = groupsOf(board);
  const asked = apart && groups.length > 1 ? groups.filter(Boolean) : [""];
  const leftOut = asked[0] ? board.pupils.filter(({ group }) => !group) : [];

  /** @param {string} group */
  function ownOf(group) {
    const own = owns.get(group) ?? OWN;
    return { ...own, rules: own.rules || (kind === "today" ? "times-tables" : DEFAULTS.rules) };
  }
  /** @param {string} group */
  function wanted(group) {
    const { on: _, ...wish } = { ...shared, ...ownOf(group) };
    const [days, games, count, seconds] = [wish.days, wish.games, wish.count, wish.seconds].map(
      Number,
    );
    const rest = { days, games, count, seconds, title: wish.title.trim(), due: wish.due || null };
    return /** @type {Wanted} */ ({ ...wish, ...rest, group });
  }
  const chosen = asked.filter((group) => ownOf(group).on);

  /** @param {string} group */
  function level(group) {
    const own = ownOf(group);
    /** @param {typeof OWN} next */
    const change = (next) => setOwns(new Map(owns).set(group, next));
    return html`
      <div key=${group} class="task-group" role="group" aria-label=${groupName(group)}>
        ${group && html`<${Switch} label=${groupName(group)} ...${controls(own, change)("on")} />`}
        ${own.on && html`<${Level} kind=${kind} own=${own} onChange=${change} />`}
      </div>
    `;
  }
  const amounts = {
    today: html`<${Choice}
      label=${t("markbook-days-a-week")}
      options=${counts(1, 2, 3, 4, 5, 6, 7)}
      ...${part("days")}
    />`,
    games: html`<${Choice}
      label=${t("report-games")}
      options=${counts(1, 2, 3)}
      ...${part("games")}
    />`,
    tables: html`<${Choice}
      label=${t("task-questions")}
      options=${counts(10, 20, 30)}
      ...${part("count")}
    />`,
  };
  return html`
    <section class="panel screen-only">
      <div class="task-fields">
        <${Choice}
          label=${t("task-what")}
          options=${optionsOf("task-kind", KINDS)}
          ...${part("kind")}
        />
        ${amounts[/** @type {keyof typeof amounts} */ (kind)]}
        <${Field} label=${t("task-name")} most=${60} ...${part("title")} />
        <${DueField} kind=${kind} ...${part("due")} />
      </div>
      ${kind === "today" && html`<small>${t("markbook-today-about")}</small>`}
      ${kind === "check" && html`<small>${t("check-unofficial")}</small>`}
      ${
        kind === "games" && html`<${Switch} label=${t("task-same-deal")} ...${part("same_deal")} />`
      }
      ${
        groups.length > 1 &&
        html`<${Switch} label=${t("markbook-by-group")} on=${apart} onChange=${setApart} />`
      }
      <div class="task-fields task-groups">${asked.map(level)}</div>
      ${
        leftOut.length > 0 &&
        html`<p class="notice">
          ${t("task-left-out", { names: listOf(leftOut.map(({ name }) => pupilName(name))) })}
        </p>`
      }
      <${Problem} message=${problem} />
      <button
        class="primary large"
        disabled=${!chosen.length}
        onClick=${() => onSet(chosen.map(wanted))}
      >
        ${t("task-give")}
      </button>
    </section>
  `;
}
