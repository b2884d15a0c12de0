// One game, from the invitation to the result.
import { useLive } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { keepGame, keptGame } from "../lib/memory.js";
import { sound } from "../lib/sound.js";
import { Page, Waiting } from "../lib/ui.js";
import { learnFromGame } from "../practice/progress.js";
import { numberOf } from "../board/cards.js";
import { Play, partsOf } from "../board/play.js";
import { other, starsOf } from "../board/seats.js";
import { text } from "../text.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { Invite, Join } from "./invite.js";
import { Tools } from "./menu.js";
import { namesOf, nearSeat } from "./names.js";
import { Result } from "./result.js";
import { useTutor } from "./tutor.js";

const LAST_LOOK = 1600; // at the final capture, before the result covers it

/** @param {{id: string}} props */
export function GameScreen({ id }) {
  const [token, setToken] = useState(keptGame(id)?.token);
  /** @type {ReturnType<typeof useLive<TableView>>} */
  const { view: game, offline, refusal, send } = useLive(`games/${id}`, token);
  useEffect(() => {
    if (game?.you && game.opponent !== "guide") keepSummary(game);
  }, [game]);
  useEffect(() => {
    const joinedInAnotherTab = () => setToken(keptGame(id)?.token);
    addEventListener("storage", joinedInAnotherTab);
    return () => removeEventListener("storage", joinedInAnotherTab);
  }, []);

  if (!game || refusal) return html`<${Waiting} problem=${refusal?.message} offline=${offline} />`;
  if (!game.result && !(game.players.first && game.players.second)) {
    return html`<${Page} title=${text.start.friend} offline=${offline}>
      <${token ? Invite : Join} game=${game} onJoined=${setToken} />
    <//>`;
  }
  return html`<${GameTable} game=${game} token=${token} offline=${offline} send=${send} />`;
}

/** For the home page's list. @param {TableView} game */
function keepSummary(game) {
  const seats = [nearSeat(game), other(nearSeat(game))];
  keepGame(game.id, {
    title: titleOf(game),
    score: seats.map((seat) => starsOf(game, seat)).join(" – "),
    over: Boolean(game.result),
  });
}

/** @param {TableView} game */
function titleOf(game) {
  const [names, near] = [namesOf(game), nearSeat(game)];
  return game.opponent === "guide" ? text.start.learn : text.versus(names[near] ?? text.you, names[other(near)] ?? "");
}

/** @param {TableView} game */
function promptOf(game) {
  const names = namesOf(game);
  const { actor, mover, phase, drawn } = game;
  if (!actor) return text.prompt.waiting.over("");
  if (game.opponent === "guide" && game.you) return text.guide[game.seq];
  const last = game.last[other(mover)];
  const caught = last?.how === "pointed" && text.prompt.pointed(names[mover], names[other(mover)], last.capture?.equation ?? "");
  if (actor !== game.you) {
    // It stays through the opponent's draw, or there would be no time to read it.
    if (caught && game.you && actor === mover) return caught;
    return `${text.prompt.waiting[phase](names[actor] ?? "")} ${game.you ? "" : text.prompt.watching}`;
  }
  if (caught && !drawn) return `${caught} ${text.prompt.to(names[actor], text.prompt.draw)}`;
  const what = !drawn
    ? text.prompt[game.discard ? "drawOrTake" : "draw"]
    : phase === "capture"
      ? text.prompt.capture(numberOf(drawn))
      : text.prompt.challenge(names[mover] ?? "", numberOf(drawn));
  return text.prompt.to(names[actor], what);
}

/** @param {TableView} game */
function useSounds(game) {
  const before = useRef(game);
  useEffect(() => {
    const capture = game.last[other(game.mover)]?.capture;
    if (game.seq === before.current.seq) return;
    if (game.result) sound("end");
    else if (game.turns > before.current.turns) sound(capture ? (capture.stars ? "stars" : "capture") : "discard");
    else if (game.phase === "capture") sound("draw");
    before.current = game;
  }, [game.seq]);
}

/** @param {{game: TableView, token?: string, offline: boolean, send: Send, instead?: Children, children?: Children}} props `children` go on the result */
export function GameTable(props) {
  const { game, offline, send } = props;
  const { seq, you, guide } = game;
  const [ended, setEnded] = useState(Boolean(game.result));
  const tutor = useTutor(game, props.token);
  useSounds(game);
  useEffect(() => {
    if (!game.result) return;
    if (game.seats.length === 1 && game.opponent !== "guide") learnFromGame(game.id, game.result.facts);
    const timer = setTimeout(() => setEnded(true), game.result.resigned ? 0 : LAST_LOOK);
    return () => clearTimeout(timer);
  }, [Boolean(game.result)]);

  if (ended) return html`<${Page} title=${titleOf(game)} offline=${offline}><${Result} ...${props} /><//>`;

  const hintsOn = you && game.players[you]?.hints;
  const inClass = game.opponent === "class";
  const onHint = () =>
    hintsOn
      ? send("POST", "/hint", { seq, step: (game.hint?.step ?? 0) + 1 })
      : send("PUT", "/hints", { seat: you, on: true });

  return html`<${Page} kind="playing" title=${titleOf(game)} offline=${offline} tools=${html`<${Tools} game=${game} send=${send} />`}>
    <${Play}
      position=${game}
      near=${nearSeat(game)}
      names=${namesOf(game)}
      players=${game.players}
      showPresence=${game.opponent === "friend" || inClass}
      instead=${props.instead}
      moment=${`${seq} ${tutor.rethinks}`}
      canAct=${Boolean(you) && game.actor === you}
      prompt=${promptOf(game)}
      keepPrompt=${game.opponent === "guide"}
      show=${partsOf(guide)}
      settle=${game.seats.length === 2 && game.phase === "challenge"}
      hint=${game.hint}
      hintLabel=${hintsOn ? undefined : text.controls.hintsOn}
      onHint=${you && (hintsOn || !inClass) && onHint}
      onAction=${async (/** @type {string} */ action) => (await tutor.approves(action)) && send("POST", "/actions", { seq, action })}
    >
      <p class="aside">${text.rules.goal} ${text.rules.values}</p>
    <//>
    ${tutor.dialog}
  <//>`;
}
