// What the table says to the player.
import { numberOf } from "../../lib/ranks.js";
import { other } from "../../lib/seats.js";
import { hasWords, signOf, t } from "../../lib/words.js";
import { namesOf } from "./names.js";

const NEAR_THE_END = 3; // cards, when the guide leaves the learner to it

/**
 * A character's line, if it has one.
 * @param {string | null | undefined} bot
 * @param {"hello" | "caught" | "won" | "lost"} when
 */
export const lineOf = (bot, when) =>
  hasWords(`bots-${bot}-${when}`) ? t(`bots-${bot}-${when}`) : "";

/** Whether starting one's own turn lets the computer's pass go. @param {TableView} game */
export const canLetGo = (game) =>
  game.phase === "challenge" &&
  game.actor === game.you &&
  game.opponent !== "guide" &&
  Boolean(game.players[game.mover]?.bot) &&
  game.stack > 0;

/** Each step of table/guide.py is known by what is on the table. @param {TableView} game */
function guideLine({ phase, actor, you, guide, drawn, stack, seq, last, says_product }) {
  const [n, nearTheEnd] = [numberOf(drawn ?? ""), stack <= NEAR_THE_END];
  if (guide) {
    const [played, own, target] = guide.cards.map(numberOf);
    const step = phase === "choose" ? "take" : phase === "challenge" ? "catch" : "capture";
    return t(`guide-${step}${says_product ? "-product" : ""}`, {
      played,
      own,
      target,
      value: guide.value,
      sum: guide.equation,
      sign: signOf(guide.operator),
    });
  }
  if (actor !== you)
    return t(
      phase === "capture"
        ? "guide-looks"
        : phase === "challenge"
          ? "guide-checks"
          : last.first.capture
            ? "guide-kept"
            : "guide-discarded",
      { n },
    );
  if (phase === "choose")
    return t(!seq ? "guide-start" : nearTheEnd ? "guide-last-draw" : "guide-draw");
  return t(phase === "challenge" ? "guide-allow" : nearTheEnd ? "guide-alone" : "guide-none", {
    n,
  });
}

/**
 * `news` is what has just happened, and `prompt` what to do.
 * @param {TableView} game
 * @returns {{news?: string, prompt: string, pointCall?: boolean}}
 */
export function promptOf(game) {
  const names = namesOf(game);
  const { actor, mover, phase, drawn, you, missed } = game;
  if (!actor) return { prompt: t("prompt-waiting-over") };
  if (game.opponent === "guide" && you)
    return {
      prompt: guideLine(game),
      pointCall:
        actor === you && !game.guide && (phase === "challenge" || game.stack > NEAR_THE_END),
    };
  const [last, bot, n] = [
    game.last[other(mover)],
    you && game.players[other(you)]?.bot,
    numberOf(drawn ?? ""),
  ];
  const caught =
    last?.how === "pointed" &&
    t("prompt-pointed", {
      finder: names[mover],
      keeper: names[other(mover)],
      sum: last.capture?.equation,
    });
  const spent = game.out_of_tries ? t("prompt-out-of-tries") : "";
  const hello =
    game.turns === 0 && phase !== "challenge" && (actor !== you || !drawn)
      ? lineOf(bot, "hello")
      : "";
  if (actor !== you) {
    // These stay through the opponent's draw, or there would be no time to read them.
    if (missed)
      return {
        prompt: t(game.says_product ? "prompt-missed-product" : "prompt-missed", {
          sum: missed.equation,
          n: numberOf(missed.cards[2]),
        }),
      };
    if (caught && you && actor === mover) return { prompt: caught };
    return {
      news: you ? spent || hello : t("prompt-watching"),
      prompt: t(`prompt-waiting-${phase}`, { who: names[actor] }),
    };
  }
  const what = !drawn
    ? t(game.discard && !caught ? "prompt-draw-or-take" : "prompt-draw")
    : t(
        phase === "capture"
          ? "prompt-capture"
          : canLetGo(game)
            ? "prompt-catch"
            : "prompt-challenge",
        { who: names[mover], n },
      );
  return {
    news: spent || hello || (caught && !drawn ? lineOf(bot, "caught") || caught : ""),
    prompt: t("prompt-to", { who: names[actor], what }),
  };
}
