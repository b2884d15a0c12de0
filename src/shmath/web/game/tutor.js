// The tutor is asked before an action is sent, so nothing is ever taken back.
import { call } from "../lib/api.js";
import { html } from "../lib/html.js";
import { Dialog } from "../lib/ui.js";
import { Facts } from "../board/facts.js";
import { text } from "../text.js";
import { useRef, useState } from "../vendor/hooks.js";
import { namesOf } from "./names.js";
import { lastChoices } from "./start.js";

const PATIENCE = 2500;

/** @param {TableView} game */
export const canTutor = (game) => Boolean(game.you) && game.opponent !== "guide" && game.opponent in text.bots;

/**
 * `approves` settles once an action may go ahead, or the player wants to think again.
 * @param {TableView} game @param {string} [token]
 */
export function useTutor(game, token) {
  const [doubt, setDoubt] = useState(/** @type {Required<AdviceView> & {drawing: boolean, settle: (play: boolean) => void} | null} */ (null));
  const [rethinks, setRethinks] = useState(0);
  const questioned = useRef("");

  /** @param {string} action @returns {Promise<boolean>} */
  async function approves(action) {
    const { id, seq } = game;
    if (!canTutor(game) || !lastChoices().tutor || questioned.current === `${seq} ${action}`) return true;
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), PATIENCE);
    const advice = await call("POST", `games/${id}/tutor`, { token, body: { seq, action }, signal: giveUp.signal }).catch(() => null);
    if (!advice?.rethink) return true;
    questioned.current = `${seq} ${action}`;
    const play = await new Promise((settle) => setDoubt({ ...advice, drawing: action === "draw", settle }));
    setDoubt(null);
    if (!play) setRethinks((n) => n + 1);
    return play;
  }

  const words = text.tutor;
  const dialog =
    doubt &&
    html`<${Dialog} kind="aside-table" title=${words.title} onClose=${() => doubt.settle(false)}>
      <p>${doubt.drawing ? words.discard : words.better} ${text.coach.cost(doubt.loss, doubt.exact)}</p>
      <${Facts} facts=${doubt.facts} mover=${game.mover} names=${namesOf(game)} />
      <div class="row">
        <button class="primary" onClick=${() => doubt.settle(false)}>${words.rethink}</button>
        <button onClick=${() => doubt.settle(true)}>${words.play}</button>
      </div>
    <//>`;
  return { approves, rethinks, dialog };
}
