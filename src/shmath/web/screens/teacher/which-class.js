// An address that names no class finds one: by a hand-in's task, or by asking.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { useAnswer } from "../../parts/hooks.js";
import { adoptMarkbooks } from "../../parts/teacher/backup-files.js";
import { Backups } from "../../parts/teacher/backups.js";
import { arriving } from "../../parts/teacher/collect.js";
import { Page, Waiting } from "../../parts/ui.js";
import { keptClasses } from "../../store/school.js";
import { useEffect } from "../../vendor/hooks.js";
import { ClassList } from "./classes.js";
import { NewClass } from "./new-class.js";
import { openClass } from "./place.js";

/** The classes that were set this hand-in's task. @param {string} text */
async function ownersOf(text) {
  /** @type {HandInsView} */
  const { hand_ins } = await call("POST", "hand-ins/read", { body: new Blob([text]) });
  /** @type {(BoardView | null)[]} */
  const boards = await Promise.all(
    keptClasses("teacher").map(({ code, token }) =>
      call("GET", `classes/${code}`, { token }).catch(() => null),
    ),
  );
  return boards.flatMap((board) =>
    board?.tasks.some(({ id }) => id === hand_ins[0]?.task) ? [board.code] : [],
  );
}

/** @param {{task?: string, opened?: string}} props `#/task`, `#/hand-ins`, or a hand-in's link */
export function WhichClass({ task, opened }) {
  const { answer: likely, problem } = useAnswer(async () => {
    await adoptMarkbooks();
    return opened ? ownersOf(opened) : keptClasses("teacher").map(({ code }) => code);
  }, []);

  /** It takes the place of this address, which may hold a name. @param {string} code */
  function open(code) {
    if (!task) arriving.text = opened ?? "";
    openClass(code, task ? "tasks" : "marks", true);
  }
  useEffect(() => void (likely?.length === 1 && open(likely[0])), [likely]);

  if (!likely || likely.length === 1) return html`<${Waiting} problem=${problem} />`;
  return html`
    <${Page} title=${t(task ? "task-set" : "marks-title")}>
      ${
        keptClasses("teacher").length
          ? html`<${ClassList} title=${t("teacher-which")} onPick=${open} />`
          : html`<p>${t("teacher-first-class")}</p>`
      }
      <${NewClass} onMade=${open} />
      <${Backups} />
    <//>
  `;
}
