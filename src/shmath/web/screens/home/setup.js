// The second tap: a character. Everything else is optional.
import { html } from "../../lib/html.js";
import { optionsOf, t } from "../../lib/words.js";
import { readDiary, topicOf } from "../../parts/diary.js";
import { Face } from "../../parts/faces.js";
import { JustOnce } from "../../parts/game/sitter.js";
import { practiceOf, startGame } from "../../parts/game/start.js";
import { useErrand } from "../../parts/hooks.js";
import { RulesChoice } from "../../parts/rule-sets.js";
import { bringsDots, option, useOneOff, useOwnState } from "../../parts/settings.js";
import { hasServer, site } from "../../parts/site.js";
import { Choice, Page, Problem, Switch, Tile } from "../../parts/ui.js";
import { useSpoken } from "../../parts/voice.js";
import { playing } from "../../store/children.js";
import { useMemo } from "../../vendor/hooks.js";

/** @param {{onPick: (bot: string, wishes: Promise<object>) => void}} props */
function Characters({ onPick }) {
  // Read while she chooses, so that the deal need not wait for it.
  const practice = useMemo(() => readDiary().then(practiceOf, () => ({})), [topicOf(playing())]);
  useSpoken(t("setup-who"));
  /** @param {string} bot @param {number} level */
  const tile = (bot, level) => html`
    <button class="tile" onClick=${() => onPick(bot, practice)}>
      <${Face} name=${bot} />
      <span>
        <strong>${t(`bots-${bot}-name`)}</strong>${" "}
        <small>${t(`bots-${bot}-about`)}</small>
      </span>
      <span class="level" aria-hidden="true">
        ${site.opponents.map((_, n) => html`<i class=${n <= level ? "on" : ""}></i>`)}
      </span>
    </button>
  `;
  return html`
    <section class="tiles single characters">
      <h2>${t("setup-who")}</h2>
      ${site.opponents.map(tile)}
    </section>
  `;
}

/** @param {{onLearn: () => void}} props */
const OtherWays = ({ onLearn }) => html`
  <div class="tiles pairs">
    <${Tile} icon="people" title=${t("start-local")} href="#/new/local" />
    ${hasServer && html`<${Tile} icon="phone" title=${t("start-friend")} href="#/new/friend" />`}
    <${Tile} icon="map" title=${t("map-title")} href="#/map" />
    <${Tile} icon="target" title=${t("start-practice")} href="#/practice" />
    <${Tile} icon="book" title=${t("start-learn")} onClick=${onLearn} />
  </div>
`;

export function Setup() {
  const errand = useErrand();
  const { chosen, changed, once } = useOneOff();
  const [{ original }, choose] = useOwnState("original", { original: false });
  const rules = original ? "standard" : chosen.rules;
  const usual = chosen.rules === playing().rules;
  const dots = changed.dots ?? (chosen.dots || bringsDots(rules));
  /** @param {string} opponent @param {Promise<object>} [practice] for her own rule set */
  const start = (opponent, practice) =>
    errand.run(async () => {
      const hers = usual && !original && (await practice);
      await startGame(opponent, undefined, { rules, dots, ...hers });
    });
  const paces = optionsOf("setup-paces", ["2200", "1300", "250"]);
  return html`
    <${Page} title=${t("start-play")}>
      ${!original && html`<${RulesChoice} ...${once("rules")} />`}
      ${!original && !usual && html`<${JustOnce} />`}
      <${Characters} onPick=${start} />
      <${Problem} message=${errand.problem} />
      <${Switch}
        label=${t("setup-original")}
        on=${original}
        onChange=${(/** @type {boolean} */ on) => choose({ original: on })}
      />
      <${OtherWays} onLearn=${() => start("guide")} />
      <details class="panel">
        <summary>${t("setup-options")}</summary>
        <${Switch} label=${t("setup-hints")} ...${option("hints")} />
        <${Switch} label=${t("setup-tutor")} ...${option("tutor")} />
        <${Switch} label=${t("setup-dots")} ...${once("dots")} on=${dots} />
        <${Choice} label=${t("setup-pace")} options=${paces} ...${option("pace")} />
      </details>
    <//>
  `;
}
