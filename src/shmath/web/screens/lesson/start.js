// Where a teacher starts: her classes, on this device or on a server.
import { call } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { go } from "../../lib/steps.js";
import { dateOf, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { Backup } from "../../parts/report/backup.js";
import { useKept } from "../../parts/report/book.js";
import { Field, Page, Problem, Tile, submitted } from "../../parts/ui.js";
import { addBook, keptSummary } from "../../store/markbook.js";
import { keepClass, keptClasses } from "../../store/school.js";
import { useState } from "../../vendor/hooks.js";

/** A class that plays together, which takes a server. */
function LiveClass() {
  const errand = useErrand();
  const [title, setTitle] = useState("");
  async function create() {
    const { code, token } = await call("POST", "classes");
    await keepClass("teacher", { code, token, title });
    await call("PATCH", `classes/${code}`, { token, body: { title } });
    go(`teach/${code}`);
  }
  if (build) {
    return (
      build.server &&
      html`<a class="button" href="${build.server}/#/teach">${t("device-server")}</a>`
    );
  }
  return html`
    <form class="panel" onSubmit=${submitted(() => errand.run(create))}>
      <p>${t("teacher-about")}</p>
      <${Field} label=${t("teacher-name")} value=${title} most=${60} onChange=${setTitle} />
      <button class="primary">${t("teacher-create")}</button>
      <${Problem} message=${errand.problem} />
    </form>
  `;
}

/** @param {string} path @param {string} title @param {string} about */
const listed = (path, title, about) => html`
  <li>
    <a href="#/${path}"><b>${title}</b>${" "}${about}<${Icon} name="next" /></a>
  </li>
`;

export function Classes() {
  const { kept, problem, act, changed } = useKept(keptSummary);
  const [title, setTitle] = useState("");
  const start = () =>
    act(async () => go(`markbook/${await addBook(title.trim() || t("markbook-first"))}`));

  const all = [
    ...(kept?.books ?? []).map(({ id, title, pupils }) =>
      listed(`markbook/${id}`, title, t("markbook-pupils", { n: pupils })),
    ),
    ...keptClasses("teacher").map(({ code, title, at }) =>
      listed(`teach/${code}`, title || t("teacher-title", { code }), dateOf(dayOf(at))),
    ),
  ];
  return html`
    <${Page} title=${t("start-teach")}>
      ${
        all.length > 0 &&
        html`
          <section class="panel">
            <h2>${t("teacher-yours")}</h2>
            <ul class="list">
              ${all}
            </ul>
          </section>
        `
      }
      <form class="panel" onSubmit=${submitted(start)}>
        <p>${t("markbook-start-about")}</p>
        <${Field} label=${t("markbook-class")} value=${title} most=${60} onChange=${setTitle} />
        <button class="primary">${t("markbook-start")}</button>
        <${Problem} message=${problem} />
      </form>
      <${LiveClass} />
      <${Tile} icon="calendar" title=${t("task-set")} about=${t("task-set-about")} href="#/task" />
      <${Tile} icon="tick" title=${t("marks-title")} about=${t("marks-about")} href="#/hand-ins" />
      <${Tile} icon="book" title=${t("worksheet-title")} href="#/worksheet" />
      <${Tile}
        icon="book"
        title=${t("start-rules")}
        about=${t("teacher-rules-about")}
        href="#/rules"
      />
      <${Backup} precious=${Boolean(kept?.anything)} onJoin=${changed} />
      ${build && html`<p class="notice">${t("refusal-needs-server")}</p>`}
    <//>
  `;
}
