// The rules on one page, which also prints as one sheet for play with real cards.
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Card } from "./cards.js";
import { RULE_SETS } from "./rule-sets.js";
import { Page, PrintButton } from "./ui.js";

/** 8 + 2 = 10, in cards. @param {{captions?: string[]}} props */
export function Example({ captions = [] }) {
  /** @param {string} card @param {number} n */
  const part = (card, n) => html`
    <span class="captioned">
      <span class="slot"><${Card} card=${card} /></span>
      <small>${captions[n]}</small>
    </span>
  `;
  return html`
    <div class="example">
      ${part("8c", 0)}
      <b>+</b>
      ${part("2s", 1)}
      <b>=</b>
      ${part("10h", 2)}
    </div>
  `;
}

/** @param {{rules?: string}} props the rule set in play, to name first */
export const Rules = ({ rules }) => html`
  <div class="rules">
    ${
      rules &&
      html` <p class="notice"><b>${t(`set-${rules}`)}</b>${" "} ${t(`rules-${rules}`)}</p> `
    }
    <p><b>${t("rules-goal")}</b>${" "} ${t("rules-values")}</p>
    <${Example} captions=${[t("rules-played"), t("rules-own"), t("rules-target")]} />
    ${["setup", "turn", "none", "end"].map(
      (part) => html`
        <h2>${t(`rules-${part}-title`)}</h2>
        ${t(`rules-${part}`)
          .split("\n")
          .map((line) => html`<p>${line}</p>`)}
      `,
    )}
    <h2>${t("rules-others")}</h2>
    ${RULE_SETS.filter((each) => each !== "standard").map(
      (each) => html` <p><b>${t(`set-${each}`)}.</b>${" "} ${t(`rules-${each}`)}</p> `,
    )}
    <p><small>${t("start-credit")}</small></p>
  </div>
`;

export const RulesPage = () => html`
  <${Page} title=${t("rules-title")} tools=${html`<${PrintButton} />`}>
    <section class="panel"><${Rules} /></section>
  <//>
`;
