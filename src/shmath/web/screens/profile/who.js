// "Who is playing?"
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { Picture, nameOf } from "../../parts/picture.js";
import { Page } from "../../parts/ui.js";
import { choose, profiles } from "../../store/children.js";
import { Newcomers } from "./newcomers.js";

/** @param {{then?: () => void}} props by default the tab goes on to the address that it has */
export function Who({ then }) {
  /** @param {string} child */
  function become(child) {
    choose(child);
    then?.();
  }
  return html`
    <${Page} title=${t("profile-who")}>
      <div class="children">
        ${profiles().map(
          (child) => html`
            <button onClick=${() => become(child.id)}>
              <${Picture} child=${child} />
              <bdi translate=${false}>${nameOf(child)}</bdi>
            </button>
          `,
        )}
      </div>
      <${Newcomers} />
    <//>
  `;
}
