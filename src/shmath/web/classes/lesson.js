// The teacher's controls, and the live board of tables.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { Switch, classes } from "../lib/ui.js";
import { SEATS } from "../board/seats.js";
import { t, typeset } from "../lib/words.js";

const FULL_STACK = 44;

/** @typedef {import("./teacher.js").TabProps} TabProps */

/** @param {TabProps} props */
export function LessonTab({ board, change }) {
  /** @param {object} settings */
  const set = (settings) => change("PATCH", "", settings);
  const start = () => (board.tables.every((table) => !table.actor) || confirm(t("teacher-start-sure"))) && change("POST", "/rounds");
  const [joined, here] = /** @type {const} */ (["joined", "here"]).map((key) => board.pupils.filter((pupil) => pupil[key]).length);
  return html`
    <section class="panel controls-panel">
      <div class="centred">
        <p class="code">${board.code}</p>
        <p role="status">${t("teacher-joined", { n: joined })} · ${t("teacher-here", { n: here })}</p>
        <a class="button" href="#/projector/${board.code}" target="_blank">${t("teacher-projector")}</a>
      </div>
      <div>
        <div class="row wrap">
          <button class="primary" onClick=${start}>${t("teacher-start", { n: board.round + 1 })}</button>
          <button class=${classes({ primary: board.paused })} onClick=${() => set({ paused: !board.paused })}>${board.paused ? t("teacher-resume") : t("teacher-pause")}</button>
        </div>
        <${Switch} label=${t("teacher-open")} on=${board.open} onChange=${(/** @type {boolean} */ open) => set({ open })} />
        <${Switch} label=${t("teacher-warm-up")} on=${board.warm_up} onChange=${(/** @type {boolean} */ on) => set({ warm_up: on })} />
      </div>
    </section>
    ${!board.round && html`<p class="notice">${t("teacher-keep-link")}</p>`}
    <section class="panel">
      <div class="spread">
        <h2>${t("teacher-tables")}</h2>
        ${board.spotlight && html`<button onClick=${() => set({ spotlight: null })}>${t("teacher-show-code")}</button>`}
      </div>
      ${!board.tables.length && html`<p>${t("teacher-no-tables")}</p>`}
      <ul class="tables">${board.tables.map((table) => html`<${TableCard} key=${table.id} table=${table} board=${board} change=${change} />`)}</ul>
    </section>
    ${board.misses.length > 0 &&
    html`<section class="panel">
      <h2>${t("teacher-misses")}</h2>
      <div class="names">
        ${board.misses.map(
          ({ game, turn, equation }) =>
            html`<button aria-pressed=${board.spotlight?.game === game && board.spotlight.turn === turn} onClick=${() => set({ spotlight: { game, turn } })}>${typeset(equation)}</button>`,
        )}
      </div>
    </section>`}
  `;
}

/** @param {Omit<TabProps, "token"> & {table: GlanceView}} props */
function TableCard({ table, board, change }) {
  const game = table.id;
  /** @param {Seat} seat */
  const nameOf = (seat) => (table.players[seat].bot ? t("teacher-computer") : table.players[seat].name);
  const away = SEATS.filter((seat) => table.actor && !table.players[seat].here);
  const shown = board.spotlight?.game === game && board.spotlight.turn === null;
  return html`<li>
    ${SEATS.map(
      (seat, n) =>
        html`<div class="spread">
          <b>${nameOf(seat)}</b>
          ${away.includes(seat) ? html`<span class="badge warn">${t("teacher-offline")}</span>` : table.players[seat].stuck && html`<span class="badge warn">${t("teacher-stuck")}</span>`}
          <span class="stars" role="img" aria-label=${t("table-stars", { n: table.score[n] })}><${Icon} name="star" />${table.score[n]}</span>
        </div>`,
    )}
    <div class="spread">
      <label>
        <small>${table.actor ? t("teacher-left", { n: table.stack }) : t("teacher-finished")}</small>
        <progress max=${FULL_STACK} value=${table.actor ? FULL_STACK - table.stack : FULL_STACK}></progress>
      </label>
      <button aria-pressed=${shown} aria-label=${t("teacher-show-table", { players: t("versus", { a: nameOf("first"), b: nameOf("second") }) })} onClick=${() => change("PATCH", "", { spotlight: shown ? null : { game } })}>
        ${t("teacher-show")}
      </button>
    </div>
    ${away.map((seat) => html`<button onClick=${() => change("POST", "/stand-in", { game, seat })}>${t("teacher-stand-in", { who: nameOf(seat) })}</button>`)}
  </li>`;
}
