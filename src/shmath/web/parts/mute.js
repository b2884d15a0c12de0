import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { keepChoices, playing } from "../store/children.js";
export function Mute() {
  const on = playing().sound;
  return html`
    <button
      class="round"
      aria-label=${t("menu-sound")}
      aria-pressed=${on}
      onClick=${() => keepChoices({ sound: !on })}
    >
      <${Icon} name=${on ? "sound" : "muted"} />
    </button>
  `;
}
