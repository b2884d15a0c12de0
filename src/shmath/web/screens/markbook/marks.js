// The hand-ins that this browser keeps, and their report.
import { call } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { save } from "../../lib/files.js";
import { html } from "../../lib/html.js";
import { dateOf, t } from "../../lib/words.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { SafariNotice } from "../../parts/keeping.js";
import { Collect, problemsOf } from "../../parts/report/collect.js";
import { Report } from "../../parts/report/report.js";
import { Choice, Page, PrintButton, Problem, SavedField } from "../../parts/ui.js";
import {
  MOST_HAND_INS,
  forgetHandIns,
  keptHandIns,
  replaceHandIn,
  takeIn,
} from "../../store/school.js";
import { useEffect, useState } from "../../vendor/hooks.js";

/** @param {{handIn: HandInView, onRename: (name: string) => void, onRemove: () => void}} props */
const Listed = ({ handIn: { day, title, name }, onRename, onRemove }) => html`
  <div class="row ends">
    <${SavedField} label="${dateOf(day)} ${title}" value=${name} most=${40} onChange=${onRename} />
    <button onClick=${onRemove}>${t("marks-remove")}</button>
  </div>
`;

/** @param {{opened?: string}} props */
export function Marks({ opened }) {
  const errand = useErrand();
  const [all, setAll] = useState(/** @type {HandInView[]} */ ([]));
  const [which, setWhich] = useState("");
  const [listed, setListed] = useState(false);
  const shown = all.filter((each) => !which || each.task === which);
  const body = {
    works: shown.flatMap(({ name, works }) => works.map((work) => ({ ...work, pupil: name }))),
  };
  const { answer, problem } = useAnswer(
    async () => shown.length && call("POST", "hand-ins/report", { body }),
    [all, which],
  );
  const read = async () => setAll(await keptHandIns());
  useEffect(() => {
    history.replaceState(history.state, "", "#/hand-ins"); // the link holds a child's name
    errand.run(read);
  }, []);

  /** @param {Blob} file */
  async function add(file) {
    /** @type {HandInsView} */
    const { hand_ins, problems } = await call("POST", "hand-ins/read", { body: file });
    const { added, left } = await takeIn(hand_ins);
    const full = left.map(({ name }) => ({
      name,
      code: "many-kept",
      message: "",
      facts: { most: MOST_HAND_INS },
    }));
    await read();
    return { added, problems: problemsOf([...problems, ...full]) };
  }
  /** @param {HandInView} handIn */
  function entry(handIn) {
    /** @param {string} name */
    async function rename(name) {
      await replaceHandIn(
        await call("POST", "hand-ins/rename", { body: { text: handIn.text, name } }),
      );
      await read();
    }
    return html`<${Listed}
      key=${handIn.id}
      handIn=${handIn}
      onRename=${(/** @type {string} */ name) => errand.run(() => rename(name))}
      onRemove=${() => errand.run(() => forgetHandIns([handIn.id]).then(read))}
    />`;
  }
  async function saveDates() {
    save(await call("POST", "hand-ins/dates.csv", { body }), "csv", t("marks-title"), dayOf());
  }
  function saveLinks() {
    const links = shown.map(({ text }) => `hand-in/${text}`).join("\n\n");
    save(new Blob([links]), "txt", t("marks-title"), dayOf());
  }
  async function forget() {
    if (!confirm(t("marks-forget-sure", { n: shown.length }))) return;
    await forgetHandIns(shown.map(({ id }) => id));
    setWhich("");
    await read();
  }

  const tasks = new Map(all.map((each) => [each.task, each.title || dateOf(each.day)]));
  return html`
    <${Page}
      kind="wide"
      title=${t("marks-title")}
      tools=${shown.length > 0 && html`<${PrintButton} />`}
    >
      <section class="panel screen-only"><${Collect} add=${add} opened=${opened} /></section>
      <${Problem} message=${problem || errand.problem} />
      ${
        all.length > 0 &&
        html`
          <div class="screen-only">
            <${Choice}
              label=${t("marks-which")}
              value=${which}
              options=${[["", t("report-everything")], ...tasks]}
              onChange=${setWhich}
            />
          </div>
          ${Boolean(answer) && html`<${Report} report=${answer} title=${t("marks-title")} />`}
          <${SafariNotice} />
          <div class="row wrap screen-only">
            <button onClick=${() => errand.run(saveDates)}>${t("report-save-dates")}</button>
            <button onClick=${saveLinks}>${t("marks-save")}</button>
            <button class="danger" onClick=${() => errand.run(forget)}>${t("marks-forget")}</button>
          </div>
          <details class="panel screen-only" onToggle=${() => setListed(true)}>
            <summary>${t("marks-list", { n: shown.length })}</summary>
            ${listed && shown.map(entry)}
          </details>
        `
      }
    <//>
  `;
}
