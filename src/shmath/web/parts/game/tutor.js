// The tutor is asked before an action is sent, so nothing is ever taken back.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { playing } from "../../store/profiles.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { Reasons, chance } from "../reasons.js";
import { focus } from "../ui.js";
import { namesOf } from "./names.js";

const PATIENCE = 2500;

/** @param {TableView} game */
export const canTutor = (game) =>
  Boolean(game.you) && !["guide", "local", "friend", "class"].includes(game.opponent);

/**
 * `approves` settles once an action may go ahead, or the player wants to think again.
 * @param {TableView} game @param {string} [token]
 */
export function useTutor(game, token) {
  const [doubt, setDoubt] = useState(
    /** @type {Required<AdviceView> & {drawing: boolean, settle: (play: boolean) => void} | null} */ (
      null
    ),
  );
  const [rethinks, setRethinks] = useState(0);
  const questioned = useRef("");

  /** @param {string} action @param {number} seq @returns {Promise<boolean>} */
  async function approves(action, seq) {
    if (
      !canTutor(game) ||
      action.endsWith("?") ||
      !playing().tutor ||
      questioned.current === `${seq} ${action}`
    )
      return true;
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), PATIENCE);
    const advice = await call("POST", `games/${game.id}/tutor`, {
      token,
      body: { seq, action },
      signal: giveUp.signal,
    }).catch(() => null);
    if (!advice?.rethink) return true;
    questioned.current = `${seq} ${action}`;
    const play = await new Promise((settle) =>
      setDoubt({ ...advice, drawing: action === "draw", settle }),
    );
    setDoubt(null);
    if (!play) setRethinks((n) => n + 1);
    return play;
  }

  // It takes the buttons' place, so that the cards that it talks about stay in sight.
  const shown = doubt && {
    news: t("tutor-title"),
    prompt: t(doubt.drawing ? "tutor-discard" : "tutor-better"),
    instead: html`
      <div class="notice tutor">
        <${Reasons} reasons=${doubt.facts.slice(0, 2)} mover=${game.mover} names=${namesOf(game)} />
        <small>${t("coach-cost", { loss: chance(doubt.loss, doubt.exact) })}</small>
        <div class="row">
          <button class="primary" ref=${focus} onClick=${() => doubt.settle(false)}>
            ${t("tutor-rethink")}
          </button>
          <button onClick=${() => doubt.settle(true)}>${t("tutor-play")}</button>
        </div>
      </div>
    `,
  };
  return { approves, rethinks, doubt: shown };
}
