// Starting a game, with the choices that were made last time.
import { call } from "../../lib/api.js";
import { go } from "../../lib/steps.js";
import { gamesOf, keepGame, playing, profiles } from "../../store/profiles.js";

export const TRIES = 3;

/**
 * How to play, and a game that is part of something, go on where they were left.
 * @param {string} opponent @param {string} [partOf] the address that its result leads to @param {object} [wishes]
 */
export async function startGame(opponent, partOf, wishes) {
  const {
    id: child,
    name,
    hints,
    rules,
    pace,
    partner,
    partnerId,
    partnerHints,
    tries,
  } = playing();
  const guided = opponent === "guide";
  const begun = gamesOf().find(
    (game) =>
      !game.over &&
      (guided ? game.guide === rules : partOf && partOf !== "map" && game.partOf === partOf),
  );
  if (begun && (await call("GET", `games/${begun.id}`).catch(() => null)))
    return go(`game/${begun.id}`);
  const sibling =
    opponent === "local"
      ? profiles().find(({ id }) => id === partnerId && id !== child)
      : undefined;
  const body = {
    opponent,
    name,
    rules,
    hints: hints || guided,
    pace: Number(pace),
    partner: { name: sibling?.name ?? partner, hints: partnerHints || Boolean(sibling?.hints) },
    tries: tries || !["local", "friend"].includes(opponent) ? TRIES : null,
    stepwise: guided,
    ...wishes,
  };
  const { id, token } = await call("POST", "games", { body });
  keepGame(id, {
    token,
    guide: guided ? rules : undefined,
    partOf,
    children: [child, sibling?.id ?? ""],
  });
  go(`game/${id}`);
  return /** @type {string} */ (id);
}
