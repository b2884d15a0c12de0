// The frame of a class, and its settings.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { go, useStep } from "../../lib/steps.js";
import { optionsOf, t } from "../../lib/words.js";
import { TRIES } from "../../parts/game/start.js";
import { useErrand, useLive } from "../../parts/hooks.js";
import { TablesChoice } from "../../parts/practice/choices.js";
import { CopyLink, linkTo } from "../../parts/share.js";
import { ruleSetNames } from "../../parts/site.js";
import { Choice, Page, Problem, SavedField, Switch, Waiting } from "../../parts/ui.js";
import { forgetClass, keepClass, keptClass } from "../../store/school.js";
import { useEffect } from "../../vendor/hooks.js";
import { LessonTab } from "./lesson.js";
import { PupilsTab } from "./pupils.js";
import { ReportTab } from "./report-tab.js";

/**
 * @typedef {object} TabProps
 * @property {BoardView} board
 * @property {string} token
 * @property {(method: string, path: string, body?: object) => Promise<void>} change one request,
 *   with its refusal shown
 */

/** @param {{code: string, secret?: string}} props `secret` comes in the private link */
export function Teacher({ code, secret }) {
  const token = secret ?? keptClass("teacher", code)?.token;
  /** @type {ReturnType<typeof useLive<BoardView>>} */
  const { view: board, offline, refusal } = useLive(`classes/${code}`, token);
  const [tab, setTab] = useStep("tab", "lesson");
  const errand = useErrand();
  useEffect(() => {
    if (!secret || !board) return;
    keepClass("teacher", { code, token: secret });
    go(`teach/${code}`, true); // out of the address bar, which the class may see
  }, [Boolean(board)]);
  useEffect(
    () => void (board && keepClass("teacher", { code, token, title: board.title })),
    [board?.title],
  );

  // The server may only have started on the wrong database, so she alone gives up the key.
  if (refusal?.code === "no-class" && keptClass("teacher", code)) {
    return html`<${Missing} code=${code} />`;
  }

  if (!board || refusal)
    return html`
      <${Waiting}
        offline=${offline}
        problem=${refusal?.status === 401 ? t("teacher-needs-link") : refusal?.message}
      />
    `;
  /** @type {TabProps["change"]} */
  const change = (method, path, body) =>
    errand.run(() => call(method, `classes/${code}${path}`, { token, body }));
  const Tab = { lesson: LessonTab, pupils: PupilsTab, report: ReportTab, settings: SettingsTab }[
    tab
  ];
  return html`
    <${Page} kind="wide" title=${board.title || t("teacher-title", { code })} offline=${offline}>
      <nav class="row tabs screen-only">
        ${optionsOf("teacher-tabs", ["lesson", "pupils", "report", "settings"]).map(
          ([key, name]) => html`
            <button aria-pressed=${key === tab} onClick=${() => setTab(key)}>${name}</button>
          `,
        )}
      </nav>
      <${Problem} message=${errand.problem} />
      <${Tab} board=${board} token=${token} change=${change} />
    <//>
  `;
}

/** @param {{code: string}} props */
function Missing({ code }) {
  async function forget() {
    if (!confirm(t("teacher-forget-sure"))) return;
    await forgetClass("teacher", code);
    go("teach", true);
  }
  return html`
    <${Page} title=${t("teacher-title", { code })}>
      <section class="panel centred">
        <p role="status">${t("teacher-missing")}</p>
        <button class="primary" onClick=${() => location.reload()}>${t("try-again")}</button>
        <button class="danger" onClick=${forget}>${t("teacher-forget")}</button>
      </section>
    <//>
  `;
}

/** @param {TabProps} props */
function SettingsTab({ board, token, change }) {
  const errand = useErrand();
  async function remove() {
    if (!confirm(t("teacher-remove-sure"))) return;
    await call("DELETE", `classes/${board.code}`, { token });
    await forgetClass("teacher", board.code);
    go("teach", true);
  }
  /** @param {keyof BoardView} key */
  const setting = (key) => ({
    value: board[key],
    on: board[key],
    onChange: (/** @type {unknown} */ value) => change("PATCH", "", { [key]: value }),
  });
  return html`
    <section class="panel">
      <${SavedField} label=${t("teacher-name")} most=${60} ...${setting("title")} />
      <${Choice}
        label=${t("teacher-rules")}
        options=${optionsOf("set", ruleSetNames())}
        ...${setting("rules")}
      />
      <${TablesChoice} none=${t("teacher-no-tables-chosen")} ...${setting("times_tables")} />
      <${Switch} label=${t("teacher-shared")} ...${setting("shared_devices")} />
      <${Switch} label=${t("teacher-hints")} ...${setting("hints")} />
      <${Switch}
        label=${t("setup-tries")}
        on=${Boolean(board.tries)}
        onChange=${(/** @type {boolean} */ on) => change("PATCH", "", { tries: on ? TRIES : null })}
      />
    </section>
    <section class="panel">
      <h2>${t("teacher-link")}</h2>
      <p>${t("teacher-link-about")}</p>
      <${CopyLink} label=${t("teacher-link")} link=${linkTo(`teach/${board.code}/${token}`)} />
      <a class="button" href="#/key/${board.code}">${t("cards-key")}</a>
    </section>
    <section class="panel">
      <button class="danger" onClick=${() => errand.run(remove)}>${t("teacher-remove")}</button>
      <${Problem} message=${errand.problem} />
    </section>
  `;
}
