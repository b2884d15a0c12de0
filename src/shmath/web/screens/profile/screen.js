// One child's own page.
import { html } from "../../lib/html.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { saveFamily } from "../../parts/keeping.js";
import { AloudSwitch, LanguageChoice } from "../../parts/language.js";
import { PICTURES, Picture } from "../../parts/picture.js";
import { TablesChoice } from "../../parts/practice/choices.js";
import { RulesChoice } from "../../parts/rule-sets.js";
import { isForYoungest, optionIn } from "../../parts/settings.js";
import { hasServer, ruleSet } from "../../parts/site.js";
import { Field, Page, Problem, Switch, Waiting } from "../../parts/ui.js";
import {
  DEFAULTS,
  MOST_PROFILES,
  admitNewcomer,
  editProfile,
  playing,
  profiles,
  welcome,
} from "../../store/children.js";
import { useLayoutEffect, useState } from "../../vendor/hooks.js";
import { Delete } from "./deleting.js";
import { Newcomers } from "./newcomers.js";
import { NextStep } from "./next-step.js";
import { Where } from "./where.js";

/** Dots come with the rule set for the youngest, and go with it. @param {Rules} rules */
function withDots(rules) {
  const { rules: before, dots } = playing();
  if (rules === before) return {};
  return { rules, dots: isForYoungest(rules) || (dots && !isForYoungest(before)) };
}

/** @param {Rules} rules */
const keepRules = (rules) => editProfile(withDots(rules));

/** @param {NextStepView} step */
const takeStep = ({ rules, tables }) => editProfile({ ...withDots(rules), tables });

/** @param {{onDone: () => void}} props */
function Details({ onDone }) {
  const child = playing();
  const option = optionIn(child, editProfile);
  const beginner = isForYoungest(child.rules);
  return html`
    <section class="panel">
      <${Field} label=${t("profile-name")} ...${option("name")} />
      <${Where} child=${child} />
      <div class="portraits" role="group" aria-label=${t("profile-picture")}>
        ${Object.keys(PICTURES).map(
          (picture) => html`
            <button
              aria-label=${t(`picture-${picture}`)}
              aria-pressed=${picture === child.picture}
              onClick=${() => editProfile({ picture })}
            >
              <${Picture} child=${{ ...child, picture }} />
            </button>
          `,
        )}
      </div>
      <${RulesChoice} value=${child.rules} onChange=${keepRules} />
      ${ruleSet(child.rules).says_product && html`<${TablesChoice} ...${option("tables")} />`}
      <div class=${beginner ? "notice" : ""}>
        ${beginner && html`<p>${t("aloud-offer")}</p>`}
        <${AloudSwitch} />
      </div>
      <${Switch} label=${t("setup-dots")} ...${option("dots")} />
      <${Switch} label=${t("grown-timed")} ...${option("timed")} />
      <small>${t("grown-timed-about")}</small>
      <${LanguageChoice} />
      <button class="primary" onClick=${onDone}>${t("profile-done")}</button>
    </section>
  `;
}

/** @param {{step?: string}} props she has come by the offer of a next step */
export function ProfilePage({ step }) {
  const child = playing();
  const errand = useErrand();
  return html`
    <${Page} title=${t("profile-title")}>
      ${step && html`<${NextStep} onTake=${takeStep} />`}
      <${Details} onDone=${() => go("")} />
      ${!child.visitor && html`<${Newcomers} />`}
      <section class="panel">
        <p>${!hasServer && t("family-state-device")} ${t("profile-about")}</p>
        <div class="row wrap">
          <button onClick=${() => errand.run(saveFamily)}>${t("profile-save")}</button>
          <${Delete} child=${child} />
        </div>
        <${Problem} message=${errand.problem} />
      </section>
    <//>
  `;
}

/**
 * Nobody is stored until Done is pressed, so going back leaves no trace.
 * @param {{then?: string}} props the task that she came from
 */
export function NewProfile({ then = "" }) {
  const [before] = useState(profiles);

  useLayoutEffect(() => {
    const free = Object.keys(PICTURES).find((it) => before.every(({ picture }) => picture !== it));
    welcome({ picture: free ?? DEFAULTS.picture, language: playing().language });
    return () => welcome(null);
  }, []);
  async function done() {
    await admitNewcomer();
    go(then && `my-${then}`, true);
  }
  if (before.length >= MOST_PROFILES) {
    return html`<${Waiting} problem=${t("refusal-many-profiles", { most: MOST_PROFILES })} />`;
  }
  return html`
    <${Page} title=${t("profile-add")}>
      <${Details} onDone=${done} />
    <//>
  `;
}
