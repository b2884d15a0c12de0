// Where a child is kept: on the server too, or only on this device.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { Ask, Saved, isCutOff, serverName } from "../../parts/family/notices.js";
import { keepOnServer, keepOnlyHere, savedOf } from "../../parts/family/sync.js";
import { useErrand } from "../../parts/hooks.js";
import { nameOf } from "../../parts/picture.js";
import { Dialog, Problem, Switch } from "../../parts/ui.js";
import { cardsOf, works } from "../../store/cards.js";
import { classesFed } from "../../store/school.js";
import { useState } from "../../vendor/hooks.js";

/** @param {{child: import("../../store/children.js").Profile}} props */
export function Where({ child }) {
  const errand = useErrand();
  const [asking, setAsking] = useState(false);
  const [chosen, setChosen] = useState(/** @type {boolean | null} */ (null));
  const { state } = savedOf(child.id);
  if (state === "none" || child.visitor) return null;
  if (state === "ask") return html`<${Ask} child=${child} />`;

  /** @param {boolean} onlyHere */
  async function change(onlyHere) {
    if (!onlyHere) await keepOnServer(child.id);
    else if ((await cardsOf(child.id)).some(works)) setAsking(true);
    else await keepOnlyHere(child.id);
  }
  /** The switch stays as she put it until that is stored or refused. @param {boolean} onlyHere */
  function flip(onlyHere) {
    setChosen(onlyHere);
    errand.run(() => change(onlyHere)).finally(() => setChosen(null));
  }
  async function erase() {
    await keepOnlyHere(child.id);
    setAsking(false);
  }
  function close() {
    errand.forget();
    setAsking(false);
  }
  const problem = html`<${Problem} message=${errand.problem} />`;
  return html`
    <div class="where">
      ${
        ["device", "trouble"].includes(state) || isCutOff(child.id)
          ? html`<${Saved} child=${child} />`
          : html`<p>${t("family-kept", { server: serverName() })}</p>`
      }
      ${classesFed(child.id).map(
        ({ code, title }) => html` <p>${t("mycard-also", { title: title || code })}</p>`,
      )}
      <${Switch}
        label=${t("family-only-here")}
        on=${chosen ?? state === "device"}
        onChange=${flip}
      />
    </div>
    ${
      asking
        ? html`
            <${Dialog} title=${t("family-only-here")} onClose=${close}>
              <p>${t("family-only-sure", { name: nameOf(child) })}</p>
              <button class="danger" onClick=${() => errand.run(erase)}>
                ${t("family-only-do")}
              </button>
              ${problem}
            <//>
          `
        : problem
    }
  `;
}
