// The second tap: a level, or "deal". Everything else is optional.
import { keepChoice, lastChoices, startGame } from "../game/start.js";
import { useSite, useTask } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { Choice, Field, Page, Problem, Switch, Tile } from "../lib/ui.js";
import { text } from "../text.js";
import { useState } from "../vendor/hooks.js";

/** @param {{kind: "computer" | "local" | "friend"}} props */
export function Setup({ kind }) {
  const { setup } = text;
  const [choices, setChoices] = useState(lastChoices());
  const [task, site] = [useTask(), useSite()];
  /** @param {string} opponent */
  const start = (opponent) => () => task.run(() => startGame(opponent));

  /** @param {keyof typeof choices} key */
  const option = (key) => ({
    label: setup[key],
    value: choices[key],
    on: choices[key],
    onChange(/** @type {string | boolean} */ value) {
      keepChoice(key, value);
      setChoices(lastChoices());
    },
  });

  const levels = site?.bots.map(
    (bot, level) =>
      html`<${Tile} icon="robot" title=${text.bots[bot].name} about=${text.bots[bot].about} primary=${level === 0} onClick=${start(bot)}>
        <span class="level" aria-hidden="true">${site.bots.map((_, n) => html`<i class=${n <= level ? "on" : ""}></i>`)}</span>
      <//>`,
  );
  return html`<${Page} title=${kind === "computer" ? setup.level : text.start[kind]}>
    ${kind === "computer" && html`<div class="tiles single">${levels}</div>`}
    <details class="panel" open=${kind !== "computer"}>
      <summary>${setup.options}</summary>
      <${Field} ...${option("name")} />
      <${Switch} ...${option("hints")} />
      ${kind === "computer" && html`<${Switch} ...${option("tutor")} />`}
      ${kind === "local" && html`<${Field} ...${option("partner")} /><${Switch} ...${option("partnerHints")} />`}
      <${Choice} ...${option("rules")} options=${setup.ruleSets} />
      ${kind === "computer" && html`<${Choice} ...${option("pace")} options=${setup.paces} />`}
    </details>
    ${kind !== "computer" && html`<button class="primary large" onClick=${start(kind)}>${kind === "local" ? setup.go : setup.invite}</button>`}
    <${Problem} message=${task.problem} />
  <//>`;
}
