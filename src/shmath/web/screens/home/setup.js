// The second tap: a character, or "deal". Everything else is optional.
import { html } from "../../lib/html.js";
import { optionsOf, t } from "../../lib/words.js";
import { readDiary, topicOf } from "../../parts/diary.js";
import { Face } from "../../parts/faces.js";
import { GUEST, partnersHints, practiceOf, siblingOf, startGame } from "../../parts/game/start.js";
import { useErrand } from "../../parts/hooks.js";
import { PartnerLanguageChoice } from "../../parts/language.js";
import { nameOf } from "../../parts/picture.js";
import { RulesChoice } from "../../parts/rule-sets.js";
import { bringsDots, option, useOneOff } from "../../parts/settings.js";
import { hasServer, site } from "../../parts/site.js";
import { Choice, Field, Page, Problem, Switch, Tile } from "../../parts/ui.js";
import { useSpoken } from "../../parts/voice.js";
import { playing, profiles } from "../../store/children.js";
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

const JustOnce = () => html`
  <small>${t("setup-once")} <a href="#/profile">${t("profile-title")}</a></small>
`;

/** Who else plays on this screen. @param {{hints: object}} props for a sibling */
function Partner({ hints }) {
  const { id: child } = playing();
  const others = profiles().filter(({ id }) => id !== child);
  const sibling = siblingOf(playing());
  const options = [...others.map((each) => [each.id, nameOf(each)]), [GUEST, t("setup-guest")]];
  return html`
    ${
      others.length > 0 &&
      html`<${Choice}
        label=${t("setup-sibling")}
        ...${option("partnerId")}
        value=${sibling?.id ?? GUEST}
        options=${options}
      />`
    }
    ${
      !sibling &&
      html`
        <${Field} label=${t("setup-partner")} ...${option("partner")} />
        <${PartnerLanguageChoice} />
      `
    }
    <${Switch} label=${t("setup-partner-hints")} ...${sibling ? hints : option("partnerHints")} />
  `;
}

/** @param {{kind: "computer" | "local" | "friend"}} props */
export function Setup({ kind }) {
  const errand = useErrand();
  const computer = kind === "computer";
  const { chosen, changed, once } = useOneOff();
  const { name, rules } = chosen;
  const usual = rules === playing().rules;
  const dots = changed.dots ?? (chosen.dots || bringsDots(rules));
  const partnerHints =
    (siblingOf(playing()) ? changed.partnerHints : undefined) ?? partnersHints(playing());
  /** @param {string} opponent @param {Promise<object>} [practice] for her own rule set */
  const start = (opponent, practice) =>
    errand.run(async () => {
      const hers = usual && (await practice);
      await startGame(opponent, undefined, { name, rules, dots, partnerHints, ...hers });
    });
  const siblingsHints = { ...once("partnerHints"), on: partnerHints };
  const paces = optionsOf("setup-paces", ["2200", "1300", "250"]);
  return html`
    <${Page} title=${t(computer ? "start-play" : `start-${kind}`)}>
      <${RulesChoice} ...${once("rules")} />
      ${!usual && html`<${JustOnce} />`} ${computer && html`<${Characters} onPick=${start} />`}
      ${
        !computer &&
        html`
          <button class="primary large" onClick=${() => start(kind)}>
            ${t(kind === "local" ? "setup-go" : "setup-invite")}
          </button>
        `
      }
      <${Problem} message=${errand.problem} />
      ${computer && html`<${OtherWays} onLearn=${() => start("guide")} />`}
      <details class="panel" open=${!computer}>
        <summary>${t("setup-options")}</summary>
        ${profiles().length < 2 && html`<${Field} label=${t("setup-name")} ...${once("name")} />`}
        <${Switch} label=${t("setup-hints")} ...${option("hints")} />
        ${computer && html`<${Switch} label=${t("setup-tutor")} ...${option("tutor")} />`}
        ${kind === "local" && html`<${Partner} hints=${siblingsHints} />`}
        <${Switch} label=${t("setup-dots")} ...${once("dots")} on=${dots} />
        ${
          computer &&
          html`<${Choice} label=${t("setup-pace")} options=${paces} ...${option("pace")} />`
        }
        ${!computer && html`<${Switch} label=${t("setup-tries")} ...${option("tries")} />`}
      </details>
      ${!computer && html`<button onClick=${() => start("guide")}>${t("start-learn")}</button>`}
    <//>
  `;
}
