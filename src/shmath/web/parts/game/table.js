// A game in play, and then its result.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { other } from "../../lib/seats.js";
import { t } from "../../lib/words.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Play, partsOf } from "../board/play.js";
import { noteGame } from "../diary.js";
import { useErrand } from "../hooks.js";
import { sound } from "../sound.js";
import { Page, Problem, focus } from "../ui.js";
import { useActing } from "./acting.js";
import { Focus } from "./focus.js";
import { useHerWays } from "./her-ways.js";
import { useLine, useSpokenAside } from "./lines.js";
import { Tools } from "./menu.js";
import { namesOf, nearSeat, titleOf } from "./names.js";
import { haveOwnSums, promptOf } from "./prompts.js";
import { Result } from "./result.js";
import { childrenOf } from "./seat.js";
import { useAllowing, useHurry, useLastLook } from "./waits.js";

/** @param {TableView} game */
function useSounds(game) {
  const before = useRef(game);
  useEffect(() => {
    const last = game.last[other(game.mover)];
    if (game.seq === before.current.seq) return;
    const caught = last?.how === "pointed" && game.seats.includes(game.mover);
    if (game.turns > before.current.turns)
      sound(
        caught ? "caught" : !last.capture ? "discard" : last.capture.stars ? "stars" : "capture",
      );
    else if (game.drawn !== before.current.drawn && game.drawn) sound("draw");
    before.current = game;
  }, [game.seq]);
}

/**
 * @param {{game: TableView, token?: string, offline: boolean, send: Send, instead?: Children,
 *   children?: Children}} props `children` go on the result
 */
export function GameTable(props) {
  const { offline, send } = props;
  const game = useAllowing(props.game, send);
  const { you, guide } = game;
  const [wasOver] = useState(Boolean(game.result));
  const ended = useLastLook(game);
  const line = useLine(game);
  const acting = useActing(game, send, props.token);
  const errand = useErrand();
  useHurry(game, send);
  useSpokenAside(line, game);
  useSounds(game);
  useEffect(() => noteGame(game), [game.turns, Boolean(game.result), game.you]);
  useHerWays(game);
  const title = game.opponent === "guide" ? t("start-learn") : titleOf(game);

  if (ended)
    return html`
      <${Page} title=${title} offline=${offline}
        ><${Result} ...${props} line=${line} fresh=${!wasOver}
      /><//>
    `;

  const me = you && game.players[you];
  const canAct = Boolean(you) && game.actor === you;
  const next =
    you &&
    game.actor &&
    game.players[game.actor]?.waits &&
    html`
      <div class="instead">
        <button class="primary" ref=${focus} onClick=${() => errand.run(() => acting.act("next"))}>
          ${t("controls-next")}
          <${Icon} name="next" />
        </button>
        <${Problem} message=${errand.problem} />
      </div>
    `;

  return html`
    <${Page}
      kind="playing"
      title=${title}
      offline=${offline}
      tools=${html`<${Tools} game=${game} send=${send} />`}
    >
      <${Play}
        ...${promptOf(game)}
        ...${acting.props}
        position=${game}
        near=${nearSeat(game)}
        names=${namesOf(game)}
        players=${game.players}
        shared=${game.seats.length > 1}
        ownSums=${haveOwnSums(game)}
        pictures=${childrenOf(game)}
        mood=${game.reaction?.mood}
        line=${line}
        ending=${Boolean(game.ending)}
        points=${game.points}
        products=${game.products}
        showPresence=${game.opponent === "friend" || game.opponent === "class"}
        instead=${acting.props.instead || next || props.instead}
        keepPrompt=${game.opponent === "guide"}
        show=${partsOf(guide ?? (canAct ? null : game.missed))}
        tries=${me?.tries && { of: me.tries, left: game.tries_left ?? me.tries }}
        banner=${game.practice && html`<${Focus} game=${game} />`}
        shining=${game.focus.flatMap((each) => each.cards)}
      >
        <p class="aside">${t("rules-goal")} ${t(`rules-${game.rules}`)}</p>
      <//>
    <//>
  `;
}
