// A game or a place in a class is one child's, whoever has opened its address.
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { choose, playing, profiles } from "../store/children.js";
import { Picture, nameOf } from "./picture.js";
import { Page } from "./ui.js";

/**
 * A sibling is asked before she plays, and is credited, as its owner.
 * @param {{owners: (string | undefined)[], children: Children}} props
 */
export function Whose({ owners, children }) {
  const owner = profiles().find(({ id }) => owners.includes(id));
  if (!owner || owners.includes(playing().id)) return children;
  return html`
    <${Page} title=${t("profile-who")}>
      <section class="panel centred">
        <${Picture} child=${owner} />
        <p>${t("profile-others", { name: nameOf(owner) })}</p>
        <button class="primary" onClick=${() => choose(owner.id)}>
          ${t("profile-i-am", { name: nameOf(owner) })}
        </button>
        <a class="button" href="#/">${t("home")}</a>
      </section>
    <//>
  `;
}
