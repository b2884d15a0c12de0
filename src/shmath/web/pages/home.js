import { startGame } from "../game/start.js";
import { useTask } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { keptGames, recall } from "../lib/memory.js";
import { Problem, Tile } from "../lib/ui.js";
import { text } from "../text.js";
import { useEffect } from "../vendor/hooks.js";
import { Example } from "./rules.js";

export function Home() {
  const { start } = text;
  const task = useTask();
  const games = keptGames().filter((game) => game.title);
  const isNew = !games.length && !recall("learned", false);
  useEffect(() => void (document.title = text.title), []);
  return html`<div class="screen home">
    <header class="hero">
      <h1>${text.title}</h1>
      <${Example} />
      <p>${text.tagline}</p>
    </header>
    <main>
      <div class="tiles">
        <${Tile} icon="book" title=${start.learn} about=${start.learnAbout} primary=${isNew} onClick=${() => task.run(() => startGame("guide"))} />
        <${Tile} icon="robot" title=${start.computer} about=${start.computerAbout} primary=${!isNew} href="#/new/computer" />
        <${Tile} icon="people" title=${start.local} about=${start.localAbout} href="#/new/local" />
        <${Tile} icon="phone" title=${start.friend} about=${start.friendAbout} href="#/new/friend" />
        <${Tile} icon="target" title=${start.practice} about=${start.practiceAbout} href="#/practice" />
        <${Tile} icon="board" title=${start.join} about=${start.joinAbout} href="#/join" />
      </div>
      <${Problem} message=${task.problem} />
      ${games.length > 0 &&
      html`<section class="panel">
        <h2>${start.games}</h2>
        <ul class="list">
          ${games.map(
            (game) =>
              html`<li>
                <a href="#/game/${game.id}">
                  <b>${game.title}</b> <span>${game.score}</span>
                  <span class=${game.over ? "badge" : "badge on"}>${game.over ? start.finished : start.resume}</span>
                </a>
              </li>`,
          )}
        </ul>
      </section>`}
    </main>
    <footer>
      <nav class="links"><a href="#/rules">${start.rules}</a><a href="#/review">${start.record}</a><a href="#/teach">${start.teach}</a></nav>
      <small>${start.credit}</small>
    </footer>
  </div>`;
}
