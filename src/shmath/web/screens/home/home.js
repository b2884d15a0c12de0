import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { dateOf, pupilName, t } from "../../lib/words.js";
import { titleOf } from "../../parts/game/names.js";
import { startGame } from "../../parts/game/start.js";
import { useErrand } from "../../parts/hooks.js";
import { LanguageChoice } from "../../parts/language.js";
import { Picture, nameOf } from "../../parts/picture.js";
import { Example } from "../../parts/rules.js";
import { useChoices } from "../../parts/settings.js";
import { Problem, Tile } from "../../parts/ui.js";
import { useSpoken } from "../../parts/voice.js";
import { recallAll } from "../../store/memory.js";
import { gamesOf, profiles } from "../../store/profiles.js";
import { useEffect } from "../../vendor/hooks.js";

export function Home() {
  const [errand, child] = [useErrand(), useChoices()];
  const games = gamesOf().filter((game) => game.title);
  const isNew = !games.length && !child.learned;
  const kept = [
    ...recallAll("pupil")
      .slice(0, 2)
      .map(({ code, name, title }) => ({
        path: `class/${code}`,
        label: t("pupil-back", { name: pupilName(name), code: title || code }),
      })),
    ...recallAll("teacher")
      .slice(0, 3)
      .map(({ code, title }) => ({
        path: `teach/${code}`,
        label: t("teacher-back", { title: title || code }),
      })),
  ];
  useEffect(() => void (document.title = t("title")), []);
  useSpoken(t(isNew ? "aloud-home-new" : "aloud-home"));
  const learn = html`
    <${Tile}
      icon="book"
      title=${t("start-learn")}
      about=${isNew && t("start-learn-about")}
      primary=${isNew}
      onClick=${() => errand.run(() => startGame("guide"))}
    />
  `;
  const today = html`
    <${Tile}
      icon="sun"
      title=${t("today-title")}
      about=${!isNew && t("today-about")}
      primary=${!isNew}
      href="#/today"
    />
  `;
  return html`
    <div class="screen home">
      <header class="hero">
        <h1>${t("title")}</h1>
        <${Example} />
        ${isNew && html`<p>${t("tagline")}</p>`}
      </header>
      <main>
        <div class="spread playing-now">
          <a href="#/profile">
            <${Picture} name=${child.picture} />
            <bdi translate=${false}>
              ${child.name || profiles().length > 1 ? nameOf(child) : t("profile-make")}
            </bdi>
          </a>
          ${
            profiles().length > 1 && html`<a class="button" href="#/who">${t("profile-switch")}</a>`
          }
        </div>
        <div class="tiles pairs">
          ${isNew ? learn : today}
          <${Tile} icon="robot" title=${t("start-computer")} href="#/new/computer" />
          <${Tile} icon="map" title=${t("map-title")} href="#/map" />
          <${Tile} icon="people" title=${t("start-local")} href="#/new/local" />
          <${Tile} icon="phone" title=${t("start-friend")} href="#/new/friend" />
          <${Tile} icon="target" title=${t("start-practice")} href="#/practice" />
          <${Tile} icon="board" title=${t("start-join")} href="#/join" />
          ${isNew ? today : learn}
          <${Tile} icon="tutor" title=${t("grown-title")} href="#/grown-up" />
        </div>
        <${Problem} message=${errand.problem} />
        ${kept.map(
          ({ path, label }) => html`
            <a class="button" href="#/${path}">
              <${Icon} name="board" />
              ${label}
            </a>
          `,
        )}
        ${
          games.length > 0 &&
          html`
            <section class="panel">
              <h2>${t("start-games")}</h2>
              <ul class="list">
                ${games.map(
                  (game) => html`
                    <li>
                      <a href="#/${game.token ? "game" : "review"}/${game.id}">
                        <b>
                          ${game.people ? titleOf(game.people) : game.title}${" "}
                          <small>${dateOf(game.day ?? dayOf(game.at))}</small> </b
                        >${" "}
                        <span dir="auto">${game.score}</span>
                        <span class=${game.over ? "badge" : "badge on"}>
                          ${game.over ? t("start-finished") : t("start-resume")}
                        </span>
                      </a>
                    </li>
                  `,
                )}
              </ul>
            </section>
          `
        }
      </main>
      <footer>
        <nav class="links">
          <a href="#/rules">${t("start-rules")}</a>
          <a href="#/review">${t("start-record")}</a>
          <a href="#/study">${t("study-title")}</a>
          <a href="#/teach">${t("start-teach")}</a>
        </nav>
        <div class="language"><${LanguageChoice} /></div>
        <small>${t("start-credit")}</small>
      </footer>
    </div>
  `;
}
