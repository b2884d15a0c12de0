// "Use on another device": one link for the family, and a card for each child.
import { html } from "../../lib/html.js";
import { familyPath } from "../../lib/links.js";
import { Refusal } from "../../lib/refusal.js";
import { useStep } from "../../lib/steps.js";
import { listOf, t } from "../../lib/words.js";
import { About, Saved, isCutOff } from "../../parts/family/notices.js";
import { keepOnServer, keysOf, replaceKeys } from "../../parts/family/sync.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Picture, nameOf } from "../../parts/picture.js";
import {
  AddressChoice,
  CopyLink,
  LoopbackNotice,
  Qr,
  linkTo,
  sharedOrigin,
} from "../../parts/share.js";
import { hasServer } from "../../parts/site.js";
import { Dialog, Page, PrintButton, Problem, Waiting } from "../../parts/ui.js";
import { profiles } from "../../store/children.js";
import { useState } from "../../vendor/hooks.js";

/** @typedef {import("../../store/children.js").Profile} Profile */
/** @typedef {{child: Profile, key: string}} Linked */

/** @param {{linked: Linked[], onBack: () => void}} props */
const Cards = ({ linked, onBack }) => html`
  <${Page} kind="wide" title=${t("family-cards")}>
    <div class="row wrap screen-only">
      <button onClick=${onBack}>${t("family-back")}</button>
      <${PrintButton} />
    </div>
    ${!sharedOrigin() && html`<div class="screen-only"><${LoopbackNotice} /></div>`}
    <ul class="pupil-cards family-cards">
      ${linked.map(
        ({ child, key }) => html`
          <li>
            <${Qr} link=${linkTo(familyPath([key]))} />
            <div>
              <h2><${Picture} child=${child} /> <bdi translate=${false}>${nameOf(child)}</bdi></h2>
              <small>${t("family-card-how")}</small>
            </div>
          </li>
        `,
      )}
    </ul>
  <//>
`;

/** @param {{linked: Linked[], isNew: boolean, onCards: () => void, onCancel: () => void}} props */
function Link({ linked, isNew, onCards, onCancel }) {
  const link = linkTo(familyPath(linked.map(({ key }) => key)));
  const names = listOf(linked.map(({ child }) => nameOf(child)));
  return html`
    <section class="panel centred family-link">
      ${isNew && html`<p class="notice" role="status">${t("family-replaced")}</p>`}
      ${
        sharedOrigin()
          ? html`<p>${t("family-how")}</p>
              <${Qr} link=${link} />`
          : html`<${LoopbackNotice} />`
      }
      <b>${t("family-brings", { names })}</b>
      <${CopyLink} link=${link} label=${t("family-open-title")} />
      <${AddressChoice} />
      <button onClick=${onCards}>${t("family-cards")}</button>
    </section>
    <section class="panel">
      <p>${t("family-private")}</p>
      <button class="danger" onClick=${onCancel}>${t("family-replace")}</button>
    </section>
  `;
}

/** @param {{child: Profile}} props */
function LeftOut({ child }) {
  const errand = useErrand();
  const keep = () => errand.run(() => keepOnServer(child.id));
  return html`
    <${About} child=${child}>
      <${Saved} child=${child} />
      ${child.keep !== "server" && html`<button onClick=${keep}>${t("family-keep")}</button>`}
      <${Problem} message=${errand.problem} />
    <//>
  `;
}

/** None if the server has no copy of her, and `Saved` then says why. @param {Profile} child */
const keyOf = (child) =>
  keysOf(child.id).catch((error) => {
    if (error instanceof Refusal && !error.passing) return "";
    throw error;
  });

/** @param {{linked: Linked[], onClose: () => void, onTried: (worked: boolean) => void}} props */
function Replacing({ linked, onClose, onTried }) {
  const errand = useErrand();
  const [children] = useState(linked.map(({ child }) => child.id));
  async function replace() {
    try {
      await replaceKeys(children);
    } catch (error) {
      onTried(false); // some keys may be new all the same
      throw error;
    }
    onTried(true);
    onClose();
  }
  return html`
    <${Dialog} title=${t("family-replace")} onClose=${onClose}>
      <p>${t("family-replace-sure")}</p>
      <button class="primary" onClick=${() => errand.run(replace)}>
        ${t("family-replace-do")}
      </button>
      <${Problem} message=${errand.problem} />
    <//>
  `;
}

export function Share() {
  const [printing, setPrinting] = useStep("cards", false);
  const [replacing, setReplacing] = useState(false);
  const [tried, setTried] = useState({ worked: false });
  const kept = profiles().filter(({ id, keep }) => keep === "server" && !isCutOff(id));
  const { answer: keys, problem } = useAnswer(
    () => Promise.all(kept.map(keyOf)),
    [String(kept.map(({ id }) => id)), tried],
  );
  if (!hasServer) return html`<${Waiting} problem=${t("family-no-server")} />`;
  const linked = kept.flatMap((child, n) => (keys?.[n] ? [{ child, key: keys[n] }] : []));
  if (printing && linked.length)
    return html`<${Cards} linked=${linked} onBack=${() => setPrinting(false)} />`;
  const others = profiles().filter(({ id }) => linked.every(({ child }) => child.id !== id));
  const instead = problem ?? t(keys ? "family-nobody" : "family-state-saving");
  return html`
    <${Page} title=${t("family-title")}>
      ${
        linked.length
          ? html`<${Link}
              linked=${linked}
              isNew=${tried.worked}
              onCards=${() => setPrinting(true)}
              onCancel=${() => setReplacing(true)}
            />`
          : html`<p class="panel" role="status">${instead}</p>`
      }
      ${
        keys &&
        others.length > 0 &&
        html`
          <section class="panel">
            <h2>${t("family-left-out")}</h2>
            <ul class="family">
              ${others.map((child) => html`<${LeftOut} key=${child.id} child=${child} />`)}
            </ul>
          </section>
        `
      }
      ${
        replacing &&
        html`<${Replacing}
          linked=${linked}
          onClose=${() => setReplacing(false)}
          onTried=${(/** @type {boolean} */ worked) => setTried({ worked })}
        />`
      }
    <//>
  `;
}
