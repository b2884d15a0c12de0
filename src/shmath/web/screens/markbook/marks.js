// The hand-ins that this browser keeps, and their report.
import { Refusal, call } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { save } from "../../lib/files.js";
import { html } from "../../lib/html.js";
import { dateOf, t } from "../../lib/words.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Collect, problemsOf } from "../../parts/report/collect.js";
import { Report } from "../../parts/report/report.js";
import { Choice, Page, PrintButton, Problem, SavedField } from "../../parts/ui.js";
import { recall, recallAll, remember } from "../../store/memory.js";
import { useEffect, useState } from "../../vendor/hooks.js";

const MOST = 1000;

/** @returns {HandInView[]} */
const kept = () => recallAll("hand-in");

/** @param {{opened?: string}} props */
export function Marks({ opened }) {
  const [errand, [all, setAll], [which, setWhich], [listed, setListed]] = [
    useErrand(),
    useState(kept),
    useState(""),
    useState(false),
  ];
  const shown = all.filter((each) => !which || each.task === which);
  const body = {
    works: shown.flatMap(({ name, works }) => works.map((work) => ({ ...work, pupil: name }))),
  };
  const { answer, problem } = useAnswer(
    async () => shown.length && call("POST", "hand-ins/report", { body }),
    [all, which],
  );
  useEffect(() => history.replaceState(history.state, "", "#/hand-ins"), []); // the link holds a child's name

  /** @param {string} id @param {object | null} value */
  function keep(id, value) {
    remember(`hand-in.${id}`, value);
    setAll(kept());
  }
  /** @param {Blob} file */
  async function add(file) {
    const read = /** @type {HandInsView} */ (await call("POST", "hand-ins/read", { body: file }));
    const outcome = { added: 0, problems: problemsOf(read.problems) };
    const room = MOST - kept().length;
    for (const each of read.hand_ins) {
      if (recall(`hand-in.${each.id}`, null)) continue;
      const code =
        outcome.added >= room
          ? "many-kept"
          : remember(`hand-in.${each.id}`, { ...each, at: Date.parse(each.day) })
            ? ""
            : "storage-full";
      if (code)
        outcome.problems.push(
          t("marks-problem", {
            where: each.name,
            what: new Refusal(422, { code, facts: { most: MOST } }).message,
          }),
        );
      else outcome.added++;
    }
    setAll(kept());
    return outcome;
  }
  const tasks = new Map(all.map((each) => [each.task, each.title || dateOf(each.day)]));
  const links = () => new Blob([shown.map(({ text }) => `hand-in/${text}`).join("\n\n")]);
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
          <div class="row wrap screen-only">
            <button
              onClick=${() => errand.run(async () => save(await call("POST", "hand-ins/dates.csv", { body }), "csv", t("marks-title"), dayOf()))}
            >
              ${t("report-save-dates")}
            </button>
            <button onClick=${() => save(links(), "txt", t("marks-title"), dayOf())}>
              ${t("marks-save")}
            </button>
            <button
              class="danger"
              onClick=${() => confirm(t("marks-forget-sure", { n: shown.length })) && (shown.forEach(({ id }) => remember(`hand-in.${id}`, null)), setAll(kept()), setWhich(""))}
            >
              ${t("marks-forget")}
            </button>
          </div>
          <details class="panel screen-only" onToggle=${() => setListed(true)}>
            <summary>${t("marks-list", { n: shown.length })}</summary>
            ${
              listed &&
              shown.map(
                (each) => html`
                  <div class="row ends" key=${each.id}>
                    <${SavedField}
                      label=${`${dateOf(each.day)} ${each.title}`}
                      value=${each.name}
                      most=${40}
                      onChange=${(/** @type {string} */ name) => errand.run(async () => keep(each.id, { ...each, ...(await call("POST", "hand-ins/rename", { body: { text: each.text, name } })) }))}
                    />
                    <button onClick=${() => keep(each.id, null)}>${t("marks-remove")}</button>
                  </div>
                `,
              )
            }
          </details>
        `
      }
    <//>
  `;
}
