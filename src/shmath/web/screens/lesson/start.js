// Where a teacher starts: a live class, or tasks that need no server.
import { call } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { go } from "../../lib/steps.js";
import { dateOf, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { Field, Page, Problem, Tile, submitted } from "../../parts/ui.js";
import { keepClass, keptClasses } from "../../store/school.js";
import { useState } from "../../vendor/hooks.js";

export function Classes() {
  const errand = useErrand();
  const [title, setTitle] = useState("");
  const kept = keptClasses("teacher");
  async function create() {
    const { code, token } = await call("POST", "classes");
    await keepClass("teacher", { code, token, title });
    await call("PATCH", `classes/${code}`, { token, body: { title } });
    go(`teach/${code}`);
  }
  return html`
    <${Page} title=${t("start-teach")}>
      ${
        kept.length > 0 &&
        html`
          <section class="panel">
            <h2>${t("teacher-yours")}</h2>
            <ul class="list">
              ${kept.map(
                ({ code, title, at }) => html`
                  <li>
                    <a href="#/teach/${code}">
                      <b>${title || t("teacher-title", { code })}</b>${" "} ${dateOf(dayOf(at))}
                    </a>
                  </li>
                `,
              )}
            </ul>
          </section>
        `
      }
      ${
        !build &&
        html`
          <form class="panel" onSubmit=${submitted(() => errand.run(create))}>
            <p>${t("teacher-about")}</p>
            <${Field} label=${t("teacher-name")} value=${title} most=${60} onChange=${setTitle} />
            <button class="primary large">${t("teacher-create")}</button>
            <${Problem} message=${errand.problem} />
          </form>
        `
      }
      <${Tile} icon="calendar" title=${t("task-set")} about=${t("task-set-about")} href="#/task" />
      <${Tile} icon="tick" title=${t("marks-title")} about=${t("marks-about")} href="#/hand-ins" />
      <${Tile} icon="book" title=${t("worksheet-title")} href="#/worksheet" />
      <${Tile}
        icon="book"
        title=${t("start-rules")}
        about=${t("teacher-rules-about")}
        href="#/rules"
      />
      ${
        build &&
        html`
          <p class="notice">
            ${t("refusal-needs-server")}${
              build.server &&
              html` <a class="button" href="${build.server}/#/teach">${t("device-server")}</a> `
            }
          </p>
        `
      }
    <//>
  `;
}
