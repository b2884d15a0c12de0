// What the teacher can do for one pupil.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { optionsOf, pupilName, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { Choice, Dialog, Problem, SavedField, Switch } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { LessonChoice } from "./lesson-choice.js";
import { OwnWorkChoice } from "./own-work.js";

/** @typedef {import("./teacher.js").TabProps} TabProps */
/** @typedef {{pupil: ListedPupilView, others: ListedPupilView[]}} Among */

/** @param {TabProps & Among & {onClose: () => void}} props */
export function PupilDialog({ board, token, pupil, others, onClose }) {
  const errand = useErrand();
  const [news, setNews] = useState("");

  /**
   * @param {string} method @param {string} path @param {object} [body]
   * @param {(answer: any) => string} [newsOf] what to say once it is done
   */
  function ask(method, path, body, newsOf = () => "") {
    const address = `classes/${board.code}/pupils/${pupil.id}${path}`;
    errand.run(async () => {
      const answer = await call(method, address, { token, body });
      setNews(newsOf(answer));
    });
  }

  /** @param {PupilSettings} settings */
  const set = (settings) => ask("PATCH", "", settings);
  /** @param {string} name */
  const setName = (name) => set({ name });
  /** @param {string} shown */
  const setShown = (shown) => set({ shown });
  /** @param {string} option */
  const setHints = (option) => set({ hints: JSON.parse(option) });
  /** @param {TicketView} answer */
  const ticketNews = ({ ticket }) => t("roster-ticket", { code: `${board.code}-${ticket}` });
  const moveDevice = () => ask("POST", "/move", {}, ticketNews);
  const signOut = () => ask("POST", "/free");
  const cancelCard = () => ask("DELETE", "/card", undefined, () => t("cards-cancelled"));

  function remove() {
    if (confirm(t("roster-remove-sure", { name: pupilName(pupil.name) }))) ask("DELETE", "");
  }

  return html`
    <${Dialog} title=${pupilName(pupil.name)} onClose=${onClose}>
      <${SavedField} label=${t("roster-name")} value=${pupil.name} most=${80} onChange=${setName} />
      <${SavedField}
        label=${t("roster-shown-as")}
        value=${pupil.shown}
        most=${40}
        onChange=${setShown}
      />
      <${Choice}
        label=${t("roster-hints-label")}
        value=${String(pupil.hints)}
        options=${optionsOf("roster-hints", ["null", "true", "false"])}
        onChange=${setHints}
      />
      <${OwnWorkChoice} work=${pupil} onChange=${set} />
      ${
        others.length > 0 &&
        html` <${Reassign} board=${board} token=${token} pupil=${pupil} others=${others} /> `
      }
      <p class="notice" role="status">${news}</p>
      <${Problem} message=${errand.problem} />
      <div class="row wrap">
        <button onClick=${moveDevice}>${t("roster-move")}</button>
        <button onClick=${signOut}>${t("roster-free")}</button>
        <button onClick=${cancelCard}>${t("cards-lost")}</button>
        <button class="danger" onClick=${remove}>${t("roster-remove")}</button>
      </div>
    <//>
  `;
}

/**
 * Results that were played under the wrong name go to the right one.
 * @param {Among & {board: BoardView, token: string}} props
 */
function Reassign({ board, token, pupil, others }) {
  const days = board.lessons;
  // A name that came only on hand-ins has nothing in any lesson.
  const attends = pupil.listed || pupil.joined;
  const errand = useErrand();
  const [to, setTo] = useState(others[0].id);
  const [lesson, setLesson] = useState(attends && days.length ? days.length : null);
  const [swap, setSwap] = useState(false);
  const [last, setLast] = useState(/** @type {(WrongName & MovedView) | null} */ (null));
  const names = others.map(({ id, name }) => [id, pupilName(name)]);
  const done = last?.to === to && last.lesson === lesson && last.swap === swap && last;

  /** @param {boolean} undo */
  async function send(undo) {
    const body = { to, lesson, swap, undo };
    const path = `classes/${board.code}/pupils/${pupil.id}/reassign`;
    setLast({ ...body, ...(await call("POST", path, { token, body })) });
  }

  const move = () => errand.run(() => send(false));
  const swapBack = () => errand.run(() => send(true));

  return html`
    <details>
      <summary>${t("roster-wrong-name")}</summary>
      <${Choice} label=${t("roster-really")} value=${to} options=${names} onChange=${setTo} />
      <${LessonChoice} days=${days} lesson=${lesson} onChange=${setLesson} />
      <${Switch} label=${t("roster-swap")} on=${swap} onChange=${setSwap} />
      <div class="row wrap">
        <button onClick=${move}>${t("roster-reassign")}</button>
        ${
          done &&
          swap &&
          !done.undo &&
          html`<button onClick=${swapBack}>${t("roster-swap-back")}</button>`
        }
      </div>
      <p class="notice" role="status">${done && newsOfMove(done)}</p>
      <${Problem} message=${errand.problem} />
    </details>
  `;
}

/** @param {MovedView} answer */
function newsOfMove({ moved, devices }) {
  if (!moved) return t("roster-swapped-already");
  return devices ? t("roster-moved-devices") : t("roster-moved");
}
