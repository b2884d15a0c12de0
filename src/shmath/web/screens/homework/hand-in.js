// What a pupil sends to her teacher.
import { call } from "../../lib/api.js";
import { save } from "../../lib/files.js";
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { Face } from "../../parts/faces.js";
import { useAnswer } from "../../parts/hooks.js";
import { CopyLink, linkTo } from "../../parts/share.js";
import { Page, Problem } from "../../parts/ui.js";

const LONGEST_LINK = 1999;

/**
 * @param {{title: string, text: string, attempt: KeptAttempt, children: Children}} props `text` is
 *   the task's
 */
export function HandIn({ title, text, attempt, children }) {
  const { id, name, day, games, answers } = attempt;
  const body = { id, name, day, games, answers, task: text };
  const { answer, problem } = useAnswer(() => call("POST", "hand-ins", { body }), []);
  const link = answer && linkTo(`hand-in/${answer.text}`);
  const fits = link?.length <= LONGEST_LINK;
  return html`
    <${Page} title=${title}>
      <section class="hero">
        <${Face} name="guide" mood="happy" />
        <h2>${t("task-done", { name })}</h2>
      </section>
      ${
        link &&
        html`
          <section class="panel">
            <p>${t(fits ? "task-send" : "task-send-file")}</p>
            ${fits && html`<${CopyLink} link=${link} label=${t("task-hand-in")} />`}
            <button onClick=${() => save(new Blob([link]), "txt", name, title)}>
              ${t("profile-save")}
            </button>
          </section>
        `
      }
      <${Problem} message=${problem} />
      ${children}
    <//>
  `;
}
