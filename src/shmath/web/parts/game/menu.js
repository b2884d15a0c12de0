// The game's top bar, with a menu for what is seldom needed.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { other } from "../../lib/seats.js";
import { useStep } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { useErrand } from "../hooks.js";
import { AloudSwitch } from "../language.js";
import { Mute } from "../mute.js";
import { Rules } from "../rules.js";
import { keepChoices, option, useChoices } from "../settings.js";
import { Dialog, Problem, Switch } from "../ui.js";
import { namesOf, nearSeat } from "./names.js";
import { canTutor } from "./tutor.js";

/** @param {{game: TableView, send: Send}} props */
export function Tools({ game, send }) {
  const [open, setOpen] = useStep("menu", /** @type {boolean} */ (false));
  const [errand, names, { tutor }] = [useErrand(), namesOf(game), useChoices()];
  /** @param {Seat} seat */
  function resign(seat) {
    if (!confirm(t("menu-resign-sure", { who: names[seat] }))) return;
    errand.run(() =>
      send("POST", "/actions", { seq: game.seq, action: `resign ${seat}` }).then(() =>
        setOpen(false),
      ),
    );
  }
  const seats = [nearSeat(game), other(nearSeat(game))].filter((seat) => game.seats.includes(seat));
  return html`
    ${
      canTutor(game) &&
      html`
        <button
          class="round toggle"
          aria-label=${t("setup-tutor")}
          title=${t("setup-tutor")}
          aria-pressed=${tutor}
          onClick=${() => keepChoices({ tutor: !tutor })}
        >
          <${Icon} name="tutor" />
        </button>
      `
    }
    <${Mute} />
    <button class="round" aria-label=${t("menu-open")} onClick=${() => setOpen(true)}>
      <${Icon} name="menu" />
    </button>
    ${
      open &&
      html`
        <${Dialog} title=${t("menu-open")} onClose=${() => setOpen(false)}>
          ${
            game.opponent !== "class" &&
            seats.map(
              (seat) => html`
                <${Switch}
                  label=${t("menu-hints-for", { who: names[seat] })}
                  on=${game.players[seat]?.hints}
                  onChange=${(/** @type {boolean} */ on) => errand.run(() => send("PUT", "/hints", { seat, on }))}
                />
              `,
            )
          }
          ${canTutor(game) && html`<${Switch} label=${t("setup-tutor")} ...${option("tutor")} />`}
          <${Switch} label=${t("setup-dots")} ...${option("dots")} />
          <${AloudSwitch} />
          <details>
            <summary>${t("start-rules")}</summary>
            <${Rules} rules=${game.rules} />
          </details>
          <p><small>${t("menu-keys")}</small></p>
          ${seats.map(
            (seat) => html`
              <button onClick=${() => resign(seat)}>
                ${t("menu-resign", { who: names[seat] })}
              </button>
            `,
          )}
          <${Problem} message=${errand.problem} />
        <//>
      `
    }
  `;
}
