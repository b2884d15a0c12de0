import { startGame } from "../game/start.js";
import { useTask } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { keptGames, recall } from "../lib/memory.js";
import { Problem, Tile } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { useEffect } from "../vendor/hooks.js";
import { Example } from "./rules.js";

export function Home() {
  const task = useTask();
  const games = keptGames().filter((game) => game.title);
  const isNew = !games.length && !recall("learned", false);
  useEffect(() => void (document.title = t("title")), []);
  return html`<div class="screen home">
    <header class="hero">
      <h1>${t("title")}</h1>
      <${Example} />
      <p>${t("tagline")}</p>
    </header>
    <main>
      <div class="tiles">
        <${Tile} icon="book" title=${t("start-learn")} about=${t("start-learn-about")} primary=${isNew} onClick=${() => task.run(() => startGame("guide"))} />
        <${Tile} icon="robot" title=${t("start-computer")} about=${t("start-computer-about")} primary=${!isNew} href="#/new/computer" />
        <${Tile} icon="people" title=${t("start-local")} about=${t("start-local-about")} href="#/new/local" />
        <${Tile} icon="phone" title=${t("start-friend")} about=${t("start-friend-about")} href="#/new/friend" />
        <${Tile} icon="target" title=${t("start-practice")} about=${t("start-practice-about")} href="#/practice" />
        <${Tile} icon="board" title=${t("start-join")} about=${t("start-join-about")} href="#/join" />
      </div>
      <${Problem} message=${task.problem} />
      ${games.length > 0 &&
      html`<section class="panel">
        <h2>${t("start-games")}</h2>
        <ul class="list">
          ${games.map(
            (game) =>
              html`<li>
                <a href="#/game/${game.id}">
                  <b>${game.title}</b> <span>${game.score}</span>
                  <span class=${game.over ? "badge" : "badge on"}>${game.over ? t("start-finished") : t("start-resume")}</span>
                </a>
              </li>`,
          )}
        </ul>
      </section>`}
    </main>
    <footer>
      <nav class="links"><a href="#/rules">${t("start-rules")}</a><a href="#/review">${t("start-record")}</a><a href="#/teach">${t("start-teach")}</a></nav>
      <small>${t("start-credit")}</small>
    </footer>
  </div>`;
}
