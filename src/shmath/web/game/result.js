// The end of a game.
import { download } from "../lib/api.js";
import { useTask } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { keepGame, keptGame, remember } from "../lib/memory.js";
import { Problem, classes, go } from "../lib/ui.js";
import { Card } from "../board/cards.js";
import { SEATS, other, starsOf } from "../board/seats.js";
import { text } from "../text.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { namesOf, nearSeat } from "./names.js";

/** @param {{game: TableView, token?: string, send: Send, children?: Children}} props `children` replace the rematch */
export function Result({ game, token, send, children }) {
  const result = /** @type {ResultView} */ (game.result);
  const [names, task] = [namesOf(game), useTask()];
  const seats = [nearSeat(game), other(nearSeat(game))];
  const guided = game.opponent === "guide";
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    heading.current?.focus();
    if (guided) remember("learned", true);
  }, []);

  /** @param {Seat} seat */
  function pile(seat) {
    const sums = result.arithmetic[seat];
    return html`<div class=${classes({ standing: true, won: result.winner === seat })}>
      <div class="spread">
        <b>${names[seat] ?? text.you}</b>
        <span class="stars" role="img" aria-label=${text.table.stars(starsOf(game, seat))}><${Icon} name="star" />${starsOf(game, seat)}</span>
      </div>
      <div class="fan">${result.piles[seat].map((card) => html`<span class="slot"><${Card} card=${card} /></span>`)}</div>
      <small>${text.result.spotted(sums)}${sums.caught > 0 && text.result.caught(sums.caught)}</small>
    </div>`;
  }

  const wins = seats.map((seat) => text.result.won(names[seat], game.tally[SEATS.indexOf(seat)]));
  const save = () => task.run(() => download(`games/${game.id}/record`, `${game.id}.shmath`, token));
  return html`<section class="panel result">
    <h2 ref=${heading} tabindex="-1" class=${classes({ cheer: result.winner && game.seats.includes(result.winner) })}>
      ${result.winner ? text.result.wins(names[result.winner]) : text.result.tie}
    </h2>
    ${result.resigned && html`<p>${text.result.resigned(names[result.resigned])}</p>`}
    ${seats.map(pile)}
    ${guided
      ? html`<p>${text.result.learned}</p>
          <a class="button primary" href="#/new/computer">${text.start.computer}</a>`
      : html`${children ??
          html`<p class="tally">${text.result.tally(wins, game.tally[2])}</p>
            <${Rematch} game=${game} token=${token} onOffer=${() => task.run(() => send("POST", "/rematch"))} />`}
          <div class="row">
            <a class="button" href="${game.opponent === "class" ? location.hash : "#"}/review/${game.id}">${text.result.review}</a>
            <button onClick=${save}>${text.result.record}</button>
          </div>`}
    <${Problem} message=${task.problem} />
  </section>`;
}

/** @param {{game: TableView, token?: string, onOffer: () => void}} props */
function Rematch({ game, token, onOffer }) {
  const { rematch, you, offers } = game;
  function follow() {
    if (rematch && token) keepGame(rematch, { token });
    go(`game/${rematch}`);
  }
  // Go at once, unless this is a look back at a game whose rematch was already opened.
  useEffect(() => void (rematch && you && !keptGame(rematch) && follow()), [rematch]);

  if (rematch) return html`<button class="primary" onClick=${follow}>${text.result.next}</button>`;
  if (!you || !game.players[other(you)]) return null;
  const partner = namesOf(game)[other(you)] ?? "";
  const offered = offers.includes(you);
  return html`
    <p role="status">${offered ? text.result.waiting(partner) : offers.length > 0 && text.result.offered(partner)}</p>
    <button class="primary" disabled=${offered} onClick=${onOffer}>${text.result.rematch}</button>
  `;
}
