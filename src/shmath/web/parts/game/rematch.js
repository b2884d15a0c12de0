// Playing again: the best of three, the offer, and going to the next game.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { randomKey } from "../../lib/ids.js";
import { SEATS, leadOf, other } from "../../lib/seats.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { keepGame, keptGame } from "../../store/seats.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { useErrand } from "../hooks.js";
import { Problem } from "../ui.js";
import { HeadStart } from "./head-start.js";
import { namesOf, nearSeat, sideOf } from "./names.js";
import { takeRematch } from "./seat.js";

const Channel = globalThis.window?.BroadcastChannel; // from Safari 15.4

/** Games whose offer she took back by going to another screen. The store hears of it later. */
const givenUp = new Set();

/**
 * An offer lasts only while its maker is here, or the game would start without her. She is here
 * while any of her tabs shows this result, so the tabs tell each other when they come and go.
 * @param {string} id @param {string | undefined} token @param {() => boolean} isOpen
 */
function useWithdrawing(id, token, isOpen) {
  const latest = useRef(isOpen);
  latest.current = isOpen;
  useLayoutEffect(() => {
    const channel = Channel && new Channel(`shmath result ${id}`);
    const me = randomKey();
    const others = new Set();

    /** @param {"came" | "here" | "went"} news */
    const tell = (news) => channel?.postMessage({ tab: me, news });
    const come = () => tell("came");
    function leave() {
      tell("went");
      const withdraws = latest.current() && !others.size;
      others.clear();
      if (!withdraws) return;
      return call("DELETE", `games/${id}/rematch`, { token, keepalive: true }).catch(() => null);
    }

    channel?.addEventListener("message", ({ data: { tab, news } }) => {
      if (news === "went") others.delete(tab);
      else others.add(tab);
      if (news === "came") tell("here");
    });
    come();
    addEventListener("pageshow", come);
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pageshow", come);
      removeEventListener("pagehide", leave);
      const withdrawal = leave();
      if (withdrawal) givenUp.add(id);
      withdrawal?.then((now) => {
        if (now && !now.rematch && givenUp.has(id)) keepGame(id, { offered: false });
      });
      channel?.close();
    };
  }, []);
}

/** @param {{game: TableView}} props */
function Series({ game }) {
  const { series, winner } = /** @type {ResultView} */ (game.result);
  const names = namesOf(game);
  const tally = [nearSeat(game), other(nearSeat(game))].map((seat) =>
    t("result-won", { who: names[seat], n: game.tally[SEATS.indexOf(seat)] }),
  );
  if (game.tally[2]) tally.push(t("result-ties", { n: game.tally[2] }));
  const several = game.tally.reduce((a, b) => a + b) > 1;
  return html`
    <p class="tally">
      ${series && t(`result-series-${series}`, { who: winner && names[winner] })}${" "}
      ${several && html`<small>${tally.join(" · ")}</small>`}
    </p>
  `;
}

/** @param {{game: TableView, token?: string, send: Send}} props */
export function Rematch({ game, token, send }) {
  const { id, rematch, you, offers } = game;
  const errand = useErrand();
  const offeredHere = useRef(false);
  const offered = Boolean(you && offers.includes(you));
  // The game counts a head start from its creator's side.
  const creator = SEATS[sideOf(game, "first")];
  const terms = leadOf(/** @type {ResultView} */ (game.result).next_head_start, creator);
  const [changed, setChanged] = useState(/** @type {number | null} */ (null));
  const stars = changed ?? terms;
  useEffect(() => setChanged(null), [terms]);
  // Where tabs cannot tell each other, the offer is the tab's that made it.
  const mayWithdraw = () => Boolean(Channel) || offeredHere.current;
  useWithdrawing(id, token, () => offered && !rematch && mayWithdraw());
  // Go at once, unless this is a look back at a game whose rematch was already opened.
  useEffect(() => {
    if (rematch && you && !keptGame(rematch)) follow();
  }, [rematch]);
  // A page that goes cannot tell a reload from a goodbye, so one that comes back offers again.
  useEffect(() => {
    const { offered: stands, terms: hers = terms } = keptGame(id) ?? {};
    if (!stands || givenUp.has(id) || !you || offered || rematch) return;
    if (offers.length && hers !== terms)
      keepGame(id, { offered: false }); // her friend asks for others
    else offer(hers);
  }, [offered]);

  async function follow() {
    if (rematch && token) await takeRematch(id, rematch, token);
    go(`game/${rematch}`);
  }
  /** @param {number} head_start */
  const offer = (head_start) =>
    errand.run(async () => {
      offeredHere.current = true;
      givenUp.delete(id);
      if (game.opponent === "friend") await keepGame(id, { offered: true, terms: head_start });
      await send("POST", "/rematch", { head_start });
    });

  if (rematch) return html`<button class="primary" onClick=${follow}>${t("result-next")}</button>`;
  if (!you || !game.players[other(you)]) return null;
  const names = namesOf(game);
  const partner = names[other(you)] ?? "";
  const waits = offered && stars === terms;
  return html`
    <${Series} game=${game} />
    <p role="status">
      ${offers.length > 0 && t(offered ? "result-waiting" : "result-offered", { who: partner })}
    </p>
    ${
      game.head_start_from !== "nowhere" &&
      html`<${HeadStart}
        stars=${stars}
        names=${[names[creator], names[other(creator)]]}
        onChange=${setChanged}
      />`
    }
    <button class="primary" aria-disabled=${waits} onClick=${waits ? null : () => offer(stars)}>
      <${Icon} name="play" />
      ${t("result-rematch")}
    </button>
    <${Problem} message=${errand.problem} />
  `;
}
