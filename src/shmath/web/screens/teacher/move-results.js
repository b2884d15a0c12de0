// Results that were played under the wrong name go to the right one, once she has seen which.
import { html } from "../../lib/html.js";
import { dateOf, pupilName, t } from "../../lib/words.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Choice, Problem, Switch } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { toggled } from "./toggled.js";
import { LessonChoice } from "../../parts/teacher/lesson-choice.js";

/** @typedef {import("./class.js").TabProps} TabProps */
/** @typedef {TabProps & {pupil: ListedPupilView, others: ListedPupilView[]}} Props */

/** @param {Props} props */
export function MoveResults(props) {
  const { board, pupil, others } = props;
  const [open, setOpen] = useState(false);
  const [to, setTo] = useState(others[0].id);
  const [lesson, setLesson] = useState(board.lessons.length || null);
  const [swap, setSwap] = useState(false);
  const names = others.map(({ id, name }) => [id, pupilName(name)]);

  /** @param {Event} event */
  const opened = (event) => setOpen(/** @type {HTMLDetailsElement} */ (event.currentTarget).open);

  return html`
    <details onToggle=${opened}>
      <summary>${t("roster-wrong-name")}</summary>
      <${Choice} label=${t("roster-really")} value=${to} options=${names} onChange=${setTo} />
      <${LessonChoice} days=${board.lessons} lesson=${lesson} onChange=${setLesson} />
      <${Switch} label=${t("roster-swap")} on=${swap} onChange=${setSwap} />
      ${
        open &&
        html`<${Move}
          ...${props}
          key=${[pupil.id, to, lesson, swap].join()}
          wish=${{ to, lesson, swap }}
        />`
      }
    </details>
  `;
}

/** @param {Props & {wish: WrongName}} props */
function Move({ board, ask, pupil, wish }) {
  const errand = useErrand();
  const path = `/pupils/${pupil.id}/reassign`;
  const [undos, setUndos] = useState(0);
  const [flipped, setFlipped] = useState(/** @type {string[]} */ ([]));
  const [done, setDone] = useState(/** @type {MovedView | null} */ (null));
  /** @type {{answer?: MovingView, problem?: string}} */
  const { answer, problem } = useAnswer(() => ask("POST", `${path}?preview=1`, wish), [undos]);
  const works = (answer?.works ?? [])
    .filter((work) => work.chosen !== flipped.includes(work.id))
    .map(({ id }) => id);

  const move = async () => setDone(await ask("POST", path, { ...wish, works }));
  async function undo() {
    await ask("POST", path, { ...wish, works, undo: true, devices: done?.devices });
    setDone(null);
    setUndos(undos + 1);
  }

  /** @param {MovingWorkView} work */
  function line(work) {
    const taker = board.pupils.find(({ id }) => id === work.to);
    const label = [
      dateOf(work.day),
      t(work.game ? "roster-move-game" : "roster-move-answers", { n: work.right, of: work.of }),
      work.earlier && t("roster-move-earlier"),
      wish.swap && t("roster-move-to", { name: pupilName(taker?.name) }),
    ]
      .filter(Boolean)
      .join(" · ");
    const flip = () => setFlipped(toggled(flipped, work.id));
    return wish.swap
      ? html`<p>${label}</p>`
      : html`<${Switch} label=${label} on=${works.includes(work.id)} onChange=${flip} />`;
  }

  const news = done ? newsOfMove(done) : undos > 0 && t("roster-move-undone");
  return html`
    <p class="notice" role="status">${news}</p>
    ${
      answer &&
      !done &&
      html`
        ${!answer.works.length && html`<p>${t("roster-move-none")}</p>`}
        ${answer.works.length > 0 && !wish.swap && html`<p>${t("roster-move-which")}</p>`}
        ${answer.works.map(line)} ${answer.devices && html`<p>${t("roster-move-devices")}</p>`}
        <button disabled=${!works.length && !answer.devices} onClick=${() => errand.run(move)}>
          ${t("roster-reassign")}
        </button>
      `
    }
    ${done && html`<button onClick=${() => errand.run(undo)}>${t("roster-move-undo")}</button>`}
    <${Problem} message=${problem || errand.problem} />
  `;
}

/** @param {MovedView} answer */
function newsOfMove({ moved, devices }) {
  if (!moved) return t("roster-swapped-already");
  return devices ? t("roster-moved-devices") : t("roster-moved");
}
