// A class's list, and what can be put right about one pupil.
import { html } from "../../lib/html.js";
import { go } from "../../lib/steps.js";
import { dateOf, listOf, t } from "../../lib/words.js";
import { ListReader } from "../../parts/roster/reader.js";
import { SavedField } from "../../parts/ui.js";
import {
  addPupils,
  amend,
  forgetHandIns,
  movePupil,
  removeBook,
  removePupil,
  unmatch,
} from "../../store/markbook.js";
import { sentBy } from "./matching.js";

/**
 * @typedef {{book: import("../../parts/report/book.js").OpenBook, act:
 *   import("../../parts/report/book.js").Act}} Props
 */

/** @param {{name: string}} listed @param {string} group */
const isSame = ({ name }, group) =>
  confirm(t(group ? "markbook-moved" : "markbook-same-child", { name, group }));

/** @param {Props & {onAdded: () => void}} props */
export function ClassList({ book, act, onAdded }) {
  const title = book.books.find(({ id }) => id === book.id)?.title;

  /** @param {{name: string, group: string}[]} read */
  function add(read) {
    const pupils = read.map(({ name, group }) => ({ name: cut(name), group: cut(group) }));
    act(() => addPupils(book.id, pupils, isSame).then(onAdded));
  }
  /** @param {string} typed */
  const rename = (typed) =>
    typed.trim() && act(() => amend("books", book.id, { title: typed.trim() }));
  function remove() {
    if (confirm(t("markbook-delete-sure")))
      act(() => removeBook(book.id).then(() => go("teach", true)));
  }

  return html`
    <section class="panel">
      <p>${t(book.view.rows.length ? "markbook-list-more" : "markbook-list-about")}</p>
      <${ListReader} onRead=${add} />
    </section>
    <section class="panel">
      <${SavedField} label=${t("teacher-name")} value=${title} most=${60} onChange=${rename} />
      <button class="danger" onClick=${remove}>${t("teacher-remove")}</button>
    </section>
  `;
}

const LONGEST = 80;
/** @param {string} text */
const cut = (text) => [...text.trim()].slice(0, LONGEST).join("");

/** @param {Props & {pupil: PupilRowView}} props */
export function AboutPupil({ book, act, pupil }) {
  const senders = book.view.senders.filter((each) => each.pupil === pupil.id);
  const entries = book.entries
    .filter((entry) => senders.some(({ sender }) => sender === entry.sender))
    .sort((a, b) => b.day.localeCompare(a.day));

  /** @param {string} name */
  const rename = (name) => cut(name) && act(() => amend("pupils", pupil.id, { name: cut(name) }));
  /** @param {string} group */
  const regroup = (group) => act(() => movePupil(pupil.id, cut(group)));
  /** @param {SenderView} from */
  const undo = ({ sender }) => act(() => unmatch(book.id, sender));
  function remove() {
    if (confirm(t("markbook-remove-sure", { name: pupil.name }))) act(() => removePupil(pupil.id));
  }
  /** @param {string} id */
  function forget(id) {
    if (confirm(t("marks-forget-sure", { n: 1 })))
      act(() => forgetHandIns((entry) => entry.id === id));
  }

  /** @param {SenderView} from */
  const matched = (from) => html`
    <div class="spread">
      <p>
        <b translate=${false}>${listOf(from.names)}</b>${" "}
        <small>${sentBy(from)} ${from.wrong_clock && t("markbook-wrong-clock")}</small>
      </p>
      <button onClick=${() => undo(from)}>${t("markbook-unmatch")}</button>
    </div>
  `;
  /** @param {Entry} entry */
  const handIn = ({ id, day, title }) => html`
    <div class="spread">
      <span>${dateOf(day)} ${title}</span>
      <button onClick=${() => forget(id)}>${t("marks-remove")}</button>
    </div>
  `;
  return html`
    <section class="panel screen-only">
      <div class="row wrap">
        <${SavedField}
          label=${t("report-name")}
          value=${pupil.name}
          most=${LONGEST}
          onChange=${rename}
        />
        <${SavedField}
          label=${t("markbook-group")}
          value=${pupil.group}
          most=${LONGEST}
          onChange=${regroup}
        />
      </div>
      ${senders.map(matched)}
      ${
        entries.length > 0 &&
        html`
          <details>
            <summary>${t("marks-title")}</summary>
            ${entries.map(handIn)}
          </details>
        `
      }
      <button class="danger" onClick=${remove}>${t("markbook-remove")}</button>
    </section>
  `;
}
