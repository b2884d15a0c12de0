// Before a friend sits down: the link on one device, and the Join button on the other.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { leadOf, other } from "../../lib/seats.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { HeadStart, useWorkedOut } from "../../parts/game/head-start.js";
import {
  areSame,
  diaryAt,
  idsAsRival,
  isChild,
  isChildsId,
  lastPartner,
  marginsOf,
  personOf,
  sitDown,
  sitterOf,
} from "../../parts/game/people.js";
import { childrenOf } from "../../parts/game/seat.js";
import { OwnSums, Sitter } from "../../parts/game/sitter.js";
import { seatFor } from "../../parts/game/start.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { RulesPicture } from "../../parts/rule-sets.js";
import {
  AddressChoice,
  CopyLink,
  LoopbackNotice,
  Qr,
  linkTo,
  sharedOrigin,
} from "../../parts/share.js";
import { site } from "../../parts/site.js";
import { Problem } from "../../parts/ui.js";
import { playing } from "../../store/children.js";
import { recall, remember } from "../../store/kept.js";
import { forgetGame, takeSeat } from "../../store/seats.js";
import { useEffect, useMemo, useState } from "../../vendor/hooks.js";

/** @param {{game: TableView, send: Send}} props */
export function Invite({ game, send }) {
  const errand = useErrand();
  async function withdraw() {
    await send("POST", "/actions", { seq: 0, action: "resign" });
    await forgetGame(game.id);
    go("", true);
  }

  const origin = sharedOrigin();
  const link = linkTo(`game/${game.id}`);
  return html`
    <section class="panel centred">
      <h2>${t("invite-title")}</h2>
      ${
        origin
          ? html`
              <p>${t("invite-how")}</p>
              <${Qr} link=${link} />
            `
          : html`<${LoopbackNotice} />`
      }
      <${CopyLink} link=${link} />
      <${AddressChoice} />
      <p role="status">${t("invite-waiting")}</p>
      <button onClick=${() => errand.run(withdraw)}>${t("invite-withdraw")}</button>
      <${Problem} message=${errand.problem} />
    </section>
  `;
}

/** @typedef {import("../../parts/game/people.js").Person} Person */

/**
 * Her games with that player, if she has a diary.
 * @param {Person} person @param {PlayerView} player
 */
async function readFor(person, { rival }) {
  const diary = await diaryAt(person);
  return { diary, margins: marginsOf(diary, [rival]) };
}

/**
 * A grown-up who joins may have no diary, so the host brings their games too.
 * @param {TableView | null} game @param {Send} send
 */
export function useHostsMargins(game, send) {
  const you = game?.you;
  const guest = you && game.players[other(you)];
  const early = guest?.side === 1 && game?.opponent === "friend" && game.turns < 2;
  useEffect(() => {
    const child = early && you && childrenOf(game)[you];
    if (!child || game.head_start_from !== "margins" || game.tally.some(Boolean)) return;
    readFor({ ...personOf(child), rules: game.players[you]?.rules }, guest)
      .then(({ margins }) => margins.length && send("PUT", "/margins", { margins }))
      .catch(() => {}); // they then play level
  }, [early]);
}

/**
 * Nothing is known of whoever has made no profile, so she starts on her friend's sums.
 * @param {PlayerView} host @returns {Person}
 */
function likelyGuest(host) {
  const here = personOf(playing());
  if (!isChild(here)) return { ...here, rules: host.rules };
  return idsAsRival(here).includes(host.rival) ? lastPartner() : here;
}

/** @param {{game: TableView}} props */
export function Join({ game }) {
  const errand = useErrand();
  const hostsSeat = game.players.first ? "first" : "second";
  const host = /** @type {PlayerView} */ (game.players[hostsSeat]);
  const ownSums = game.head_start_from !== "nowhere";
  const [person, setPerson] = useState(() => likelyGuest(host));
  const reading = useMemo(() => readFor(person, host), [person.child, person.rules]);
  const known = useAnswer(() => reading, [reading]).answer?.margins;
  const workedOut = useWorkedOut(known);
  const [changed, setChanged] = useState(/** @type {number | null} */ (null));
  const grownUps = !isChild(person) && !isChildsId(host.rival);
  const usual = game.head_start_from === "margins" && grownUps ? 0 : null;
  const hosts = game.head_start_from === "choice" && leadOf(game.head_start, other(hostsSeat));
  const head_start = changed ?? usual;
  const unknown = head_start === null && hosts === false && !known?.length;

  /** @param {Person} next */
  function pick(next) {
    if (!areSame(next, person)) setChanged(null);
    setPerson(next);
  }
  const setRules = (/** @type {Rules} */ rules) => setPerson({ ...person, rules });

  async function join() {
    const key = recall("key", randomKey());
    remember("key", key);
    const { diary, margins } = await reading;
    const sitter = sitterOf(person, { byLink: true, ownSums, diary });
    const body = { ...sitter, key, head_start, margins };
    const { token } = await insist("POST", `games/${game.id}/join`, { body });
    sitDown([person]);
    await takeSeat(game.id, { token, ...seatFor([person], sitter.rules ?? host.rules) });
  }
  return html`
    <section class="panel joining">
      ${
        site.local_url &&
        html`
          <p class="notice">
            ${t("invite-own")}
            <a class="button" href="${site.local_url}/#/game/${game.id}">${t("invite-back")}</a>
          </p>
        `
      }
      <h2>${host.name ? t("invite-asks", { who: host.name }) : t("invite-someone")}</h2>
      ${!ownSums && html`<${SameSums} rules=${host.rules} />`}
      ${host.tries && html`<p>${t("setup-tries")}</p>`}
      <${Sitter}
        title=${t("profile-who")}
        nameLabel=${t("setup-name")}
        person=${person}
        onChange=${pick}
      >
        ${ownSums && html`<${OwnSums} person=${person} onChange=${setRules} />`}
      <//>
      ${
        ownSums &&
        html`<${HeadStart}
          stars=${head_start ?? (hosts === false ? workedOut : hosts)}
          instead=${unknown && t("head-start-later")}
          names=${[null, host.name || t("friend")]}
          onChange=${setChanged}
        />`
      }
      <button class="primary large" onClick=${() => errand.run(join)}>${t("invite-join")}</button>
      <${Problem} message=${errand.problem} />
      <a href="#/rules">${t("start-rules")}</a>
    </section>
  `;
}

/** @param {{rules: Rules}} props */
const SameSums = ({ rules }) => html`
  <p class="offer">
    <${RulesPicture} rules=${rules} />
    <b>${t("invite-game", { rules: t(`set-${rules}`) })}</b>
  </p>
  <p>${t(`rules-${rules}`)}</p>
`;
