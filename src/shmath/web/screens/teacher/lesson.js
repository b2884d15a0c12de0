// The teacher's Lesson tab: the controls, and under them the live board.
import { html } from "../../lib/html.js";
import { byName, listOf, pupilName, t, typeset } from "../../lib/words.js";
import { TeamName } from "../../parts/teacher/teams.js";
import { Switch } from "../../parts/ui.js";
import { LiveTables } from "./live-tables.js";
import { Running } from "./ready.js";
import { SameSeats } from "./same-seats.js";
import { LessonSettings } from "./settings.js";

/** @typedef {import("./class.js").TabProps} TabProps */

/** @param {TabProps} props */
export function LessonTab(props) {
  const { board } = props;
  const namesClash = board.pupils.some((pupil) => pupil.clash);

  return html`
    <section class="panel controls-panel">
      <${Joining} ...${props} />
      <div class="running">
        <${Running} ...${props} />
      </div>
    </section>
    ${namesClash && html`<p class="notice">${t("roster-clashes")}</p>`}
    ${board.teams && html`<${Teams} pupils=${board.pupils} />`}
    <${LiveTables} ...${props} />
    <${SameSeats} tables=${board.tables.filter((table) => table.same_deal)} />
    ${board.misses.length > 0 && html`<${Misses} ...${props} />`}
    <${LessonSettings} ...${props} />
  `;
}

/** @param {TabProps} props */
function Joining({ board, change }) {
  const joined = board.pupils.filter((pupil) => pupil.joined).length;
  const here = board.pupils.filter((pupil) => pupil.here).length;

  /** @param {boolean} on */
  const setOpen = (on) => change("PATCH", "", { open: on });
  /** @param {boolean} on */
  const setWarmUp = (on) => change("PATCH", "", { warm_up: on });

  return html`
    <div class="centred">
      <p class="code">${board.code}</p>
      <p role="status">${t("teacher-joined", { n: joined })} · ${t("teacher-here", { n: here })}</p>
      <a class="button" href="#/projector/${board.code}" target="_blank">
        ${t("teacher-projector")}
      </a>
      <${Switch} label=${t("teacher-open")} on=${board.open} onChange=${setOpen} />
      <${Switch} label=${t("teacher-warm-up")} on=${board.warm_up} onChange=${setWarmUp} />
    </div>
  `;
}

/** @param {{pupils: ListedPupilView[]}} props */
function Teams({ pupils }) {
  /** @param {string} team */
  const namesIn = (team) =>
    pupils.flatMap((pupil) => (pupil.team === team ? [pupilName(pupil.shown)] : [])).sort(byName);

  return html`
    <section class="panel">
      <div class="charts">
        ${["sun", "moon"].map(
          (team) => html`
            <div>
              <h2><${TeamName} team=${team} /></h2>
              <p translate=${false}>${listOf(namesIn(team))}</p>
            </div>
          `,
        )}
      </div>
      <small>${t("lesson-teams-about")}</small>
    </section>
  `;
}

/** @param {TabProps} props */
function Misses({ board, change }) {
  /** @param {MissView} miss */
  const isShown = ({ game, turn }) =>
    board.spotlight?.game === game && board.spotlight.turn === turn;
  /** @param {MissView} miss */
  const show = ({ game, turn }) => change("PATCH", "", { spotlight: { game, turn } });

  return html`
    <section class="panel">
      <h2>${t("teacher-misses")}</h2>
      <div class="names">
        ${board.misses.map(
          (miss) => html`
            <button aria-pressed=${isShown(miss)} onClick=${() => show(miss)}>
              ${typeset(miss.equation)}
            </button>
          `,
        )}
      </div>
    </section>
  `;
}
