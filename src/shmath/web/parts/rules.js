// The rules on one page, which also prints as one sheet for play with real cards.
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { DEFAULTS } from "../store/children.js";
import { Card } from "./cards.js";
import { ruleSetNames } from "./site.js";
import { Page, PrintButton } from "./ui.js";

/** @param {{card: string, caption?: string}} props */
const Captioned = ({ card, caption }) => html`
  <span class="captioned">
    <span class="slot"><${Card} card=${card} /></span>
    <small>${caption}</small>
  </span>
`;

/** 8 + 2 = 10, in cards. @param {{captions?: string[]}} props */
export const Example = ({ captions = [] }) => html`
  <div class="example">
    <${Captioned} card="8c" caption=${captions[0]} />
    <b>+</b>
    <${Captioned} card="2s" caption=${captions[1]} />
    <b>=</b>
    <${Captioned} card="10h" caption=${captions[2]} />
  </div>
`;

/** @param {{part: string}} props */
function Section({ part }) {
  const lines = t(`rules-${part}`).split("\n");
  return html`
    <h2>${t(`rules-${part}-title`)}</h2>
    ${lines.map((line) => html`<p>${line}</p>`)}
  `;
}

/** @param {{rules: string}} props */
const InPlay = ({ rules }) => html`
  <p class="notice"><b>${t(`set-${rules}`)}</b>${" "}${t(`rules-${rules}`)}</p>
`;

/** @param {{rules: string}} props */
const OtherSet = ({ rules }) => html`
  <p><b>${t(`set-${rules}`)}.</b>${" "}${t(`rules-${rules}`)}</p>
`;

/** @param {{rules?: string}} props the rule set in play, to name first */
export function Rules({ rules }) {
  const others = ruleSetNames().filter((each) => each !== DEFAULTS.rules);
  return html`
    <div class="rules">
      ${rules && html`<${InPlay} rules=${rules} />`}
      <p><b>${t("rules-goal")}</b>${" "}${t("rules-values")}</p>
      <${Example} captions=${[t("rules-played"), t("rules-own"), t("rules-target")]} />
      ${["setup", "turn", "none", "end"].map((part) => html`<${Section} part=${part} />`)}
      <h2>${t("rules-others")}</h2>
      ${others.map((each) => html`<${OtherSet} rules=${each} />`)}
      <p><small>${t("start-credit")}</small></p>
    </div>
  `;
}

export const RulesPage = () => html`
  <${Page} title=${t("rules-title")} tools=${html`<${PrintButton} />`}>
    <section class="panel"><${Rules} /></section>
  <//>
`;
