// The pupils, what the teacher can do for each, and reading a roster.
import { call } from "../lib/api.js";
import { useStep, useTask } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { Choice, Dialog, Problem, inputOf } from "../lib/ui.js";
import { RULE_SETS } from "../pages/rule-sets.js";
import { optionsOf, t } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";

/** @typedef {import("./teacher.js").TabProps} TabProps */

/** @param {ListedPupilView} pupil */
const status = ({ joined, here }) => (!joined ? t("roster-absent") : here ? t("roster-here") : t("teacher-offline"));

/** @param {TabProps} props */
export function PupilsTab(props) {
  const { pupils } = props.board;
  const [opened, setOpened] = useStep("pupil", "");
  const pupil = pupils.find((each) => each.id === opened);
  return html`
    <section class="panel">
      <h2>${t("teacher-tabs-pupils")}</h2>
      ${!pupils.length && html`<p>${t("roster-nobody")}</p>`}
      <div class="names pupils">
        ${pupils.map(
          (each) => html`<button onClick=${() => setOpened(each.id)}>${each.name} <span class=${each.joined && each.here ? "badge on" : "badge"}>${status(each)}</span></button>`,
        )}
      </div>
    </section>
    ${pupil && html`<${PupilDialog} ...${props} pupil=${pupil} onClose=${() => setOpened("")} />`}
    <${RosterForm} ...${props} />
  `;
}

/** @param {TabProps & {pupil: ListedPupilView, onClose: () => void}} props */
function PupilDialog({ board, token, pupil, onClose }) {
  const [ticket, setTicket] = useState("");
  const task = useTask();
  /** @param {string} method @param {string} path @param {object} [body] */
  const ask = (method, path, body) =>
    task.run(async () => {
      const answer = await call(method, `classes/${board.code}/pupils/${pupil.id}${path}`, { token, body });
      setTicket(answer.ticket ?? "");
    });
  return html`<${Dialog} title=${pupil.name} onClose=${onClose}>
    <p>${t("roster-shown-as", { name: pupil.shown })}</p>
    <${Choice} label=${t("roster-hints-label")} value=${String(pupil.hints)} options=${optionsOf("roster-hints", ["null", "true", "false"])} onChange=${(/** @type {string} */ on) => ask("PATCH", "", { hints: JSON.parse(on) })} />
    <${Choice} label=${t("setup-rules")} value=${pupil.rules ?? ""} options=${[["", t("roster-as-class")], ...optionsOf("set", RULE_SETS)]} onChange=${(/** @type {string} */ rules) => ask("PATCH", "", { rules: rules || null })} />
    <button onClick=${() => ask("POST", "/move")}>${t("roster-move")}</button>
    <p class="notice" role="status">${ticket && !pupil.joined && t("roster-ticket", { code: `${board.code}-${ticket}` })}</p>
    ${pupil.listed && html`<button onClick=${() => ask("POST", "/free")}>${t("roster-free")}</button>`}
    <button class="danger" onClick=${() => confirm(t("roster-remove-sure", { name: pupil.name })) && ask("DELETE", "")}>${t("roster-remove")}</button>
    <${Problem} message=${task.problem} />
  <//>`;
}

/** Nothing is stored until the teacher has seen the names. @param {TabProps} props */
function RosterForm({ board, token }) {
  const [pasted, setPasted] = useState("");
  const [read, setRead] = useState(/** @type {{body: Blob, names: string[]} | null} */ (null));
  const task = useTask();
  const path = `classes/${board.code}/roster`;

  /** @param {Blob} body */
  const preview = (body) => task.run(async () => setRead({ body, names: (await call("PUT", `${path}?preview=1`, { token, body })).pupils }));
  /** @param {Event} event */
  function onFile(event) {
    const input = inputOf(event);
    if (input.files?.[0]) preview(input.files[0]);
    input.value = ""; // so that the same file can be chosen again, once it is mended
  }
  async function store() {
    await call("PUT", path, { token, body: read?.body });
    setRead(null);
    setPasted("");
  }
  return html`<section class="panel">
    <h2>${t("roster-title")}</h2>
    <p>${t("roster-about")}</p>
    <label class="field">${t("roster-paste")}<textarea rows="4" value=${pasted} onInput=${(/** @type {Event} */ e) => setPasted(inputOf(e).value)}></textarea></label>
    <button disabled=${!pasted.trim()} onClick=${() => preview(new Blob([pasted]))}>${t("roster-read")}</button>
    <label class="field">${t("roster-file")}<input type="file" accept=".csv,.tsv,.txt,.xlsx" onChange=${onFile} /></label>
    <${Problem} message=${!read && task.problem} />
    ${read &&
    html`<${Dialog} title=${t("roster-check")} onClose=${() => setRead(null)}>
      <button class="primary" onClick=${() => task.run(store)}>${t("roster-confirm", { n: read.names.length })}</button>
      <${Problem} message=${task.problem} />
      <ol class="preview">${read.names.map((name) => html`<li>${name}</li>`)}</ol>
    <//>`}
  </section>`;
}
