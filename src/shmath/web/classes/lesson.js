// The teacher's controls, and the live board of tables.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { Switch, classes } from "../lib/ui.js";
import { SEATS } from "../board/seats.js";
import { text } from "../text.js";

const { teacher } = text;
const FULL_STACK = 44;

/** @typedef {import("./teacher.js").TabProps} TabProps */

/** @param {TabProps} props */
export function LessonTab({ board, change }) {
  /** @param {object} settings */
  const set = (settings) => change("PATCH", "", settings);
  const start = () => (board.tables.every((table) => !table.actor) || confirm(teacher.startSure)) && change("POST", "/rounds");
  const [joined, here] = /** @type {const} */ (["joined", "here"]).map((key) => board.pupils.filter((pupil) => pupil[key]).length);
  return html`
    <section class="panel controls-panel">
      <div class="centred">
        <p class="code">${board.code}</p>
        <p role="status">${teacher.joined(joined)} · ${teacher.here(here)}</p>
        <a class="button" href="#/projector/${board.code}" target="_blank">${teacher.projector}</a>
      </div>
      <div>
        <div class="row wrap">
          <button class="primary" onClick=${start}>${teacher.start(board.round + 1)}</button>
          <button class=${classes({ primary: board.paused })} onClick=${() => set({ paused: !board.paused })}>${board.paused ? teacher.resume : teacher.pause}</button>
        </div>
        <${Switch} label=${teacher.open} on=${board.open} onChange=${(/** @type {boolean} */ open) => set({ open })} />
        <${Switch} label=${teacher.warmUp} on=${board.warm_up} onChange=${(/** @type {boolean} */ on) => set({ warm_up: on })} />
      </div>
    </section>
    ${!board.round && html`<p class="notice">${teacher.keepLink}</p>`}
    <section class="panel">
      <div class="spread">
        <h2>${teacher.tables}</h2>
        ${board.spotlight && html`<button onClick=${() => set({ spotlight: null })}>${teacher.showCode}</button>`}
      </div>
      ${!board.tables.length && html`<p>${teacher.noTables}</p>`}
      <ul class="tables">${board.tables.map((table) => html`<${TableCard} key=${table.id} table=${table} board=${board} change=${change} />`)}</ul>
    </section>
    ${board.misses.length > 0 &&
    html`<section class="panel">
      <h2>${teacher.misses}</h2>
      <div class="names">
        ${board.misses.map(
          ({ game, turn, equation }) =>
            html`<button aria-pressed=${board.spotlight?.game === game && board.spotlight.turn === turn} onClick=${() => set({ spotlight: { game, turn } })}>${equation}</button>`,
        )}
      </div>
    </section>`}
  `;
}

/** @param {Omit<TabProps, "token"> & {table: GlanceView}} props */
function TableCard({ table, board, change }) {
  const game = table.id;
  /** @param {Seat} seat */
  const nameOf = (seat) => (table.players[seat].bot ? teacher.computer : table.players[seat].name);
  const away = SEATS.filter((seat) => table.actor && !table.players[seat].here);
  const shown = board.spotlight?.game === game && board.spotlight.turn === null;
  return html`<li>
    ${SEATS.map(
      (seat, n) =>
        html`<div class="spread">
          <b>${nameOf(seat)}</b>
          ${away.includes(seat) ? html`<span class="badge warn">${teacher.offline}</span>` : table.players[seat].stuck && html`<span class="badge warn">${teacher.stuck}</span>`}
          <span class="stars" role="img" aria-label=${text.table.stars(table.score[n])}><${Icon} name="star" />${table.score[n]}</span>
        </div>`,
    )}
    <div class="spread">
      <label>
        <small>${table.actor ? teacher.left(table.stack) : teacher.finished}</small>
        <progress max=${FULL_STACK} value=${table.actor ? FULL_STACK - table.stack : FULL_STACK}></progress>
      </label>
      <button aria-pressed=${shown} aria-label=${teacher.showTable(text.versus(nameOf("first"), nameOf("second")))} onClick=${() => change("PATCH", "", { spotlight: shown ? null : { game } })}>
        ${teacher.show}
      </button>
    </div>
    ${away.map((seat) => html`<button onClick=${() => change("POST", "/stand-in", { game, seat })}>${teacher.standIn(nameOf(seat))}</button>`)}
  </li>`;
}
