// "What do you want to practise?", with a picture of a sum for each rule set.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { signOf, t } from "../lib/words.js";

/** In the order that a child meets them. @type {Record<string, Operator[]>} */
export const SIGNS = {
  "plus-minus": ["+", "-"],
  standard: ["+", "-", "*", "/"],
  "times-tables": ["*"],
  "either-order": ["-", "/"],
};
export const RULE_SETS = Object.keys(SIGNS);

/** @param {{rules: string}} props */
export const RulesPicture = ({ rules }) => html`
  <span class="picture ${rules}" aria-hidden="true">
    ${SIGNS[rules].map((sign) => html`<i>${signOf(sign)}</i>`)}${
      rules === "either-order" && html`<${Icon} name="swap" />`
    }
  </span>
`;

/** @param {{value: string, onChange: (rules: string) => void}} props */
export const RulesChoice = ({ value, onChange }) => html`
  <fieldset class="sets">
    <legend><h2>${t("setup-practise")}</h2></legend>
    ${RULE_SETS.map(
      (rules) => html`
        <button aria-pressed=${rules === value} onClick=${() => onChange(rules)}>
          <${RulesPicture} rules=${rules} />
          ${t(`set-${rules}`)}
        </button>
      `,
    )}
  </fieldset>
`;
