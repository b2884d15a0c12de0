// The tutor is asked before an action is sent, so nothing is ever taken back.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { playing } from "../../store/children.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { moveOf } from "../board/wording.js";
import { isOutdated } from "../drawn-early.js";
import { Reasons, chance } from "../reasons.js";
import { focus } from "../ui.js";
import { namesOf } from "./names.js";

const PATIENCE = 2500;

/** @param {TableView} game */
export const canTutor = (game) =>
  Boolean(game.you) &&
  !game.head_start?.some(Boolean) &&
  !["guide", "local", "friend", "class"].includes(game.opponent);

/** @typedef {Required<AdviceView> & {action: string, settle: (play: boolean) => void}} Doubt */

/**
 * Null if the tutor is slow or away: the game goes on without it.
 * @param {TableView} game
 * @param {string | undefined} token
 * @param {{seq: number, action: string}} body
 */
function adviceOn(game, token, body) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE);
  const request = { token, body, signal: giveUp.signal };
  return call("POST", `games/${game.id}/tutor`, request).catch(() => null);
}

/** @param {{game: TableView, doubt: Doubt}} props */
const Advice = ({ game, doubt }) => html`
  <div class="notice tutor">
    <b class="questioned">${moveOf(doubt.action, game)}</b>
    <${Reasons} reasons=${doubt.facts.slice(0, 2)} mover=${game.mover} names=${namesOf(game)} />
    <small>${t("coach-cost", { loss: chance(doubt.loss, doubt.exact) })}</small>
    <div class="row">
      <button class="primary" ref=${focus} onClick=${() => doubt.settle(false)}>
        ${t("tutor-rethink")}
      </button>
      <button onClick=${() => doubt.settle(true)}>${t("tutor-play")}</button>
    </div>
  </div>
`;

/**
 * `approves` settles once an action may go ahead, or the player wants to think again.
 * @param {TableView} game @param {string} [token]
 */
export function useTutor(game, token) {
  const [doubt, setDoubt] = useState(/** @type {Doubt | null} */ (null));
  const [rethinks, setRethinks] = useState(0);
  const questioned = useRef("");

  /** @param {string} action @param {number} seq @returns {Promise<boolean>} */
  async function approves(action, seq) {
    const move = `${seq} ${action}`;
    const isOn = canTutor(game) && playing().tutor;
    if (!isOn || action.endsWith("?") || questioned.current === move) return true;
    if (await isOutdated(game)) return false; // first, so that Python's start uses up no patience
    const advice = await adviceOn(game, token, { seq, action });
    if (!advice?.rethink) return true;
    questioned.current = move;
    const play = await new Promise((settle) => setDoubt({ ...advice, action, settle }));
    setDoubt(null);
    if (!play) setRethinks((n) => n + 1);
    return play;
  }

  // It takes the buttons' place, so that the cards that it talks about stay in sight.
  const shown = doubt && {
    news: t("tutor-title"),
    picked: doubt.action.match(/(10|[2-9AJQK])[cdhs]/g) ?? [],
    prompt: t(doubt.action === "draw" ? "tutor-discard" : "tutor-better"),
    instead: html`<${Advice} game=${game} doubt=${doubt} />`,
  };
  return { approves, rethinks, doubt: shown };
}
