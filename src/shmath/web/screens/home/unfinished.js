// Her unfinished games, and what her friends have done in them. It comes after Home's first draw.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { other } from "../../lib/seats.js";
import { t } from "../../lib/words.js";
import { keepSummary, scoreOf, takeRematch } from "../../parts/game/seat.js";
import { playing } from "../../store/children.js";
import { gamesOf, keepGame, keptGame } from "../../store/seats.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { Games } from "./games.js";

const GAMES_SHOWN = 3;
const LOOK_AGAIN = 10_000; // milliseconds
const MOST_WATCHED = 6; // games with friends

/** @param {KeptGame} kept */
async function settleOffer({ id, token }) {
  /** @type {TableView} */
  const { rematch, offers, you } = await call("GET", `games/${id}`, { token });
  if (rematch && !keptGame(rematch)?.title) {
    const next = await call("GET", `games/${rematch}`, { token });
    await takeRematch(id, rematch, token);
    await keepSummary(next);
  }
  if (rematch || !you || !offers.includes(you)) await keepGame(id, { offered: false });
}

/**
 * Asked as a watcher, so that her friend is not told that she is here.
 * @param {KeptGame} kept @returns {Promise<FriendsNews[string]>}
 */
async function newsOf({ id, people }) {
  /** @type {TableView} */
  const game = await call("GET", `games/${id}`);
  const you = people?.you;
  if (!you || !game.players[other(you)]) return undefined;
  const badge = game.result ? "finished" : game.actor === you ? "your-turn" : "their-turn";
  return { badge, score: scoreOf(game, you) };
}

/** What her friends have done while she was away: their moves, and rematches that they took. */
function useFriendsNews() {
  const child = playing().id;
  const [news, setNews] = useState(/** @type {FriendsNews} */ ({}));
  const waiting = () => gamesOf(child).filter(({ byLink, over }) => byLink && !over);
  useEffect(() => {
    // The next look tries again.
    function look() {
      if (document.hidden) return;
      const offers = gamesOf(child).filter(({ offered }) => offered);
      for (const game of offers) settleOffer(game).catch(() => {});
      for (const game of waiting().slice(0, MOST_WATCHED))
        newsOf(game).then(
          (now) => setNews((old) => ({ ...old, [game.id]: now })),
          () => {},
        );
    }
    look();
    const timer = setInterval(look, LOOK_AGAIN);
    addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", look);
    };
  }, [child, waiting().length]);
  return news;
}

export function Unfinished() {
  const games = gamesOf(playing().id).filter(({ title, over }) => title && !over);
  const news = useFriendsNews();
  return html`<${Games}
    title=${t("start-games")}
    games=${games}
    shown=${GAMES_SHOWN}
    news=${news}
  />`;
}
