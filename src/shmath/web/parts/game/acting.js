// What a player does at the table: acting, letting a card go, and asking for hints.
import { keepingTheResult, useHelp } from "./help.js";
import { canLetGo } from "./prompts.js";
import { useTutor } from "./tutor.js";

/**
 * `props` are for `Play`.
 * @param {TableView} game @param {Send} send @param {string} [token]
 */
export function useActing(game, send, token) {
  const { seq, you } = game;
  const tutor = useTutor(game, token);
  const help = useHelp(game);
  const me = you && game.players[you];

  async function hint() {
    if (!me?.hints) await send("PUT", "/hints", { seat: you, on: true });
    await send("POST", "/hint", { seq, step: (game.hint?.step ?? 0) + 1 });
  }

  /** @param {string} action */
  async function act(action, at = seq) {
    if (!(await tutor.approves(action, at))) return;
    try {
      await send("POST", "/actions", { seq: at, action });
    } catch (error) {
      throw await keepingTheResult(error, game, token);
    }
  }

  /** @param {string} [action] */
  async function letGo(action) {
    await send("POST", "/actions", { seq, action: "allow" });
    if (action) await act(action, seq + 1);
  }

  const props = {
    ...tutor.doubt,
    moment: `${seq} ${tutor.rethinks}`,
    nextMoment: `${seq + 1} ${tutor.rethinks}`,
    canAct: Boolean(you) && game.actor === you && !tutor.doubt,
    settle: game.seats.length === 2 && game.phase === "challenge",
    hint: game.hint,
    help: tutor.doubt ? undefined : help,
    onHint: you && (me?.hints || game.opponent !== "class") && hint,
    onAction: act,
    onLetGo: canLetGo(game) ? letGo : undefined,
  };
  return { act, props };
}
