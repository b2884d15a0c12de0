// Before a friend sits down: the link on one device, and the Join button on the other.
import { insist, retryKey } from "../lib/api.js";
import { useSite, useTask } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { keepGame, recall, remember } from "../lib/memory.js";
import { CopyLink, LoopbackNotice, Qr, sharedOrigin } from "../lib/share.js";
import { Field, Problem, submitted } from "../lib/ui.js";
import { text } from "../text.js";
import { useState } from "../vendor/hooks.js";
import { lastChoices } from "./start.js";

/** @param {{game: TableView}} props */
export function Invite({ game }) {
  const site = useSite();
  if (!site) return null;
  const origin = sharedOrigin(site);
  const link = `${origin ?? location.origin}/#/game/${game.id}`;
  return html`<section class="panel centred">
    <h2>${text.invite.title}</h2>
    ${origin ? html`<p>${text.invite.how}</p><${Qr} link=${link} />` : html`<${LoopbackNotice} />`}
    <${CopyLink} link=${link} />
    <p role="status">${text.invite.waiting}</p>
  </section>`;
}

/** @param {{game: TableView, onJoined: (token: string) => void}} props */
export function Join({ game, onJoined }) {
  const [name, setName] = useState(lastChoices().name);
  const task = useTask();
  async function join() {
    const key = recall("key", retryKey());
    remember("key", key);
    remember("choices", { ...lastChoices(), name });
    const { token } = await insist("POST", `games/${game.id}/join`, { body: { name, key } });
    keepGame(game.id, { token });
    onJoined(token);
  }
  return html`<form class="panel centred" onSubmit=${submitted(() => task.run(join))}>
    <h2>${text.invite.asks((game.players.first ?? game.players.second)?.name ?? "")}</h2>
    <p>${text.tagline}</p>
    <${Field} label=${text.setup.name} value=${name} onChange=${setName} />
    <button class="primary">${text.invite.join}</button>
    <${Problem} message=${task.problem} />
    <a href="#/rules">${text.start.rules}</a>
  </form>`;
}
