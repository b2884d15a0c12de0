// "What do you want to practise?", with a picture of a sum for each rule set.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { OPERATORS, optionsOf, signOf, t } from "../lib/words.js";
import { ruleSet, ruleSetNames } from "./site.js";
import { Choice, Switch } from "./ui.js";

const [ALL_FOUR, EITHER_WAY] = /** @type {Rules[]} */ (["standard", "either-order"]);

/** @param {string} rules */
const headline = (rules) => (rules === EITHER_WAY ? ALL_FOUR : rules);

/**
 * All four sums come last, above their switch. Either way round is listed only if it is hers.
 * @param {Rules} [hers]
 */
export const offeredSets = (hers) => [
  ...ruleSetNames().filter((rules) => headline(rules) !== ALL_FOUR),
  ALL_FOUR,
  ...(hers === EITHER_WAY ? [hers] : []),
];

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

/** The switch under "All four sums", which is there only while they are chosen. */
const EitherWay = (/** @type {{value: string, onChange: (rules: Rules) => void}} */ props) =>
  headline(props.value) === ALL_FOUR &&
  html`<${Switch}
    label=${t("setup-either-way")}
    on=${props.value === EITHER_WAY}
    onChange=${(/** @type {boolean} */ on) => props.onChange(on ? EITHER_WAY : ALL_FOUR)}
  />`;

/** @param {{value: Rules, onChange: (rules: Rules) => void}} props */
export function RulesChoice({ value, onChange }) {
  /** @param {Rules} rules */
  function button(rules) {
    const chosen = rules === headline(value);
    return html`
      <button aria-pressed=${chosen} onClick=${() => onChange(chosen ? value : rules)}>
        <${RulesPicture} rules=${rules} />
        ${t(`set-${rules}`)}
      </button>
    `;
  }
  return html`
    <fieldset class="sets">
      <legend><h2>${t("setup-practise")}</h2></legend>
      ${offeredSets().map(button)}
      <${EitherWay} value=${value} onChange=${onChange} />
    </fieldset>
  `;
}

/**
 * The same choice in a form. `others` are options that come before the rule sets.
 * @param {{label: string, value: string, others?: string[][], onChange: (value: string) => void}}
 *   props
 */
export const RulesSelect = ({ label, value, others = [], onChange }) => html`
  <${Choice}
    label=${label}
    value=${headline(value)}
    options=${[...others, ...optionsOf("set", offeredSets())]}
    onChange=${onChange}
  />
  <${EitherWay} value=${value} onChange=${onChange} />
`;
