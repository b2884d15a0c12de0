// One game, from the invitation to the result.
import { html } from "../../lib/html.js";
import { other, starsOf } from "../../lib/seats.js";
import { t } from "../../lib/words.js";
import { nearSeat, titleOf } from "../../parts/game/names.js";
import { GameTable } from "../../parts/game/table.js";
import { useLive } from "../../parts/hooks.js";
import { Page, Waiting } from "../../parts/ui.js";
import { Whose } from "../../parts/whose.js";
import { keepGame, keptGame } from "../../store/seats.js";
import { useEffect } from "../../vendor/hooks.js";
import { Invite, Join } from "./invite.js";

/** For the home page's list. @param {TableView} game */
function keepSummary(game) {
  const seats = [nearSeat(game), other(nearSeat(game))];
  keepGame(game.id, {
    title: game.opponent === "guide" ? undefined : titleOf(game),
    people: { players: game.players, seats: game.seats, you: game.you },
    score: seats.map((seat) => starsOf(game, seat)).join(" – "),
    over: Boolean(game.result),
  });
}

/** @param {{id: string}} props */
export function GameScreen({ id }) {
  const { token, children = [] } = keptGame(id) ?? {};
  /** @type {ReturnType<typeof useLive<TableView>>} */
  const { view: game, offline, refusal, send } = useLive(`games/${id}`, token);
  const seated = Boolean(game?.players.first && game.players.second);
  const withdrawn = Boolean(game?.result) && !seated;
  useEffect(() => {
    if (game?.you && !withdrawn) keepSummary(game);
  }, [game?.turns, game?.result, game?.you, seated]);

  if (!game || refusal) return html`<${Waiting} problem=${refusal?.message} offline=${offline} />`;
  if (withdrawn) return html`<${Waiting} problem=${t("refusal-withdrawn")} />`;
  if (!seated) {
    return html`
      <${Page} title=${t("start-friend")} offline=${offline}>
        <${token ? Invite : Join} game=${game} send=${send} />
      <//>
    `;
  }
  return html`
    <${Whose} owners=${children}>
      <${GameTable} game=${game} token=${token} offline=${offline} send=${send} />
    <//>
  `;
}
