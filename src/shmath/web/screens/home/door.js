// Behind the door for grown-ups: whatever a child does not need.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { About, Saved } from "../../parts/family/notices.js";
import { hasServer } from "../../parts/site.js";
import { Page, Tile } from "../../parts/ui.js";
import { playing, profiles } from "../../store/children.js";
import { keptClasses } from "../../store/school.js";
import { gamesOf } from "../../store/seats.js";
import { Games } from "./games.js";

/** @param {import("../../store/children.js").Profile} child */
const saved = (child) => html`<${About} child=${child}><${Saved} child=${child} /><//>`;

export function Door() {
  const child = playing();
  const finished = gamesOf(child.id).filter((game) => game.title && game.over);
  /** @param {KeptClass} key */
  const taught = ({ code, title }) => html`
    <a class="button" href="#/teach/${code}">${t("teacher-back", { title: title || code })}</a>
  `;
  return html`
    <${Page} title=${t("grown-title")}>
      <div class="tiles">
        <${Tile}
          icon="tick"
          title=${t("door-progress")}
          about=${t("door-progress-about")}
          href="#/grown-up"
        />
        <${Tile}
          icon="person"
          title=${t("door-profile")}
          about=${t("door-profile-about")}
          href="#/profile"
        />
        ${
          hasServer &&
          html`<${Tile}
            icon="phone"
            title=${t("family-title")}
            about=${t("family-about")}
            href="#/family"
          />`
        }
        <${Tile}
          icon="board"
          title=${t("start-teach")}
          about=${t("door-teach-about")}
          href="#/teach"
        />
      </div>
      ${keptClasses("teacher").slice(0, 3).map(taught)}
      ${
        hasServer &&
        html`
          <section class="panel">
            <h2>${t("family-where")}</h2>
            <ul class="family">
              ${profiles().map(saved)}
            </ul>
          </section>
        `
      }
      <h2>${t("door-print")}</h2>
      <div class="tiles pairs">
        <${Tile} icon="book" title=${t("start-rules")} href="#/rules" />
        <${Tile} icon="sums" title=${t("worksheet-title")} href="#/worksheet" />
      </div>
      <${Games} title=${t("door-games")} games=${finished} />
      <nav class="links"><a href="#/keen">${t("keen-title")}</a></nav>
      <small>${t("start-credit")}</small>
    <//>
  `;
}
