// Starting a game, with her programme and choices unless a screen wishes otherwise.
import { call } from "../../lib/api.js";
import { go } from "../../lib/steps.js";
import { playing, profileOf } from "../../store/children.js";
import { gamesOf, takeSeat } from "../../store/seats.js";
import { topicOf } from "../diary.js";
import { bringsDots } from "../settings.js";
import { ruleSet } from "../site.js";

export const TRIES = 3;

/** @typedef {Pick<KeptGame, "children" | "dots" | "aloud">} Seating */

/**
 * Whose game it is on this device. One that no child plays is kept by whoever is playing here.
 * @param {import("./people.js").Person[]} people by side
 * @param {Rules} rules of the first of them
 * @returns {Seating}
 */
export function seatFor(people, rules) {
  const sitting = people.map(({ child }) => child ?? "");
  const children = sitting.some(Boolean) ? sitting : ["", "", playing().id];
  if (people.length > 1) return { children };
  const dots = bringsDots(rules, profileOf(sitting[0])?.rules ?? null);
  return sitting[0] ? { children, dots: dots || undefined } : { children, dots, aloud: false };
}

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
 * @param {{rules?: Rules, dots?: boolean, seat?: Seating} & Record<string, unknown>} [once]
 *   for this game only; the rest go into the request
 * @returns {Promise<string>}
 */
export async function dealGame(opponent, partOf, once = {}) {
  const { id: child, hints, pace, tries, dots: herDots } = playing();
  const { rules = playing().rules, dots = herDots || bringsDots(rules), seat, ...wishes } = once;
  const begun = await begunGame(opponent, rules, partOf);
  if (begun) return begun;
  const guided = opponent === "guide";
  const withPerson = ["local", "friend"].includes(opponent);
  const body = {
    opponent,
    rules,
    hints: hints || guided,
    pace: Number(pace),
    tries: tries || !withPerson ? TRIES : null,
    stepwise: guided,
    ...wishes,
  };
  const { id, token } = await call("POST", "games", { body });
  await takeSeat(id, {
    token,
    guide: guided ? rules : undefined,
    partOf,
    ...(seat ?? { children: [child], dots: dots === herDots ? undefined : dots }),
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
