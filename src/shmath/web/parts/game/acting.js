// What a player does at the table: acting, letting a card go, and asking for hints.
import { keepingTheResult, useHelp } from "./help.js";
import { canLetGo } from "./prompts.js";
import { useTutor } from "./tutor.js";

/**
 * `props` are for `Play`.
 * @param {TableView} game
 * @param {Send} send
 * @param {string} [token]
 */
export function useActing(game, send, token) {
  const { seq, you } = game;
  const tutor = useTutor(game, token);
  const help = useHelp(game);
  const me = you && game.players[you];
  const lettingGo = canLetGo(game);

  const allow = () => send("POST", "/actions", { seq, action: "allow" });

  /** With nothing to catch, a hint is about her own turn. @param {boolean} taking */
  async function hint(taking) {
    if (!(lettingGo && taking && me?.hints)) {
      const now = await send("POST", "/hint", { seq, step: (game.hint?.step ?? 0) + 1 });
      if (!lettingGo || now?.hint?.exists !== false) return;
    }
    await allow();
    await send("POST", "/hint", { seq: seq + 1, step: 1 });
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

  /** @param {string} action */
  async function letGo(action) {
    await allow();
    await act(action, seq + 1);
  }

  const props = {
    ...tutor.doubt,
    moment: `${seq} ${tutor.rethinks}`,
    nextMoment: `${seq + 1} ${tutor.rethinks}`,
    canAct: Boolean(you) && game.actor === you && !tutor.doubt,
    hint: lettingGo && !game.hint?.exists ? null : game.hint,
    help: tutor.doubt ? undefined : help,
    offersHint: Boolean(me?.hints),
    onHint: hint,
    onAction: act,
    onLetGo: lettingGo ? letGo : undefined,
  };
  return { act, props };
}
