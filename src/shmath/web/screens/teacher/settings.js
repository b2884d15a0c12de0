// A class's settings, its key, and its end.
import { build } from "../../lib/build.js";
import { html } from "../../lib/html.js";
import { go } from "../../lib/steps.js";
import { locale, optionsOf, t } from "../../lib/words.js";
import { TRIES } from "../../parts/game/start.js";
import { useErrand } from "../../parts/hooks.js";
import { TablesChoice } from "../../parts/practice/choices.js";
import { RulesSelect } from "../../parts/rule-sets.js";
import { CopyLink, linkTo } from "../../parts/share.js";
import { ClassKeeping } from "../../parts/teacher/backups.js";
import { Choice, Problem, SavedField, Switch } from "../../parts/ui.js";
import { forgetClass } from "../../store/school.js";

/** @typedef {import("./class.js").TabProps} TabProps */

/** The props of a control for each setting. @param {TabProps} props */
const controls =
  ({ board, change }) =>
  (/** @type {keyof BoardView} */ key) => ({
    value: board[key],
    on: board[key],
    onChange: (/** @type {unknown} */ value) => change("PATCH", "", { [key]: value }),
  });

function weekdays() {
  const { format } = new Intl.DateTimeFormat(locale(), { weekday: "long" });
  // 1 January 2024 was a Monday.
  return [1, 2, 3, 4, 5, 6, 7].map((n) => [String(n), format(new Date(2024, 0, n))]);
}

/** @param {TabProps} props */
export function SettingsTab(props) {
  const { board, token, ask, change } = props;
  const errand = useErrand();
  const setting = controls(props);

  /** @param {string} day */
  const setWeek = (day) => change("PATCH", "", { week_starts: Number(day) });
  async function remove() {
    if (!confirm(t("teacher-remove-sure"))) return;
    await ask("DELETE", "");
    await forgetClass("teacher", board.code);
    go("teach", true);
  }

  return html`
    <section class="panel">
      <div class="task-fields">
        <${SavedField} label=${t("teacher-name")} most=${60} ...${setting("title")} />
        <${Choice}
          label=${t("teacher-week-starts")}
          value=${String(board.week_starts)}
          options=${weekdays()}
          onChange=${setWeek}
        />
      </div>
      ${!build && html`<${Switch} label=${t("teacher-shared")} ...${setting("shared_devices")} />`}
    </section>
    ${
      !build &&
      html`
        <section class="panel">
          <h2>${t("teacher-link")}</h2>
          <p>${t("teacher-link-about")}</p>
          <${CopyLink} label=${t("teacher-link")} link=${linkTo(`teach/${board.code}/${token}`)} />
          <a class="button" href="#/key/${board.code}">${t("cards-key")}</a>
        </section>
      `
    }
    <${ClassKeeping} ...${props} />
    <section class="panel">
      <button class="danger" onClick=${() => errand.run(remove)}>${t("teacher-remove")}</button>
      <${Problem} message=${errand.problem} />
    </section>
  `;
}

/** @param {TabProps} props */
export function LessonSettings(props) {
  const setting = controls(props);
  const { sums } = props.board;

  /** @param {boolean} on */
  const limitTries = (on) => props.change("PATCH", "", { tries: on ? TRIES : null });

  return html`
    <details class="panel">
      <summary>${t("lesson-settings")}</summary>
      <${Choice}
        label=${t("lesson-whose")}
        options=${optionsOf("lesson-sums", ["own", "same", "original"])}
        ...${setting("sums")}
      />
      <p>${t(`lesson-about-${sums}`)}</p>
      ${
        sums !== "original" &&
        html` <${RulesSelect} label=${t("teacher-rules")} ...${setting("rules")} /> `
      }
      <${TablesChoice} none=${t("teacher-no-tables-chosen")} ...${setting("times_tables")} />
      <${Switch} label=${t("teacher-hints")} ...${setting("hints")} />
      <${Switch}
        label=${t("setup-tries")}
        on=${Boolean(props.board.tries)}
        onChange=${limitTries}
      />
    </details>
  `;
}
