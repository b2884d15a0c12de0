// The frame of a class: its tabs, and the board that all of them draw from.
import { call } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { go, useStep } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { useErrand, useLive } from "../../parts/hooks.js";
import { Marks } from "../../parts/teacher/marks.js";
import { Page, Problem, Waiting } from "../../parts/ui.js";
import { forgetClass, keepClass, keptClass } from "../../store/school.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { LessonTab } from "./lesson.js";
import { openClass } from "./place.js";
import { PupilsTab } from "./pupils.js";
import { SettingsTab } from "./settings.js";
import { TasksTab } from "./tasks.js";

/**
 * @typedef {object} TabProps
 * @property {string} code
 * @property {string} token
 * @property {BoardView} board
 * @property {(method: string, path: string, body?: object) => Promise<any>} ask one request under
 *   the class's path
 * @property {(method: string, path: string, body?: object) => Promise<void>} change the same, with
 *   its refusal shown
 * @property {() => void} onChange after a change that was made in another way
 */

const TABS = {
  marks: { word: "markbook-marks", Tab: Marks },
  tasks: { word: "markbook-tasks", Tab: TasksTab },
  pupils: { word: "teacher-tabs-pupils", Tab: PupilsTab },
  lesson: { word: "teacher-tabs-lesson", Tab: LessonTab },
  settings: { word: "teacher-tabs-settings", Tab: SettingsTab },
};

/** Where nobody else can change a class, it is asked for again after each change. */
function useKeptBoard(/** @type {string} */ path, /** @type {string | undefined} */ token) {
  const [state, setState] = useState({ view: null, refusal: null, offline: false });
  const refresh = () =>
    call("GET", path, { token }).then(
      (view) => setState({ view, refusal: null, offline: false }),
      (refusal) => setState((old) => ({ ...old, refusal })),
    );
  useEffect(() => {
    refresh();
    addEventListener("focus", refresh); // another tab may have changed it
    return () => removeEventListener("focus", refresh);
  }, [path, token]);
  return { ...state, refresh };
}

/**
 * @type {(path: string, token?: string) => {view: BoardView | null, offline: boolean,
 *   refusal: import("../../lib/api.js").Refusal | null, refresh?: () => Promise<void>}}
 */
const useBoard = build ? useKeptBoard : useLive;

/** @param {{code: string, secret?: string}} props `secret` comes in the key's link */
export function Class({ code, secret }) {
  const token = secret ?? keptClass("teacher", code)?.token;
  const { view: board, offline, refusal, refresh } = useBoard(`classes/${code}`, token);
  useEffect(() => {
    if (!board) return;
    keepClass("teacher", { code, token, title: board.title });
    if (secret) go(`teach/${code}`, true); // out of the address bar, which the class may see
  }, [board?.title]);

  // The server may only have started on the wrong database, so she alone gives up the key.
  if (refusal?.code === "no-class" && keptClass("teacher", code)) {
    return html`<${Missing} code=${code} />`;
  }
  if (!board || refusal || secret) {
    const isElsewhere = build && refusal && [401, 403, 404].includes(refusal.status);
    const problem = refusal?.status === 401 ? t("teacher-needs-link") : refusal?.message;
    return html`
      <${Waiting} offline=${offline} problem=${isElsewhere ? t("markbook-elsewhere") : problem} />
    `;
  }
  return html`<${Tabs} board=${board} token=${token} offline=${offline} refresh=${refresh} />`;
}

/** @param {BoardView} board */
function firstTab({ in_lesson, pupils, tasks, lessons }) {
  if (in_lesson) return "lesson";
  return pupils.length + tasks.length + lessons.length ? "marks" : "pupils";
}

/**
 * @param {{board: BoardView, token: string, offline: boolean, refresh?: () => Promise<void>}} props
 */
function Tabs({ board, token, offline, refresh }) {
  const { code } = board;
  const errand = useErrand();
  const [first] = useState(firstTab(board));
  const [tab] = useStep("tab", first);
  const { Tab } = TABS[/** @type {keyof typeof TABS} */ (tab)] ?? TABS.marks;

  /** @type {TabProps["ask"]} */
  async function ask(method, path, body) {
    const dated = `${path}${path.includes("?") ? "&" : "?"}today=${dayOf()}`;
    const answer = await call(method, `classes/${code}${dated}`, { token, body });
    if (path || method !== "DELETE") await refresh?.();
    return answer;
  }
  /** @type {TabProps["change"]} */
  const change = (method, path, body) => errand.run(() => ask(method, path, body));
  /** @param {string} next */
  function show(next) {
    errand.forget();
    refresh?.();
    openClass(code, next, true);
  }

  return html`
    <${Page}
      kind="wide"
      title=${board.title || t("teacher-title", { code })}
      offline=${offline}
      tools=${html`<a class="back" href="#/teach">${t("teacher-yours")}</a>`}
    >
      <nav class="row tabs class-tabs screen-only">
        ${Object.entries(TABS)
          .filter(([key]) => !build || key !== "lesson")
          .map(
            ([key, { word }]) => html`
              <button aria-pressed=${key === tab} onClick=${() => show(key)}>${t(word)}</button>
            `,
          )}
      </nav>
      <${Problem} message=${errand.problem} />
      <${Tab} ...${{ code, token, board, ask, change, onChange: () => refresh?.() }} />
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
        <p role="status">${t(build ? "markbook-elsewhere" : "teacher-missing")}</p>
        <button class="primary" onClick=${() => location.reload()}>${t("try-again")}</button>
        <button class="danger" onClick=${forget}>${t("teacher-forget")}</button>
      </section>
    <//>
  `;
}
