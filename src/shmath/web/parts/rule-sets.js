// "What do you want to practise?", with a picture of a sum for each rule set.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { OPERATORS, signOf, t } from "../lib/words.js";
import { ruleSet, ruleSetNames } from "./site.js";

/**
 * One that is another's but for the order shows the signs where order matters.
 * @param {{rules: Rules}} props
 */
export function RulesPicture({ rules }) {
  const { operators, either_order } = ruleSet(rules);
  const turned = either_order && operators.length === OPERATORS.length;
  const signs = operators.filter((sign) => !turned || "-/".includes(sign));
  return html`
    <span class="picture ${rules}" aria-hidden="true">
      ${signs.map((sign) => html`<i>${signOf(sign)}</i>`)}
      ${turned && html`<${Icon} name="swap" />`}
    </span>
  `;
}

/** @param {{value: Rules, onChange: (rules: Rules) => void}} props */
export const RulesChoice = ({ value, onChange }) => html`
  <fieldset class="sets">
    <legend><h2>${t("setup-practise")}</h2></legend>
    ${ruleSetNames().map(
      (rules) => html`
        <button aria-pressed=${rules === value} onClick=${() => onChange(rules)}>
          <${RulesPicture} rules=${rules} />
          ${t(`set-${rules}`)}
        </button>
      `,
    )}
  </fieldset>
`;
