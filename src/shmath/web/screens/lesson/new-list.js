// Taking in a school's list. Nothing is stored until the teacher has seen what would change.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { listOf, pupilName, t } from "../../lib/words.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Dialog, Pasted, PickFile, Problem, Switch } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { ListSheet } from "./list-sheet.js";
import { toggled } from "./toggled.js";

/** @typedef {import("./teacher.js").TabProps} TabProps */
/** @typedef {{file: Blob, sheet: PreviewView}} Reading */

const OUTCOMES = /** @type {const} */ (["added", "kept", "dropped"]);

/** @param {TabProps} props */
export function NewList(props) {
  const { board, token } = props;
  const errand = useErrand();
  const [pasted, setPasted] = useState("");
  const [reading, setReading] = useState(/** @type {Reading | null} */ (null));
  const [names, setNames] = useState(/** @type {string[] | null} */ (null));

  /** @param {Blob} file @param {number[]} columns those that make up a name, if chosen */
  function read(file, columns = []) {
    const query = columns.map((n) => `column=${n}`).join("&");
    const path = `classes/${board.code}/roster/table?${query}`;
    errand.run(async () => {
      const sheet = await call("POST", path, { token, body: file });
      setReading({ file, sheet });
    });
  }

  const readPasted = () => read(new Blob([pasted]));
  /** @param {File[]} files */
  const readPicked = (files) => read(files[0]);

  function close() {
    setReading(null);
    setNames(null);
  }

  function finish() {
    close();
    setPasted("");
  }

  /** @param {Reading} reading */
  function stage({ file, sheet }) {
    /** @param {PreviewRowView[]} rows */
    const setRows = (rows) => setReading({ file, sheet: { ...sheet, rows } });
    /** @param {number[]} columns */
    const setColumns = (columns) => read(file, columns);
    const back = () => setNames(null);

    if (names)
      return html`<${Changes} ...${props} names=${names} onBack=${back} onDone=${finish} />`;
    return html`
      <${ListSheet} sheet=${sheet} onRows=${setRows} onColumns=${setColumns} onDone=${setNames} />
    `;
  }

  return html`
    <section class="panel">
      <h2>${t("roster-title")}</h2>
      <p>${t("roster-about")}</p>
      <${Pasted} label=${t("roster-paste")} value=${pasted} onChange=${setPasted} />
      <div class="row wrap">
        <button disabled=${!pasted.trim()} onClick=${readPasted}>${t("roster-read")}</button>
        <${PickFile} label=${t("roster-file")} onPick=${readPicked} />
      </div>
      <${Problem} message=${errand.problem} />
      ${
        reading &&
        html`
          <${Dialog} wide=${!names} title=${t("roster-check")} onClose=${close}>
            ${stage(reading)}
          <//>
        `
      }
    </section>
  `;
}

/** @param {TabProps & {names: string[], onBack: () => void, onDone: () => void}} props */
function Changes({ board, token, names, onBack, onDone }) {
  const errand = useErrand();
  const [replace, setReplace] = useState(false);
  const [respelt, setRespelt] = useState(/** @type {AlikeView[]} */ ([]));
  const { answer: changes, problem } = useAnswer(() => put("?preview=1"), [replace, respelt]);
  const offered = [...respelt, ...(changes?.alike ?? [])];

  /** @param {string} query @returns {Promise<ChangesView>} */
  function put(query) {
    const newNames = Object.fromEntries(respelt.map((alike) => [alike.id, alike.new]));
    const body = { names, replace, respelt: newNames };
    return call("PUT", `classes/${board.code}/pupils${query}`, { token, body });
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
