// One game, from the invitation to the result.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { keepSummary } from "../../parts/game/seat.js";
import { GameTable } from "../../parts/game/table.js";
import { useTable } from "../../parts/drawn-early.js";
import { Hers, Page, Waiting } from "../../parts/ui.js";
import { Whose } from "../../parts/whose.js";
import { keptGame } from "../../store/seats.js";
import { useEffect } from "../../vendor/hooks.js";
import { Invite, Join, useHostsMargins } from "./invite.js";

/** @param {{id: string}} props */
export function GameScreen({ id }) {
  const { token, children = [] } = keptGame(id) ?? {};
  const { game, live, jumped, offline, refusal, send } = useTable(id, token);
  const seated = Boolean(game?.players.first && game.players.second);
  const withdrawn = Boolean(game?.result) && !seated;
  useHostsMargins(live, send);
  useEffect(() => {
    if (live?.you && !withdrawn) keepSummary(live);
  }, [live?.turns, live?.result, live?.you, seated]);

  if (!game || refusal) return html`<${Waiting} problem=${refusal?.message} offline=${offline} />`;
  if (withdrawn) return html`<${Waiting} problem=${t("refusal-withdrawn")} />`;
  if (!seated) {
    return html`
      <${Page} title=${t("start-friend")} offline=${offline}>
        <${token ? Invite : Join} game=${game} send=${send} />
      <//>
    `;
  }
  // One child's face stands in the bar only while the game is hers alone.
  return html`
    <${Whose} owners=${children}>
      <${Hers.Provider} value=${game.seats.length < 2 && children[0] !== ""}>
        <${GameTable}
          key=${String(jumped)}
          game=${game}
          token=${token}
          offline=${offline}
          send=${send}
        />
      <//>
    <//>
  `;
}
