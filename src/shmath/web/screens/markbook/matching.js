// Hand-ins from somebody new. The teacher says once whose they are.
import { html } from "../../lib/html.js";
import { byName, dateOf, listOf, t } from "../../lib/words.js";
import { inputOf } from "../../parts/ui.js";
import { forgetHandIns, match } from "../../store/markbook.js";
import { placesIn } from "../../store/markbook-places.js";
import { useState } from "../../vendor/hooks.js";

const SHOWN = 120;

/** @typedef {import("../../parts/report/book.js").OpenBook} OpenBook */

/** @param {OpenBook} book */
export const unmatchedIn = ({ view }) => view.senders.filter(({ pupil }) => !pupil);

/** @param {SenderView} sender */
export const sentBy = ({ hand_ins, day, title }) =>
  [t("markbook-sent", { n: hand_ins, date: dateOf(day) }), title].filter(Boolean).join(" · ");

/** @param {{book: OpenBook, act: import("../../parts/report/book.js").Act}} props */
export function Matching({ book, act }) {
  const [picked, setPicked] = useState(/** @type {Record<string, string>} */ ({}));
  const senders = unmatchedIn(book).slice(0, SHOWN);
  const books = book.books.filter(({ id }) => !book.id || id === book.id);
  const titles = new Map(books.map(({ id, title }) => [id, title]));
  const pupils = book.pupils
    .filter((it) => titles.has(it.book))
    .sort((a, b) => byName(a.name, b.name));
  const placesOf = placesIn(book);
  const offers = new Map(senders.map((each) => [each.sender, offerFor(each)]));

  /**
   * Only in the classes that her hand-ins can count in. A choice is a pupil's id, or "+" and the
   * class that she is to be added to.
   * @param {SenderView} from
   */
  function offerFor(from) {
    const owners = sentFrom(from).map((entry) => placesOf(entry)[0]?.book);
    const homes = books.filter(({ id }) => owners.some((owner) => !owner || owner === id));
    const listed = pupils.filter((it) => homes.some(({ id }) => id === it.book));
    const likely = listed.filter(({ id }) => from.likely.includes(id));
    const additions = (homes.length ? homes : [{ id: "", title: t("markbook-first") }]).map(
      ({ id, title }) => [`+${id}`, t("markbook-add-to", { title })],
    );
    const obvious = !listed.length && additions.length === 1 ? additions[0][0] : "";
    return {
      pupils: [...likely, ...listed.filter((it) => !likely.includes(it))],
      additions,
      choice: likely.length === 1 ? likely[0].id : obvious,
      sure: Boolean(obvious) || (from.sure && likely.length === 1),
    };
  }
  /** @param {SenderView} from */
  function sentFrom({ sender }) {
    return book.entries.filter((entry) => entry.sender === sender);
  }
  /** @param {SenderView} sender */
  const choiceFor = ({ sender }) => picked[sender] ?? offers.get(sender)?.choice;
  const ready = senders.filter(({ sender }) => picked[sender] ?? offers.get(sender)?.sure);
  /** @param {SenderView[]} chosen */
  function keep(chosen) {
    const choices = chosen.map((each) => {
      const [choice, who] = [choiceFor(each), { sender: each.sender, name: each.names[0] }];
      return choice[0] === "+" ? { ...who, book: choice.slice(1) } : { ...who, pupil: choice };
    });
    return act(() => match(choices, t("markbook-first")).then(() => setPicked(without(chosen))));
  }
  /** @param {SenderView[]} gone */
  const without = (gone) =>
    Object.fromEntries(
      Object.entries(picked).filter(([key]) => !gone.some((it) => it.sender === key)),
    );
  /** @param {SenderView} from */
  function forget(from) {
    if (!confirm(t("marks-forget-sure", { n: from.hand_ins }))) return;
    const ids = sentFrom(from).map(({ id }) => id);
    act(() => forgetHandIns(({ id }) => ids.includes(id)));
  }

  /** @param {import("../../store/markbook.js").KeptPupil} pupil */
  function option({ id, name, group, book: home }) {
    const taken = book.matches.some(({ pupil }) => pupil === id) && t("markbook-matched");
    const words = [name, group, books.length > 1 && titles.get(home), taken];
    return html`<option value=${id}>${words.filter(Boolean).join(" · ")}</option>`;
  }
  /** @param {SenderView} each */
  function row(each) {
    const offer = offers.get(each.sender);
    /** @param {Event} event */
    const pick = (event) => setPicked({ ...picked, [each.sender]: inputOf(event).value });
    return html`
      <li key=${each.sender} class=${ready.includes(each) ? "" : "doubted"}>
        <p>
          <b translate=${false}>${listOf(each.names)}</b>
          <small>${sentBy(each)}</small>
        </p>
        <select
          aria-label=${t("markbook-who-is", { name: each.names[0] })}
          value=${choiceFor(each)}
          onChange=${pick}
        >
          <option value="">${t("markbook-choose")}</option>
          ${offer?.pupils.map(option)}
          ${offer?.additions.map(([key, words]) => html`<option value=${key}>${words}</option>`)}
        </select>
        <button disabled=${!choiceFor(each)} onClick=${() => keep([each])}>
          ${t("markbook-match")}
        </button>
        <button class="plain" onClick=${() => forget(each)}>${t("marks-remove")}</button>
      </li>
    `;
  }

  if (!senders.length) return null;
  const doubtsFirst = [...senders].sort(
    (a, b) => Number(a.sure) - Number(b.sure) || byName(a.names[0], b.names[0]),
  );
  return html`
    <section class="panel screen-only">
      <h2>${t("markbook-whose")}</h2>
      <p>${t("markbook-whose-about")}</p>
      ${
        ready.length > 1 &&
        html`
          <button class="primary" onClick=${() => keep(ready)}>
            ${t("markbook-match-all", { n: ready.length })}
          </button>
        `
      }
      <ul class="list senders">
        ${doubtsFirst.map(row)}
      </ul>
    </section>
  `;
}
