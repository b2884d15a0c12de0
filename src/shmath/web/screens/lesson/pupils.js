// The pupils, and what the teacher can do for one or for a group.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { useStep } from "../../lib/steps.js";
import { byName, dateOf, optionsOf, pupilName, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { TablesChoice } from "../../parts/practice/choices.js";
import { RULE_SETS } from "../../parts/rule-sets.js";
import {
  Choice,
  Dialog,
  Field,
  Problem,
  SavedField,
  Switch,
  classes,
  submitted,
} from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { NewList } from "./new-list.js";

/** @typedef {import("./teacher.js").TabProps} TabProps */

/** @param {ListedPupilView} pupil */
const status = ({ joined, here }) =>
  t(!joined ? "roster-absent" : here ? "roster-here" : "teacher-offline");

/** @param {TabProps} props */
export function PupilsTab(props) {
  const { board, change } = props;
  const pupils = [...board.pupils].sort((a, b) => byName(a.name, b.name));
  const [[opened, setOpened], [name, setName]] = [useStep("pupil", ""), useState("")];
  const pupil = pupils.find((each) => each.id === opened);
  return html`
    <section class="panel">
      <h2>${t("teacher-tabs-pupils")}</h2>
      ${!pupils.length && html`<p>${t("roster-nobody")}</p>`}
      ${pupils.some((each) => each.clash) && html`<p class="notice">${t("roster-clashes")}</p>`}
      <div class="names pupils">
        ${pupils.map(
          (each) => html`
            <button onClick=${() => setOpened(each.id)}>
              <bdi translate=${false}>${pupilName(each.name)}</bdi>${" "}
              <span
                class=${classes({ badge: true, warn: each.clash, on: each.joined && each.here })}
              >
                ${each.clash ? each.shown : status(each)}
              </span>
            </button>
          `,
        )}
      </div>
      <form
        class="row ends"
        onSubmit=${submitted(() => change("POST", "/pupils", { name }).then(() => setName("")))}
      >
        <${Field} label=${t("roster-add-name")} value=${name} most=${80} onChange=${setName} />
        <button>${t("roster-add")}</button>
      </form>
      ${
        pupils.length > 0 &&
        html`
          <div class="row wrap">
            <a class="button" href="#/cards/${board.code}">${t("cards-title")}</a>
            <button onClick=${() => setOpened("group")}>${t("roster-group")}</button>
          </div>
        `
      }
    </section>
    ${
      pupil &&
      html`
        <${PupilDialog}
          ...${props}
          pupil=${pupil}
          others=${pupils.filter((each) => each !== pupil)}
          onClose=${() => setOpened("")}
        />
      `
    }
    ${
      opened === "group" &&
      html`<${Group} ...${props} pupils=${pupils} onClose=${() => setOpened("")} />`
    }
    <${NewList} ...${props} />
  `;
}

/** @typedef {Pick<ListedPupilView, "rules" | "times_tables">} Setting */

/** @param {Setting & {onChange: (change: object) => void}} props */
const Work = ({ rules, times_tables, onChange }) => html`
  <${Choice}
    label=${t("setup-rules")}
    value=${rules ?? ""}
    options=${[["", t("roster-as-class")], ...optionsOf("set", RULE_SETS)]}
    onChange=${(/** @type {string} */ rules) => onChange({ rules: rules || null })}
  />
  <${TablesChoice}
    value=${times_tables ?? []}
    none=${t("roster-as-class")}
    onChange=${(/** @type {number[]} */ tables) => onChange({ times_tables: tables.length ? tables : null })}
  />
`;

/** @param {TabProps & {pupils: ListedPupilView[], onClose: () => void}} props */
function Group({ board, token, pupils, onClose }) {
  const [errand, [ids, setIds]] = [useErrand(), useState(/** @type {string[]} */ ([]))];
  const [body, setBody] = useState(/** @type {Setting} */ ({ rules: null, times_tables: null }));
  async function apply() {
    for (const id of ids)
      await call("PATCH", `classes/${board.code}/pupils/${id}`, { token, body });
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
              onChange=${(/** @type {boolean} */ on) => setIds(on ? [...ids, id] : ids.filter((each) => each !== id))}
            />
          `,
        )}
      </div>
      <${Work}
        ...${body}
        onChange=${(/** @type {object} */ change) => setBody({ ...body, ...change })}
      />
      <button class="primary" disabled=${!ids.length} onClick=${() => errand.run(apply)}>
        ${t("roster-group-set", { n: ids.length })}
      </button>
      <${Problem} message=${errand.problem} />
    <//>
  `;
}

/**
 * @param {TabProps & {pupil: ListedPupilView, others: ListedPupilView[], onClose: () => void}}
 *   props
 */
function PupilDialog({ board, token, pupil, others, onClose }) {
  const [errand, [news, setNews]] = [useErrand(), useState("")];
  const [move, setMove] = useState({
    to: others[0]?.id,
    lesson: String(((pupil.listed || pupil.joined) && board.lessons.length) || ""),
    swap: false,
  });
  /** @param {string} method @param {string} path @param {object} [body] @param {string} [done] */
  const ask = (method, path, body, done = "") =>
    errand.run(async () => {
      const { ticket } = await call(method, `classes/${board.code}/pupils/${pupil.id}${path}`, {
        token,
        body,
      });
      setNews(ticket ? t("roster-ticket", { code: `${board.code}-${ticket}` }) : done);
    });
  /** @param {keyof typeof move} key */
  const part = (key) => ({
    value: move[key],
    on: move[key],
    onChange: (/** @type {unknown} */ value) => setMove({ ...move, [key]: value }),
  });
  const lessons = board.lessons
    .map((day, n) => [String(n + 1), t("lesson-title", { n: n + 1, date: dateOf(day) })])
    .reverse();
  return html`
    <${Dialog} title=${pupilName(pupil.name)} onClose=${onClose}>
      <${SavedField}
        label=${t("roster-name")}
        value=${pupil.name}
        most=${80}
        onChange=${(/** @type {string} */ name) => ask("PATCH", "", { name })}
      />
      <${SavedField}
        label=${t("roster-shown-as")}
        value=${pupil.shown}
        most=${40}
        onChange=${(/** @type {string} */ shown) => ask("PATCH", "", { shown })}
      />
      <${Choice}
        label=${t("roster-hints-label")}
        value=${String(pupil.hints)}
        options=${optionsOf("roster-hints", ["null", "true", "false"])}
        onChange=${(/** @type {string} */ on) => ask("PATCH", "", { hints: JSON.parse(on) })}
      />
      <${Work} ...${pupil} onChange=${(/** @type {object} */ change) => ask("PATCH", "", change)} />
      ${
        others.length > 0 &&
        html`
          <details>
            <summary>${t("roster-wrong-name")}</summary>
            <${Choice}
              label=${t("roster-really")}
              options=${others.map(({ id, name }) => [id, pupilName(name)])}
              ...${part("to")}
            />
            <${Choice}
              label=${t("report-which")}
              options=${[...lessons, ["", t("report-everything")]]}
              ...${part("lesson")}
            />
            <${Switch} label=${t("roster-swap")} ...${part("swap")} />
            <button
              onClick=${() => ask("POST", "/reassign", { ...move, lesson: Number(move.lesson) || null }, t("roster-moved"))}
            >
              ${t("roster-reassign")}
            </button>
          </details>
        `
      }
      <p class="notice" role="status">${news}</p>
      <${Problem} message=${errand.problem} />
      <div class="row wrap">
        <button onClick=${() => ask("POST", "/move")}>${t("roster-move")}</button>
        <button onClick=${() => ask("POST", "/free")}>${t("roster-free")}</button>
        <button onClick=${() => ask("DELETE", "/card", undefined, t("cards-cancelled"))}>
          ${t("cards-lost")}
        </button>
        <button
          class="danger"
          onClick=${() => confirm(t("roster-remove-sure", { name: pupilName(pupil.name) })) && ask("DELETE", "")}
        >
          ${t("roster-remove")}
        </button>
      </div>
    <//>
  `;
}
