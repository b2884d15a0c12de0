// Taking in a school's list. Nothing is stored until the teacher has seen what would change.
import { html } from "../../lib/html.js";
import { listOf, pupilName, t } from "../../lib/words.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { ListReader } from "../../parts/roster/reader.js";
import { Dialog, Problem, Switch } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { toggled } from "./toggled.js";

/** @typedef {import("./class.js").TabProps} TabProps */
/** @typedef {{name: string, group: string}[]} List */
/** @typedef {{list: List, reopen: () => void}} Checked */

const OUTCOMES = /** @type {const} */ (["added", "kept", "dropped"]);

/** @param {List} list */
export const listBody = (list) => ({
  names: list.map(({ name }) => name),
  groups: list.map(({ group }) => group),
});

/** @param {TabProps} props */
export function NewList(props) {
  const [checked, setChecked] = useState(/** @type {Checked | null} */ (null));
  const [saved, setSaved] = useState(0); // each saved list leaves a new, empty reader

  /** @param {List} list @param {() => void} reopen */
  const check = (list, reopen) => setChecked({ list, reopen });
  const close = () => setChecked(null);

  function back() {
    close();
    checked?.reopen();
  }

  function finish() {
    close();
    setSaved(saved + 1);
  }

  return html`
    <section class="panel">
      <h2>${t("roster-title")}</h2>
      <p>${t("roster-about")}</p>
      <${ListReader} key=${saved} onRead=${check} />
      ${
        checked &&
        html`
          <${Dialog} title=${t("roster-check")} onClose=${close}>
            <${Changes} ...${props} list=${checked.list} onBack=${back} onDone=${finish} />
          <//>
        `
      }
    </section>
  `;
}

/** @param {TabProps & {list: List, onBack: () => void, onDone: () => void}} props */
function Changes({ board, ask, list, onBack, onDone }) {
  const errand = useErrand();
  const [replace, setReplace] = useState(false);
  const [respelt, setRespelt] = useState(/** @type {AlikeView[]} */ ([]));
  const { answer: changes, problem } = useAnswer(() => put("?preview=1"), [replace, respelt]);
  const offered = [...respelt, ...(changes?.alike ?? [])];

  /** @param {string} query @returns {Promise<ChangesView>} */
  function put(query) {
    const newNames = Object.fromEntries(respelt.map((alike) => [alike.id, alike.new]));
    return ask("PUT", `/pupils${query}`, { ...listBody(list), replace, respelt: newNames });
  }

  /** @param {AlikeView} alike */
  const toggle = (alike) => setRespelt(toggled(respelt, alike));

  async function apply() {
    await put("");
    onDone();
  }

  return html`
    ${
      board.pupils.length > 0 &&
      html`<${Switch} label=${t("roster-replace")} on=${replace} onChange=${setReplace} />`
    }
    ${offered.map(
      (alike) => html`
        <${Switch}
          key=${alike.id}
          label=${t("roster-alike", alike)}
          on=${respelt.includes(alike)}
          onChange=${() => toggle(alike)}
        />
      `,
    )}
    ${changes && OUTCOMES.map((how) => html`<${Outcome} how=${how} names=${changes[how]} />`)}
    ${
      changes &&
      changes.regrouped.length > 0 &&
      html`<${Outcome}
        how="regrouped"
        names=${changes.regrouped.map((each) => `${each.name} (${each.new})`)}
      />`
    }
    <${Problem} message=${problem || errand.problem} />
    <div class="row">
      <button onClick=${onBack}>${t("roster-back")}</button>
      <button class="primary" disabled=${!changes} onClick=${() => errand.run(apply)}>
        ${t("roster-apply")}
      </button>
    </div>
  `;
}

/** @param {{how: string, names: string[]}} props */
const Outcome = ({ how, names }) => html`
  <p>
    <b>${t(`roster-${how}`, { n: names.length })}</b>
    ${" "}${listOf(names.map(pupilName))}
  </p>
`;
