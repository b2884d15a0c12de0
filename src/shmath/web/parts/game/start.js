// Starting a game, with her programme and choices unless a screen wishes otherwise.
import { call } from "../../lib/api.js";
import { go } from "../../lib/steps.js";
import { playing, profiles } from "../../store/children.js";
import { gamesOf, takeSeat } from "../../store/seats.js";
import { topicOf } from "../diary.js";
import { bringsDots } from "../settings.js";
import { ruleSet } from "../site.js";

export const TRIES = 3;
export const GUEST = "guest";

/**
 * Who else plays on her screen: a sibling, until she chooses or names a guest.
 * @param {import("../../store/children.js").Profile} child
 */
export function siblingOf({ id, partnerId, partner }) {
  const others = profiles().filter((each) => each.id !== id);
  const guest = partnerId === GUEST || (!partnerId && partner);
  return guest ? undefined : (others.find((each) => each.id === partnerId) ?? others[0]);
}

/**
 * Until the switch is touched, a sibling has hints if she has them in her own games.
 * @param {import("../../store/children.js").Profile} child
 */
export const partnersHints = (child) => siblingOf(child)?.hints ?? child.partnerHints;

/**
 * How to play, and a game that is part of something, go on where they were left.
 * @param {string} opponent
 * @param {Rules} rules
 * @param {string} [partOf]
 */
async function begunGame(opponent, rules, partOf) {
  /** @param {KeptGame} game */
  const fits = (game) =>
    opponent === "guide"
      ? game.guide === rules
      : partOf &&
        partOf !== "map" &&
        game.partOf === partOf &&
        (partOf !== "today" || game.topic === topicOf(playing()));
  const begun = gamesOf(playing().id).find((game) => !game.over && fits(game));
  return begun && (await call("GET", `games/${begun.id}`).catch(() => null)) && begun.id;
}

/**
 * Answers the game's id.
 * @param {string} opponent
 * @param {string} [partOf] the address that its result leads to
 * @param {{rules?: Rules, dots?: boolean, partnerHints?: boolean} & Record<string, unknown>} [once]
 *   for this game only; the rest go into the request
 * @returns {Promise<string>}
 */
export async function dealGame(opponent, partOf, once = {}) {
  const { id: child, hints, pace, partner, tries, dots: herDots } = playing();
  const { rules = playing().rules, dots = herDots || bringsDots(rules), ...more } = once;
  const { name = playing().name, partnerHints = partnersHints(playing()), ...wishes } = more;
  const begun = await begunGame(opponent, rules, partOf);
  if (begun) return begun;
  const guided = opponent === "guide";
  const withPerson = ["local", "friend"].includes(opponent);
  const sibling = opponent === "local" ? siblingOf(playing()) : undefined;
  const partnerWish = { name: sibling?.name ?? partner, hints: partnerHints };
  const body = {
    opponent,
    name: withPerson && !partOf ? name : "", // otherwise nobody needs it, so no server gets it
    rules,
    hints: hints || guided,
    pace: Number(pace),
    partner: opponent === "local" ? partnerWish : undefined,
    tries: tries || !withPerson ? TRIES : null,
    stepwise: guided,
    ...wishes,
  };
  const { id, token } = await call("POST", "games", { body });
  const children = [child, sibling?.id ?? ""];
  await takeSeat(id, {
    token,
    guide: guided ? rules : undefined,
    partOf,
    children,
    dots: dots === herDots ? undefined : dots,
    topic: topicOf(playing()),
  });
  return id;
}

/** @param {Parameters<typeof dealGame>} wish */
export const startGame = async (...wish) => go(`game/${await dealGame(...wish)}`);

/**
 * Against a character, her facts of today and her tables are dealt in.
 * @param {TodaysPlan} diary
 */
export function practiceOf(diary) {
  const { rules, tables } = playing();
  return { focus: diary.today.focus, tables: ruleSet(rules).says_product ? tables : [] };
}
