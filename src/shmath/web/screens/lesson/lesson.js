// The teacher's controls, and the live board of tables.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { SEATS } from "../../lib/seats.js";
import { pupilName, t, typeset } from "../../lib/words.js";
import { Switch } from "../../parts/ui.js";
import { Running } from "./ready.js";

const FULL_STACK = 44;

/** @typedef {import("./teacher.js").TabProps} TabProps */

/** @param {TabProps} props */
export function LessonTab(props) {
  const { board, change } = props;
  /** @param {object} settings */
  const set = (settings) => change("PATCH", "", settings);
  const [joined, here] = /** @type {const} */ (["joined", "here"]).map(
    (key) => board.pupils.filter((pupil) => pupil[key]).length,
  );
  return html`
    <section class="panel controls-panel">
      <div class="centred">
        <p class="code">${board.code}</p>
        <p role="status">
          ${t("teacher-joined", { n: joined })} · ${t("teacher-here", { n: here })}
        </p>
        <a class="button" href="#/projector/${board.code}" target="_blank">
          ${t("teacher-projector")}
        </a>
        <${Switch}
          label=${t("teacher-open")}
          on=${board.open}
          onChange=${(/** @type {boolean} */ open) => set({ open })}
        />
        <${Switch}
          label=${t("teacher-warm-up")}
          on=${board.warm_up}
          onChange=${(/** @type {boolean} */ on) => set({ warm_up: on })}
        />
      </div>
      <div class="running"><${Running} ...${props} /></div>
    </section>
    ${
      board.pupils.some((pupil) => pupil.clash) &&
      html`<p class="notice">${t("roster-clashes")}</p>`
    }
    ${!board.round && html`<p class="notice">${t("teacher-keep-link")}</p>`}
    <section class="panel">
      <div class="spread">
        <h2>${t("teacher-tables")}</h2>
        ${
          board.spotlight &&
          html`
            <button onClick=${() => set({ spotlight: null })}>${t("teacher-show-code")}</button>
          `
        }
      </div>
      ${!board.tables.length && html`<p>${t("teacher-no-tables")}</p>`}
      <ul class="tables">
        ${board.tables.map(
          (table) => html`
            <${TableCard} key=${table.id} table=${table} board=${board} change=${change} />
          `,
        )}
      </ul>
    </section>
    <${SameSeats} tables=${board.tables.filter((table) => table.same_deal)} />
    ${
      board.misses.length > 0 &&
      html`
        <section class="panel">
          <h2>${t("teacher-misses")}</h2>
          <div class="names">
            ${board.misses.map(
              ({ game, turn, equation }) => html`
                <button
                  aria-pressed=${board.spotlight?.game === game && board.spotlight.turn === turn}
                  onClick=${() => set({ spotlight: { game, turn } })}
                >
                  ${typeset(equation)}
                </button>
              `,
            )}
          </div>
        </section>
      `
    }
  `;
}

/** @param {Omit<TabProps, "token"> & {table: GlanceView}} props */
function TableCard({ table, board, change }) {
  const game = table.id;
  /** @param {Seat} seat */
  const nameOf = (seat) =>
    table.players[seat].bot ? t("teacher-computer") : pupilName(table.players[seat].name);
  const away = SEATS.filter((seat) => table.actor && !table.players[seat].here);
  const shown = board.spotlight?.game === game && board.spotlight.turn === null;
  return html`
    <li>
      ${SEATS.map(
        (seat, n) => html`
          <div class="spread">
            <b>${nameOf(seat)}</b>
            ${
              away.includes(seat)
                ? html`<span class="badge warn">${t("teacher-offline")}</span>`
                : table.players[seat].stuck &&
                  html`<span class="badge warn">${t("teacher-stuck")}</span>`
            }
            <span class="stars" role="img" aria-label=${t("table-stars", { n: table.score[n] })}>
              <${Icon} name="star" />
              ${table.score[n]}
            </span>
          </div>
        `,
      )}
      <div class="spread">
        <label>
          <small>
            ${table.actor ? t("teacher-left", { n: table.stack }) : t("teacher-finished")}
          </small>
          <progress
            max=${FULL_STACK}
            value=${table.actor ? FULL_STACK - table.stack : FULL_STACK}
          ></progress>
        </label>
        <button
          aria-pressed=${shown}
          aria-label=${t("teacher-show-table", { players: t("versus", { a: nameOf("first"), b: nameOf("second") }) })}
          onClick=${() => change("PATCH", "", { spotlight: shown ? null : { game } })}
        >
          ${t("teacher-show")}
        </button>
      </div>
      ${away.map(
        (seat) => html`
          <button onClick=${() => change("POST", "/stand-in", { game, seat })}>
            ${t("teacher-stand-in", { who: nameOf(seat) })}
          </button>
        `,
      )}
    </li>
  `;
}

/**
 * On one deal, it is fair to compare only those who had the same cards.
 * @param {{tables: GlanceView[]}} props
 */
function SameSeats({ tables }) {
  /** @param {string} rules @param {Seat} seat @param {number} n */
  function ranking(rules, seat, n) {
    const people = tables
      .filter((table) => table.rules === rules && !table.players[seat].bot)
      .map((table) => ({ ...table.players[seat], stars: table.score[n], over: !table.actor }));
    return (
      people.length > 0 &&
      html`
        <table class="results">
          <caption>
            <b>${t(`lesson-seat-${seat}`, { rules: t(`set-${rules}`) })}</b>
          </caption>
          ${people
            .sort((a, b) => b.stars - a.stars || b.points - a.points)
            .map(
              ({ name, stars, points, over }) => html`
                <tr>
                  <th scope="row">${pupilName(name)}</th>
                  <td>${t("table-stars", { n: stars })}</td>
                  <td>${t("table-points", { n: points })}</td>
                  <td>${over && t("teacher-finished")}</td>
                </tr>
              `,
            )}
        </table>
      `
    );
  }
  return (
    tables.length > 0 &&
    html`
      <section class="panel sideways" tabindex="0" aria-label=${t("lesson-same-seats")}>
        <h2>${t("lesson-same-seats")}</h2>
        <div class="charts">
          ${[...new Set(tables.map((table) => table.rules))].flatMap((rules) => SEATS.map((seat, n) => ranking(rules, seat, n)))}
        </div>
      </section>
    `
  );
}
