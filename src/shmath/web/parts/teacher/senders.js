// Hand-ins that no card signed. The teacher says once whose they are.
import { html } from "../../lib/html.js";
import { byName, dateOf, listOf, pupilName, t } from "../../lib/words.js";
import { useState } from "../../vendor/hooks.js";
import { inputOf } from "../ui.js";

const SHOWN = 120;
const NEW = "+"; // in place of a pupil's id

/** @typedef {import("./marks.js").Change} Change */

/** Enough to tell two Sams apart. @param {SenderView} sender */
function whoSent({ names, hand_ins, day, title, line, beside }) {
  const sent = t("markbook-sent", { n: hand_ins, date: dateOf(day) });
  return html`
    <p>
      <b translate=${false}>${listOf(names)}</b>
      <small>${[sent, title].filter(Boolean).join(" · ")}</small>
      ${
        line > 0 &&
        html`<small>
          ${t("markbook-line", { n: line })}${" "}
          ${beside && html`<q dir="auto" translate=${false}>${beside}</q>`}
        </small>`
      }
    </p>
  `;
}

/** @param {{book: MarkbookView, change: Change}} props */
export function Senders({ book: { rows, senders }, change }) {
  const [picked, setPicked] = useState(/** @type {Record<string, string>} */ ({}));
  const waiting = senders
    .filter(({ pupil }) => !pupil)
    .slice(0, SHOWN)
    .sort((a, b) => byName(a.names[0], b.names[0]));
  if (!waiting.length) return null;
  const pupils = [...rows].sort((a, b) => byName(a.name, b.name));
  const matched = new Set(senders.map(({ pupil }) => pupil));

  /** @param {SenderView} from */
  const choiceFor = ({ sender, likely }) =>
    picked[sender] ?? (!rows.length ? NEW : likely.length === 1 ? likely[0] : "");
  const ready = waiting.filter(
    (it) => choiceFor(it) && (it.sender in picked || it.sure || !rows.length),
  );
  /** @param {SenderView} from @returns {Parameters<Change>[number]} */
  function match(from) {
    const pupil = choiceFor(from);
    return ["PUT", `/senders/${from.sender}`, pupil === NEW ? { name: from.names[0] } : { pupil }];
  }
  /** @param {SenderView} from */
  const forget = ({ sender, hand_ins }) =>
    confirm(t("marks-forget-sure", { n: hand_ins })) && change(["DELETE", `/senders/${sender}`]);

  /** @param {PupilRowView} pupil */
  function option({ id, name, group }) {
    const words = [pupilName(name), group, matched.has(id) && t("markbook-matched")];
    return html`<option value=${id}>${words.filter(Boolean).join(" · ")}</option>`;
  }
  /** @param {SenderView} from */
  function row(from) {
    /** @param {PupilRowView} pupil */
    const rank = ({ id }) => Number(!from.likely.includes(id));
    /** @param {Event} event */
    const pick = (event) => setPicked({ ...picked, [from.sender]: inputOf(event).value });
    return html`
      <li key=${from.sender} class=${ready.includes(from) ? "" : "doubted"}>
        ${whoSent(from)}
        <select
          aria-label=${t("markbook-who-is", { name: from.names[0] })}
          value=${choiceFor(from)}
          onChange=${pick}
        >
          <option value="">${t("markbook-choose")}</option>
          ${[...pupils].sort((a, b) => rank(a) - rank(b)).map(option)}
          <option value=${NEW}>${t("markbook-new-pupil")}</option>
        </select>
        <button disabled=${!choiceFor(from)} onClick=${() => change(match(from))}>
          ${t("markbook-match")}
        </button>
        <button class="plain" onClick=${() => forget(from)}>${t("marks-remove")}</button>
      </li>
    `;
  }
  return html`
    <section class="panel screen-only">
      <h2>${t("markbook-whose")}</h2>
      <p>${t("markbook-whose-about")}</p>
      ${
        ready.length > 1 &&
        html`
          <button class="primary" onClick=${() => change(...ready.map(match))}>
            ${t("markbook-match-all", { n: ready.length })}
          </button>
        `
      }
      <ul class="list senders">
        ${waiting.map(row)}
      </ul>
    </section>
  `;
}

/** Those that are matched to one pupil. @param {{senders: SenderView[], change: Change}} props */
export const Matched = ({ senders, change }) =>
  senders.length > 0 &&
  html`
    <section class="panel screen-only">
      <h2>${t("marks-title")}</h2>
      <ul class="list senders">
        ${senders.map(
          (from) => html`
            <li key=${from.sender}>
              ${whoSent(from)}
              <button onClick=${() => change(["PUT", `/senders/${from.sender}`, {}])}>
                ${t("markbook-unmatch")}
              </button>
            </li>
          `,
        )}
      </ul>
    </section>
  `;
