// A hand-in's own link opens here, and goes on to the class that it is for.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { firstWeekday } from "../../lib/region.js";
import { t } from "../../lib/words.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { adoptMarkbooks } from "../../parts/teacher/backup-files.js";
import { arriving } from "../../parts/teacher/collect.js";
import { Page, Problem, Tile, Waiting } from "../../parts/ui.js";
import { keepClass, keptClasses } from "../../store/school.js";
import { useEffect } from "../../vendor/hooks.js";
import { openClass } from "./place.js";

/** @param {{opened?: string}} props */
export function HandIns({ opened = "" }) {
  const errand = useErrand();
  const mine = () => adoptMarkbooks().then(() => keptClasses("teacher"));
  const { answer: classes, problem } = useAnswer(mine, []);

  /** It takes this address's place, which holds a child's name. @param {string} code */
  function takeTo(code) {
    arriving.text = opened;
    openClass(code, "marks", true);
  }
  async function create() {
    const body = { title: t("markbook-first"), week_starts: firstWeekday(navigator.language) };
    const { code, token } = await call("POST", "classes", { body });
    await keepClass("teacher", { code, token, title: body.title });
    takeTo(code);
  }
  useEffect(() => void (classes?.length === 1 && takeTo(classes[0].code)), [classes]);

  if (!classes || classes.length === 1) return html`<${Waiting} problem=${problem} />`;
  return html`
    <${Page} title=${t("marks-title")}>
      <p>${t(classes.length ? "marks-which-class" : "marks-no-class")}</p>
      ${classes.map(
        ({ code, title }) =>
          html`<${Tile} icon="people" title=${title || code} onClick=${() => takeTo(code)} />`,
      )}
      <button class=${classes.length ? "" : "primary"} onClick=${() => errand.run(create)}>
        ${t("teacher-new")}
      </button>
      <${Problem} message=${errand.problem} />
    <//>
  `;
}
