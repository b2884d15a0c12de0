// "Who is playing?", and one child's own page.
import { save } from "../lib/api.js";
import { dayOf } from "../lib/days.js";
import { useTask } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { MOST_PROFILES, addProfile, choose, profiles, removeProfile } from "../lib/profiles.js";
import { keepChoices, keepRules, option, useChoices } from "../lib/settings.js";
import { Field, Page, PickFile, Problem, Switch, go } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { AloudSwitch, LanguageChoice } from "../pages/language.js";
import { RulesChoice } from "../pages/rule-sets.js";
import { TablesChoice } from "../practice/choices.js";
import { openProfile, writeProfile } from "./file.js";
import { PICTURES, Picture, nameOf } from "./picture.js";

/** @param {string} id */
function become(id, path = "") {
  choose(id);
  go(path);
}

function Newcomers() {
  const [all, task] = [profiles(), useTask()];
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
        onPick=${(/** @type {File[]} */ [file]) => task.run(async () => become(await openProfile(file)))}
      />
    </div>
    <${Problem} message=${task.problem} />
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
  const [child, task] = [useChoices(), useTask()];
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
            onClick=${() => task.run(async () => save(await writeProfile(), "json", "shmath", child.name, dayOf()))}
          >
            ${t("profile-save")}
          </button>
          <button class="danger" onClick=${remove}>${t("profile-remove")}</button>
        </div>
        <${Problem} message=${task.problem} />
      </section>
    <//>
  `;
}
