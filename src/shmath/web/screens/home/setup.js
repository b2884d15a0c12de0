// The second tap: a character, or "deal". Everything else is optional.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { optionsOf, t } from "../../lib/words.js";
import { Face } from "../../parts/faces.js";
import { startGame } from "../../parts/game/start.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { LanguageChoice } from "../../parts/language.js";
import { nameOf } from "../../parts/picture.js";
import { RulesChoice } from "../../parts/rule-sets.js";
import { keepRules, option, useChoices } from "../../parts/settings.js";
import { Choice, Field, Page, Problem, Switch } from "../../parts/ui.js";
import { useSpoken } from "../../parts/voice.js";
import { profiles } from "../../store/profiles.js";

/** @param {{kind: "computer" | "local" | "friend"}} props */
export function Setup({ kind }) {
  const [choices, errand] = [useChoices(), useErrand()];
  const { answer: site, problem } = useAnswer(
    () => /** @type {Promise<SiteView>} */ (call("GET", "site")),
    [],
  );
  /** @param {string} opponent */
  const start = (opponent) => () => errand.run(() => startGame(opponent));
  const computer = kind === "computer";
  useSpoken(computer && t("setup-who"));
  const others = profiles().filter(({ id }) => id !== choices.id);
  const sibling = others.find(({ id }) => id === choices.partnerId);

  const characters = site?.opponents.map(
    (bot, level) => html`
      <button class="tile" onClick=${start(bot)}>
        <${Face} name=${bot} />
        <span>
          <strong>${t(`bots-${bot}-name`)}</strong>${" "}
          <small>${t(`bots-${bot}-about`)}</small>
        </span>
        <span class="level" aria-hidden="true">
          ${site.opponents.map((_, n) => html`<i class=${n <= level ? "on" : ""}></i>`)}
        </span>
      </button>
    `,
  );
  return html`
    <${Page} title=${t(`start-${kind}`)}>
      <${RulesChoice} ...${option("rules")} onChange=${keepRules} />
      ${
        computer
          ? html`
              <section class="tiles single characters">
                <h2>${t("setup-who")}</h2>
                ${characters}
              </section>
            `
          : html`
              <button class="primary large" onClick=${start(kind)}>
                ${t(kind === "local" ? "setup-go" : "setup-invite")}
              </button>
            `
      }
      <${Problem} message=${errand.problem || problem} />
      ${computer && html`<${Switch} label=${t("setup-tutor")} ...${option("tutor")} />`}
      <details class="panel" open=${!computer}>
        <summary>${t("setup-options")}</summary>
        ${!others.length && html`<${Field} label=${t("setup-name")} ...${option("name")} />`}
        <${Switch} label=${t("setup-hints")} ...${option("hints")} />
        ${
          kind === "local" &&
          html`
            ${
              others.length > 0 &&
              html`
                <${Choice}
                  label=${t("setup-sibling")}
                  ...${option("partnerId")}
                  value=${sibling?.id ?? ""}
                  options=${[...others.map((each) => [each.id, nameOf(each)]), ["", t("setup-guest")]]}
                />
              `
            }
            ${
              !sibling &&
              html`
                <${Field} label=${t("setup-partner")} ...${option("partner")} />
                <${LanguageChoice} label=${t("language-partner")} choice="partnerLanguage" />
              `
            }
            <${Switch} label=${t("setup-partner-hints")} ...${option("partnerHints")} />
          `
        }
        <${Switch} label=${t("setup-dots")} ...${option("dots")} />
        ${
          computer
            ? html`
                <${Choice}
                  label=${t("setup-pace")}
                  ...${option("pace")}
                  options=${optionsOf("setup-paces", ["2200", "1300", "250"])}
                />
              `
            : html`<${Switch} label=${t("setup-tries")} ...${option("tries")} />`
        }
      </details>
      <button onClick=${start("guide")}>
        <${Icon} name="book" />
        ${t("start-learn")}
      </button>
    <//>
  `;
}
