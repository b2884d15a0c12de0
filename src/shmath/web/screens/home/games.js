// A list of her games.
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { SEATS, bySeat } from "../../lib/seats.js";
import { dateOf, t } from "../../lib/words.js";
import { titleOf } from "../../parts/game/names.js";
import { site } from "../../parts/site.js";

/**
 * A game that came in a file has only its record, whose tags name the players.
 * @param {string} record
 * @returns {People}
 */
function peopleOf(record) {
  const near = /^near: second$/m.test(record) ? "second" : "first";
  const people = /^opponent: human$/m.test(record);
  const players = bySeat((seat) => {
    const [, name = ""] = new RegExp(`^${seat}: (.*)`, "m").exec(record) ?? [];
    const bot = [...site.opponents, ...site.bots].find((each) => each === name.toLowerCase());
    return bot && !people ? { bot } : { name, side: Number(seat !== near) };
  });
  const seats = SEATS.filter((seat) => !("bot" in players[seat]));
  return { players, seats, you: seats[0] ?? null };
}

/** In the language of the page, wherever that can be told. @param {KeptGame} game */
export function titleOfKept({ people, record = "", title }) {
  return people || /^(first|second): /m.test(record) ? titleOf(people ?? peopleOf(record)) : title;
}

/**
 * @param {{title: string, games: KeptGame[], shown?: number, news?: FriendsNews}} props
 *   the rest are folded away
 */
export function Games({ title, games: all, shown = all.length, news = {} }) {
  /** @param {KeptGame} game */
  const isHers = ({ id }) => Number(news[id]?.badge === "your-turn");
  const games = [...all].sort((one, other) => isHers(other) - isHers(one));
  /** @param {KeptGame} game */
  function line(game) {
    const { badge = game.over ? "finished" : "resume", score = game.score } = news[game.id] ?? {};
    return html`
      <li>
        <a href="#/${game.token ? "game" : "review"}/${game.id}">
          <b>
            ${titleOfKept(game)}${" "}
            <small>${dateOf(game.day ?? dayOf(game.at))}</small>
          </b>
          <span dir="auto">${score}</span>
          <span class="badge ${badge}">${t(`start-${badge}`)}</span>
        </a>
      </li>
    `;
  }
  if (!games.length) return null;
  return html`
    <section class="panel">
      <h2>${title}</h2>
      <ul class="list">
        ${games.slice(0, shown).map(line)}
      </ul>
      ${
        games.length > shown &&
        html`
          <details>
            <summary>${t("start-more-games", { n: games.length - shown })}</summary>
            <ul class="list">
              ${games.slice(shown).map(line)}
            </ul>
          </details>
        `
      }
    </section>
  `;
}
