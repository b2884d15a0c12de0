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
  familyAndGuests,
  idsAsRival,
  isChild,
  isChildsId,
  marginsBetween,
  personOf,
  sitDown,
  sitterOf,
} from "../../parts/game/people.js";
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
import { useMemo, useState } from "../../vendor/hooks.js";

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
 * A grown-up has no diary, but the host's may be on this device.
 * @param {Person} person @param {PlayerView} host
 */
async function readFor(person, { rival, rules }) {
  const hosts = familyAndGuests().find((each) => idsAsRival(each).includes(rival));
  const diary = await diaryAt(person);
  const other = { ids: [rival], diary: hosts && (await diaryAt({ ...hosts, rules })) };
  return { diary, margins: marginsBetween({ ids: idsAsRival(person), diary }, other) };
}

/** @param {{game: TableView}} props */
export function Join({ game }) {
  const errand = useErrand();
  const hostsSeat = game.players.first ? "first" : "second";
  const host = /** @type {PlayerView} */ (game.players[hostsSeat]);
  const ownSums = game.head_start_from !== "nowhere";
  // Nothing is known of whoever has made no profile, so she starts on her friend's sums.
  const [person, setPerson] = useState(() => {
    const here = personOf(playing());
    return isChild(here) ? here : { ...here, rules: host.rules };
  });
  const reading = useMemo(() => readFor(person, host), [JSON.stringify(person)]);
  const workedOut = useWorkedOut(useAnswer(() => reading, [reading]).answer?.margins);
  const [changed, setChanged] = useState(/** @type {number | null} */ (null));
  const grownUps = !isChild(person) && !isChildsId(host.rival);
  const usual = game.head_start_from === "margins" && grownUps ? 0 : null;
  const hosts = game.head_start_from === "choice" && leadOf(game.head_start, other(hostsSeat));
  const head_start = changed ?? usual;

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
