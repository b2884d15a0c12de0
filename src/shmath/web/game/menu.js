// The game's top bar: the mute button, and a menu for what is seldom needed.
import { useTask } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { recall, remember } from "../lib/memory.js";
import { Dialog, Problem, Switch } from "../lib/ui.js";
import { Rules } from "../pages/rules.js";
import { text } from "../text.js";
import { useState } from "../vendor/hooks.js";
import { namesOf } from "./names.js";
import { keepChoice, lastChoices } from "./start.js";
import { canTutor } from "./tutor.js";

export function Mute() {
  const [on, setOn] = useState(recall("sound", true));
  function flip() {
    remember("sound", !on);
    setOn(!on);
  }
  return html`<button class="round" aria-label=${text.menu.sound} aria-pressed=${on} onClick=${flip}>
    <${Icon} name=${on ? "sound" : "muted"} />
  </button>`;
}

/** @param {{game: TableView, send: Send}} props */
export function Tools({ game, send }) {
  const [open, setOpen] = useState(false);
  const task = useTask();
  const names = namesOf(game);
  const resign = () =>
    confirm(text.menu.resignSure) && task.run(() => send("POST", "/actions", { seq: game.seq, action: "resign" }));
  return html`
    <${Mute} />
    <button class="round" aria-label=${text.menu.open} onClick=${() => setOpen(true)}><${Icon} name="menu" /></button>
    ${open &&
    html`<${Dialog} title=${text.menu.open} onClose=${() => setOpen(false)}>
      ${game.opponent !== "class" && game.seats.map(
        (seat) =>
          html`<${Switch}
            label=${text.menu.hintsFor(names[seat])}
            on=${game.players[seat]?.hints}
            onChange=${(/** @type {boolean} */ on) => task.run(() => send("PUT", "/hints", { seat, on }))}
          />`,
      )}
      ${canTutor(game) &&
      html`<${Switch} label=${text.setup.tutor} on=${lastChoices().tutor} onChange=${(/** @type {boolean} */ on) => keepChoice("tutor", on)} />`}
      <details><summary>${text.start.rules}</summary><${Rules} /></details>
      <p><small>${text.menu.keys}</small></p>
      ${game.you && html`<button onClick=${resign}>${text.menu.resign}</button>`}
      <${Problem} message=${task.problem} />
    <//>`}
  `;
}
