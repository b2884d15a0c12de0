// What the table says to the player.
import { numberOf } from "../../lib/ranks.js";
import { SEATS, headStartOf, other } from "../../lib/seats.js";
import { signOf, t } from "../../lib/words.js";
import { namesOf } from "./names.js";

const NEAR_THE_END = 3; // cards, when the guide leaves the learner to it

/** Whether starting one's own turn lets the computer's pass go. @param {TableView} game */
export const canLetGo = (game) =>
  game.phase === "challenge" &&
  game.actor === game.you &&
  game.opponent !== "guide" &&
  Boolean(game.players[game.mover]?.bot) &&
  game.stack > 0;

/** @param {TableView} game */
export const haveOwnSums = ({ players: { first, second } }) =>
  Boolean(first && second && !first.bot && !second.bot) &&
  `${first?.rules} ${first?.tables}` !== `${second?.rules} ${second?.tables}`;

/** @typedef {{news?: string, prompt: string, pointCall?: boolean}} Prompting */

/** @param {TableView} game */
const drawnNumber = ({ drawn }) => numberOf(drawn ?? "");

/** The capture that the guide points to. @param {TableView} game @param {CaptureView} capture */
function guidedCapture({ phase, says_product }, { cards, value, equation, operator }) {
  const [played, own, target] = cards.map(numberOf);
  const step = { choose: "take", challenge: "catch" }[/** @type {string} */ (phase)] ?? "capture";
  const facts = { played, own, target, value, sum: equation, sign: signOf(operator) };
  return t(`guide-${step}${says_product ? "-product" : ""}`, facts);
}

/** Each step of table/guide.py is known by what is on the table. @param {TableView} game */
function guideMessage({ phase, actor, you, stack, seq, last }) {
  if (actor !== you) {
    if (phase === "capture") return "guide-looks";
    if (phase === "challenge") return "guide-checks";
    return last.first.capture ? "guide-kept" : "guide-discarded";
  }
  if (phase === "challenge") return "guide-allow";
  const nearTheEnd = stack <= NEAR_THE_END;
  if (phase !== "choose") return nearTheEnd ? "guide-alone" : "guide-none";
  if (!seq) return "guide-start";
  return nearTheEnd ? "guide-last-draw" : "guide-draw";
}

/** @param {TableView} game @returns {Prompting} */
function guidePrompt(game) {
  const { guide, actor, you, phase, stack } = game;
  if (guide) return { prompt: guidedCapture(game, guide), pointCall: false };
  return {
    prompt: t(guideMessage(game), { n: drawnNumber(game) }),
    pointCall: actor === you && (phase === "challenge" || stack > NEAR_THE_END),
  };
}

/** If the last turn ended in a capture that was pointed out. @param {TableView} game */
function caughtText(game) {
  const names = namesOf(game);
  const keeper = other(game.mover);
  const last = game.last[keeper];
  if (last?.how !== "pointed") return "";
  const sum = last.capture?.equation;
  return t("prompt-pointed", { finder: names[game.mover], keeper: names[keeper], sum });
}

/** Said until the reader's first turn has begun. @param {TableView} game */
function headStartNews(game) {
  const seat = SEATS.find((each) => headStartOf(game, each));
  const begun = game.turns >= (game.you === "second" && game.seats.length < 2 ? 2 : 1);
  if (!seat || begun || game.drawn) return "";
  return t("head-start-gets", { who: namesOf(game)[seat], n: headStartOf(game, seat) });
}

/** That the tries ran out, or that the end is near. @param {TableView} game */
function newsOf(game) {
  const { out_of_tries, ending } = game;
  if (out_of_tries) return t("prompt-out-of-tries");
  return ending ? t(`prompt-ending-${ending}`) : headStartNews(game);
}

/** @param {TableView} game @param {Seat} actor @returns {Prompting} */
function waitingPrompt(game, actor) {
  const { you, mover, phase, missed } = game;
  // These two stay through the opponent's draw, or there would be no time to read them.
  if (missed) {
    const facts = { sum: missed.equation, n: numberOf(missed.cards[2]) };
    return { prompt: t(game.says_product ? "prompt-missed-product" : "prompt-missed", facts) };
  }
  const caught = caughtText(game);
  if (caught && you && actor === mover) return { prompt: caught };
  return {
    news: you ? newsOf(game) : t("prompt-watching"),
    prompt: t(`prompt-waiting-${phase}`, { who: namesOf(game)[actor] }),
  };
}

/** @param {TableView} game @param {boolean} caught */
function actingMessage(game, caught) {
  if (!game.drawn) return game.discard && !caught ? "prompt-draw-or-take" : "prompt-draw";
  if (game.phase === "capture") return "prompt-capture";
  return canLetGo(game) ? "prompt-catch" : "prompt-challenge";
}

/** @param {TableView} game @param {Seat} actor @returns {Prompting} */
function actingPrompt(game, actor) {
  const names = namesOf(game);
  const caught = caughtText(game);
  const facts = { who: names[game.mover], n: drawnNumber(game) };
  const theirSums = game.players[actor]?.rules !== game.rules && t("prompt-their-sums", facts);
  const what = [t(actingMessage(game, Boolean(caught)), facts), theirSums]
    .filter(Boolean)
    .join(" ");
  const news = [!game.drawn && caught, newsOf(game)].filter(Boolean).join(" ");
  return { news, prompt: t("prompt-to", { who: names[actor], what }) };
}

/**
 * `news` is what has just happened, and `prompt` what to do.
 * @param {TableView} game
 * @returns {Prompting}
 */
export function promptOf(game) {
  const { actor, you } = game;
  if (!actor) return { prompt: t("prompt-waiting-over") };
  if (game.opponent === "guide" && you) return guidePrompt(game);
  return actor === you ? actingPrompt(game, actor) : waitingPrompt(game, actor);
}
