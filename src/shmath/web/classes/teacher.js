// The teacher's classes, and the frame of one of them.
import { call } from "../lib/api.js";
import { useLive, useSite, useStep, useTask } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { keepClass, keptClass, recallAll, remember } from "../lib/memory.js";
import { CopyLink, sharedOrigin } from "../lib/share.js";
import { Choice, Page, Problem, Switch, Tile, Waiting, go } from "../lib/ui.js";
import { TRIES } from "../game/start.js";
import { RULE_SETS } from "../pages/rule-sets.js";
import { optionsOf, t } from "../lib/words.js";
import { useEffect } from "../vendor/hooks.js";
import { LessonTab } from "./lesson.js";
import { ReportTab } from "./report.js";
import { PupilsTab } from "./roster.js";

/**
 * @typedef {object} TabProps
 * @property {BoardView} board
 * @property {string} token
 * @property {(method: string, path: string, body?: object) => Promise<void>} change one request, with its refusal shown
 */

export function Classes() {
  const task = useTask();
  const kept = /** @type {KeptClass[]} */ (recallAll("teacher"));
  async function create() {
    const made = await call("POST", "classes");
    keepClass("teacher", made);
    go(`teach/${made.code}`);
  }
  return html`<${Page} title=${t("start-teach")}>
    <section class="panel">
      <p>${t("teacher-about")}</p>
      <button class="primary large" onClick=${() => task.run(create)}>${t("teacher-create")}</button>
      <${Problem} message=${task.problem} />
    </section>
    ${kept.length > 0 &&
    html`<section class="panel">
      <h2>${t("teacher-yours")}</h2>
      <ul class="list">
        ${kept.map(({ code, at }) => html`<li><a href="#/teach/${code}"><b>${t("teacher-title", { code })}</b> ${new Date(at).toLocaleDateString()}</a></li>`)}
      </ul>
    </section>`}
    <${Tile} icon="book" title=${t("worksheet-title")} about=${t("worksheet-about")} href="#/worksheet" />
    <${Tile} icon="book" title=${t("start-rules")} about=${t("teacher-rules-about")} href="#/rules" />
  <//>`;
}

/** @param {{code: string, secret?: string}} props `secret` comes in the private link */
export function Teacher({ code, secret }) {
  const token = secret ?? keptClass("teacher", code)?.token;
  /** @type {ReturnType<typeof useLive<BoardView>>} */
  const { view: board, offline, refusal } = useLive(`classes/${code}`, token);
  const [tab, setTab] = useStep("tab", "lesson");
  const task = useTask();
  useEffect(() => {
    if (!secret || !board) return;
    keepClass("teacher", { code, token: secret });
    go(`teach/${code}`, true); // out of the address bar, which the class may see
  }, [Boolean(board)]);

  if (!board || refusal) return html`<${Waiting} offline=${offline} problem=${refusal?.status === 401 ? t("teacher-needs-link") : refusal?.message} />`;
  /** @type {TabProps["change"]} */
  const change = (method, path, body) => task.run(() => call(method, `classes/${code}${path}`, { token, body }));
  const Tab = { lesson: LessonTab, pupils: PupilsTab, report: ReportTab, settings: SettingsTab }[tab];
  return html`<${Page} kind="wide" title=${t("teacher-title", { code })} offline=${offline}>
    <nav class="row tabs">
      ${optionsOf("teacher-tabs", ["lesson", "pupils", "report", "settings"]).map(([key, name]) => html`<button aria-pressed=${key === tab} onClick=${() => setTab(key)}>${name}</button>`)}
    </nav>
    <${Problem} message=${task.problem} />
    <${Tab} board=${board} token=${token} change=${change} />
  <//>`;
}

/** @param {TabProps} props */
function SettingsTab({ board, token, change }) {
  const [site, task] = [useSite(), useTask()];
  async function remove() {
    if (!confirm(t("teacher-remove-sure"))) return;
    await call("DELETE", `classes/${board.code}`, { token });
    remember(`teacher.${board.code}`, null);
    go("teach", true);
  }
  const origin = (site && sharedOrigin(site)) ?? location.origin;
  return html`
    <section class="panel">
      <${Choice} label=${t("teacher-rules")} value=${board.rules} options=${optionsOf("set", RULE_SETS)} onChange=${(/** @type {string} */ rules) => change("PATCH", "", { rules })} />
      <${Switch} label=${t("teacher-hints")} on=${board.hints} onChange=${(/** @type {boolean} */ hints) => change("PATCH", "", { hints })} />
      <${Switch} label=${t("setup-tries")} on=${Boolean(board.tries)} onChange=${(/** @type {boolean} */ on) => change("PATCH", "", { tries: on ? TRIES : null })} />
    </section>
    <section class="panel">
      <h2>${t("teacher-link")}</h2>
      <p>${t("teacher-link-about")}</p>
      <${CopyLink} label=${t("teacher-link")} link=${`${origin}/#/teach/${board.code}/${token}`} />
    </section>
    <section class="panel">
      <button class="danger" onClick=${() => task.run(remove)}>${t("teacher-remove")}</button>
      <${Problem} message=${task.problem} />
    </section>
  `;
}
