// Each table of the round at a glance.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { SEATS } from "../../lib/seats.js";
import { pupilName, t } from "../../lib/words.js";
import { workOf } from "../../parts/term.js";

/** @typedef {import("./class.js").TabProps} TabProps */

/** @param {TabProps} props */
export function LiveTables(props) {
  const { board, change } = props;

  const showCode = () => change("PATCH", "", { spotlight: null });

  return html`
    <section class="panel">
      <div class="spread">
        <h2>${t("teacher-tables")}</h2>
        ${board.spotlight && html`<button onClick=${showCode}>${t("teacher-show-code")}</button>`}
      </div>
      ${!board.tables.length && html`<p>${t("teacher-no-tables")}</p>`}
      <ul class="tables">
        ${board.tables.map(
          (table) => html`<${TableCard} key=${table.id} ...${props} table=${table} />`,
        )}
      </ul>
    </section>
  `;
}

/** @param {SeatView} player */
const nameOf = (player) => (player.bot ? t("teacher-computer") : pupilName(player.name));

/** @param {TabProps & {table: GlanceView}} props */
function TableCard({ board, change, table }) {
  const { id: game, players } = table;
  const isOver = !table.actor;
  const isShown = board.spotlight?.game === game && board.spotlight.turn === null;
  const away = isOver ? [] : SEATS.filter((seat) => !players[seat].here);
  const versus = t("versus", { a: nameOf(players.first), b: nameOf(players.second) });

  const toggleShown = () => change("PATCH", "", { spotlight: isShown ? null : { game } });
  /** @param {Seat} seat */
  const standIn = (seat) => change("POST", "/stand-in", { game, seat });

  return html`
    <li>
      ${SEATS.map(
        (seat, n) => html`
          <${SeatRow}
            player=${players[seat]}
            captured=${table.score[n]}
            away=${away.includes(seat)}
          />
        `,
      )}
      <div class="spread">
        <label>
          <small>${isOver ? t("teacher-finished") : t("teacher-left", { n: table.stack })}</small>
          <progress max=${table.dealt} value=${table.dealt - (isOver ? 0 : table.stack)} />
        </label>
        <button
          aria-pressed=${isShown}
          aria-label=${t("teacher-show-table", { players: versus })}
          onClick=${toggleShown}
        >
          ${t("teacher-show")}
        </button>
      </div>
      ${away.map(
        (seat) => html`
          <button onClick=${() => standIn(seat)}>
            ${t("teacher-stand-in", { who: nameOf(players[seat]) })}
          </button>
        `,
      )}
    </li>
  `;
}

/** @param {{player: SeatView, captured: number, away: boolean}} props */
function SeatRow({ player, captured, away }) {
  const stars = captured + player.head_start;
  const warning = t(away ? "teacher-offline" : "teacher-stuck");
  const ahead = player.head_start > 0 && t("lesson-head-start", { n: player.head_start });
  const terms = [!player.bot && workOf(player), ahead].filter(Boolean).join(" · ");

  return html`
    <div class="spread">
      <b>${nameOf(player)}</b>
      ${(away || player.stuck) && html`<span class="badge warn">${warning}</span>`}
      <span class="stars" role="img" aria-label=${t("table-stars", { n: stars })}>
        <${Icon} name="star" />
        ${stars}
      </span>
    </div>
    ${terms && html`<small>${terms}</small>`}
  `;
}
