// On one screen, the cards, the voice and the language are those of whoever is to act.
import { SEATS } from "../../lib/seats.js";
import { lend, playing, profileOf } from "../../store/children.js";
import { keptGame } from "../../store/seats.js";
import { useLayoutEffect } from "../../vendor/hooks.js";
import { bringsDots } from "../settings.js";
import { childrenOf } from "./seat.js";

/** @param {TableView} game @param {Seat} seat */
function waysOf(game, seat) {
  const child = childrenOf(game)[seat];
  const rules = game.players[seat]?.rules ?? game.rules;
  const { language, partnerLanguage } = profileOf(playing().id) ?? playing();
  return {
    dots: child?.dots || bringsDots(rules, child?.rules ?? null),
    aloud: child?.aloud ?? false,
    language: child?.language ?? (partnerLanguage || language),
  };
}

/** @param {TableView} game */
function waysNow(game) {
  if (game.seats.length < 2) return {};
  if (game.actor) return waysOf(game, game.actor);
  const both = SEATS.map((seat) => waysOf(game, seat));
  return { aloud: both.some(({ aloud }) => aloud), dots: both.some(({ dots }) => dots) };
}

/** The game's menu may have switched dots or the voice for everybody. @param {TableView} game */
export function useHerWays(game) {
  const { dots, aloud } = keptGame(game.id) ?? {};
  const ways = {
    ...waysNow(game),
    ...(dots !== undefined && { dots }),
    ...(aloud !== undefined && { aloud }),
  };
  // Before any effect speaks.
  useLayoutEffect(() => lend(ways), [JSON.stringify(ways)]);
  useLayoutEffect(() => () => lend({}), []);
}
