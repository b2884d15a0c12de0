// The game's top bar, with a menu for what is seldom needed.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { hasKeyboard } from "../../lib/presses.js";
import { other } from "../../lib/seats.js";
import { useStep } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { keepChoices, playing } from "../../store/children.js";
import { keepGame, keptGame } from "../../store/seats.js";
import { useErrand } from "../hooks.js";
import { AloudSwitch } from "../language.js";
import { Mute } from "../mute.js";
import { Rules } from "../rules.js";
import { option } from "../settings.js";
import { Dialog, Problem, Switch } from "../ui.js";
import { namesOf, nearSeat } from "./names.js";
import { canTutor } from "./tutor.js";

/** @param {{game: TableView, send: Send}} props */
export function Tools({ game, send }) {
  const [open, setOpen] = useStep("menu", /** @type {boolean} */ (false));
  const errand = useErrand();
  const { tutor } = playing();

  const close = () => setOpen(false);

  return html`
    ${canTutor(game) && html`<${TutorButton} on=${tutor} />`}
    <${Mute} />
    <button class="round" aria-label=${t("menu-open")} onClick=${() => setOpen(true)}>
      <${Icon} name="menu" />
    </button>
    ${open && html`<${Menu} game=${game} send=${send} errand=${errand} onClose=${close} />`}
  `;
}

/** @param {{on: boolean}} props */
const TutorButton = ({ on }) => html`
  <button
    class="round toggle"
    aria-label=${t("setup-tutor")}
    title=${t("setup-tutor")}
    aria-pressed=${on}
    onClick=${() => keepChoices({ tutor: !on })}
  >
    <${Icon} name="tutor" />
  </button>
`;

/**
 * Dots or a voice that are this game's own, or two players', leave her profile alone.
 * @param {{game: TableView, name: "dots" | "aloud", label: string, children: Children}} props
 *   `children` switch hers
 */
function OwnSwitch({ game: { id, seats }, name, label, children }) {
  if (seats.length < 2 && keptGame(id)?.[name] === undefined) return children;
  const change = (/** @type {boolean} */ on) => keepGame(id, { [name]: on });
  return html`<${Switch} label=${label} on=${playing()[name]} onChange=${change} />`;
}

/**
 * @param {object} props
 * @param {TableView} props.game
 * @param {Send} props.send
 * @param {ReturnType<typeof useErrand>} props.errand
 * @param {() => void} props.onClose
 */
function Menu({ game, send, errand, onClose }) {
  const names = namesOf(game);
  const near = nearSeat(game);
  const seats = [near, other(near)].filter((seat) => game.seats.includes(seat));

  /** @param {Seat} seat */
  const setHints = (seat) => (/** @type {boolean} */ on) =>
    errand.run(() => send("PUT", "/hints", { seat, on }));

  /** @param {Seat} seat */
  function resign(seat) {
    if (!confirm(t("menu-resign-sure", { who: names[seat] }))) return;
    errand.run(async () => {
      await send("POST", "/actions", { seq: game.seq, action: `resign ${seat}` });
      onClose();
    });
  }

  /** @param {Seat} seat */
  const hintsSwitch = (seat) => html`
    <${Switch}
      label=${t("menu-hints-for", { who: names[seat] })}
      on=${game.players[seat]?.hints}
      onChange=${setHints(seat)}
    />
  `;
  /** @param {Seat} seat */
  const resignButton = (seat) => html`
    <button onClick=${() => resign(seat)}>${t("menu-resign", { who: names[seat] })}</button>
  `;
  return html`
    <${Dialog} title=${t("menu-open")} onClose=${onClose}>
      ${game.opponent !== "class" && seats.map(hintsSwitch)}
      ${canTutor(game) && html`<${Switch} label=${t("setup-tutor")} ...${option("tutor")} />`}
      <${OwnSwitch} game=${game} name="dots" label=${t("setup-dots")}>
        <${Switch} label=${t("setup-dots")} ...${option("dots")} />
      <//>
      <${OwnSwitch} game=${game} name="aloud" label=${t("aloud-label")}><${AloudSwitch} /><//>
      <details>
        <summary>${t("start-rules")}</summary>
        <${Rules} rules=${game.rules} />
      </details>
      ${hasKeyboard() && html`<p><small>${t("menu-keys")}</small></p>`} ${seats.map(resignButton)}
      <${Problem} message=${errand.problem} />
    <//>
  `;
}
