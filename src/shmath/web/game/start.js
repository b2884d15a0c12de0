// Starting a game, with the choices that were made last time.
import { call } from "../lib/api.js";
import { keepGame, keptGames } from "../lib/memory.js";
import { lastChoices } from "../lib/settings.js";
import { go } from "../lib/ui.js";

export const TRIES = 3;

/** @param {string} opponent */
export async function startGame(opponent) {
  const { name, hints, rules, pace, partner, partnerHints, tries } = lastChoices();
  const guided = opponent === "guide";
  const begun = guided && keptGames().find((game) => game.guide === rules && !game.over);
  if (begun && (await call("GET", `games/${begun.id}`).catch(() => null))) return go(`game/${begun.id}`);
  const body = {
    opponent,
    name,
    rules,
    hints: hints || guided,
    pace: Number(pace),
    partner: { name: partner, hints: partnerHints },
    tries: tries || !["local", "friend"].includes(opponent) ? TRIES : null,
    stepwise: guided,
  };
  const { id, token } = await call("POST", "games", { body });
  keepGame(id, { token, guide: guided ? rules : undefined });
  go(`game/${id}`);
}
