// "Who is playing?", and one child's own page.
import { dayOf } from "../../lib/days.js";
import { save } from "../../lib/files.js";
import { html } from "../../lib/html.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { AloudSwitch, LanguageChoice } from "../../parts/language.js";
import { PICTURES, Picture, nameOf } from "../../parts/picture.js";
import { TablesChoice } from "../../parts/practice/choices.js";
import { RulesChoice } from "../../parts/rule-sets.js";
import { keepChoices, keepRules, option, useChoices } from "../../parts/settings.js";
import { Field, Page, PickFile, Problem, Switch } from "../../parts/ui.js";
import {
  MOST_PROFILES,
  addProfile,
  choose,
  profiles,
  removeProfile,
} from "../../store/profiles.js";
import { openProfile, writeProfile } from "./file.js";

/** @param {string} id */
function become(id, path = "") {
  choose(id);
  go(path);
}

function Newcomers() {
  const [all, errand] = [profiles(), useErrand()];
  const picture =
    Object.keys(PICTURES).find((each) => all.every((child) => child.picture !== each)) ?? "star";
  return html`
    <div class="row wrap">
      ${
        all.length < MOST_PROFILES &&
        html`
          <button onClick=${() => become(addProfile({ picture }), "profile")}>
            ${t("profile-add")}
          </button>
        `
      }
      <${PickFile}
        label=${t("profile-open")}
        onPick=${(/** @type {File[]} */ [file]) => errand.run(async () => become(await openProfile(file)))}
      />
    </div>
    <${Problem} message=${errand.problem} />
  `;
}

export const Who = () => html`
  <${Page} title=${t("profile-who")}>
    <div class="children">
      ${profiles().map(
        (child) => html`
          <button onClick=${() => become(child.id)}>
            <${Picture} name=${child.picture} />
            <bdi translate=${false}>${nameOf(child)}</bdi>
          </button>
        `,
      )}
    </div>
    <${Newcomers} />
  <//>
`;

export function ProfilePage() {
  const [child, errand] = [useChoices(), useErrand()];
  function remove() {
    if (!confirm(t("profile-remove-sure", { name: nameOf(child) }))) return;
    removeProfile(child.id);
    go("");
  }
  return html`
    <${Page} title=${t("profile-title")}>
      <section class="panel">
        <${Field} label=${t("profile-name")} ...${option("name")} />
        <div class="portraits" role="group" aria-label=${t("profile-picture")}>
          ${Object.keys(PICTURES).map(
            (picture) => html`
              <button
                aria-label=${t(`picture-${picture}`)}
                aria-pressed=${picture === child.picture}
                onClick=${() => keepChoices({ picture })}
              >
                <${Picture} name=${picture} />
              </button>
            `,
          )}
        </div>
        <${RulesChoice} value=${child.rules} onChange=${keepRules} />
        ${child.rules === "times-tables" && html`<${TablesChoice} ...${option("tables")} />`}
        <${Switch} label=${t("setup-dots")} ...${option("dots")} />
        <${AloudSwitch} />
        <${LanguageChoice} />
        <a class="button primary" href="#/">${t("profile-done")}</a>
      </section>
      <${Newcomers} />
      <section class="panel">
        <p>${t("profile-about")}</p>
        <div class="row wrap">
          <button
            onClick=${() => errand.run(async () => save(await writeProfile(), "json", "shmath", child.name, dayOf()))}
          >
            ${t("profile-save")}
          </button>
          <button class="danger" onClick=${remove}>${t("profile-remove")}</button>
        </div>
        <${Problem} message=${errand.problem} />
      </section>
    <//>
  `;
}
