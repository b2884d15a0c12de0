// Where a teacher starts: her classes.
import { build } from "../../lib/build.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { go, useStep } from "../../lib/steps.js";
import { byName, t } from "../../lib/words.js";
import { Backups } from "../../parts/teacher/backups.js";
import { Page, Tile } from "../../parts/ui.js";
import { keptClasses } from "../../store/school.js";
import { useState } from "../../vendor/hooks.js";
import { NewClass } from "./new-class.js";
import { openClass } from "./place.js";

/** @param {KeptClass} kept */
const titleOf = ({ code, title }) => title || t("teacher-title", { code });

/** @param {{title: string, onPick: (code: string) => void}} props */
export const ClassList = ({ title, onPick }) => html`
  <section class="panel">
    <h2>${title}</h2>
    <div class="names class-list">
      ${keptClasses("teacher")
        .sort((a, b) => byName(titleOf(a), titleOf(b)))
        .map(
          (kept) => html`
            <button key=${kept.code} onClick=${() => onPick(kept.code)}>
              <bdi translate=${false}>${titleOf(kept)}</bdi>
              <${Icon} name="next" />
            </button>
          `,
        )}
    </div>
  </section>
`;

export function Classes() {
  const [asked, setAsked] = useStep("new", false);
  // The form stays while her first class is being made.
  const [making, setMaking] = useState(false);
  const hasAny = keptClasses("teacher").length > 0;

  /** @param {string} code @param {boolean} listed */
  const open = (code, listed) => openClass(code, listed ? "tasks" : "pupils", asked);

  return html`
    <${Page} title=${t("start-teach")}>
      ${
        hasAny &&
        !making &&
        html`<${ClassList}
          title=${t("teacher-yours")}
          onPick=${(/** @type {string} */ code) => go(`teach/${code}`)}
        />`
      }
      ${
        asked || making || !hasAny
          ? html`<${NewClass} onBegin=${() => setMaking(true)} onMade=${open} />`
          : html`<button class="primary large" onClick=${() => setAsked(true)}>
              ${t("teacher-new")}
            </button>`
      }
      <${Backups} />
      <${Tile} icon="sums" title=${t("worksheet-title")} href="#/worksheet" />
      <${Tile}
        icon="book"
        title=${t("start-rules")}
        about=${t("teacher-rules-about")}
        href="#/rules"
      />
      ${build && html`<p class="notice">${t("teacher-static")}</p>`}
      ${
        build?.server &&
        html`<a class="button" href="${build.server}/#/teach">${t("device-server")}</a>`
      }
    <//>
  `;
}
