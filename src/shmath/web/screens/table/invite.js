// Before a friend sits down: the link on one device, and the Join button on the other.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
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
import { Field, Problem, submitted } from "../../parts/ui.js";
import { playing } from "../../store/children.js";
import { recall, remember } from "../../store/kept.js";
import { forgetGame, takeSeat } from "../../store/seats.js";
import { useState } from "../../vendor/hooks.js";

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

/** @param {{game: TableView}} props */
export function Join({ game }) {
  const [name, setName] = useState(playing().name);
  const errand = useErrand();
  const host = game.players.first ?? game.players.second;
  async function join() {
    const key = recall("key", randomKey());
    remember("key", key);
    const { token } = await insist("POST", `games/${game.id}/join`, { body: { name, key } });
    await takeSeat(game.id, { token, children: [playing().id] });
  }
  return html`
    <form class="panel centred" onSubmit=${submitted(() => errand.run(join))}>
      ${
        site.local_url &&
        html`
          <p class="notice">
            ${t("invite-own")}
            <a class="button" href="${site.local_url}/#/game/${game.id}">${t("invite-back")}</a>
          </p>
        `
      }
      <h2>${host?.name ? t("invite-asks", { who: host.name }) : t("invite-someone")}</h2>
      <p class="offer">
        <${RulesPicture} rules=${game.rules} />
        <b>${t("invite-game", { rules: t(`set-${game.rules}`) })}</b>
      </p>
      <p>${t(`rules-${game.rules}`)}</p>
      ${host?.tries && html`<p>${t("setup-tries")}</p>`}
      <${Field} label=${t("setup-name")} value=${name} onChange=${setName} />
      <button class="primary">${t("invite-join")}</button>
      <${Problem} message=${errand.problem} />
      <a href="#/rules">${t("start-rules")}</a>
    </form>
  `;
}
