// Picking a face for one seat, with the sums that go with it.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { Picture, nameOf } from "../picture.js";
import { RulesChoice, RulesPicture } from "../rule-sets.js";
import { workOf } from "../term.js";
import { Field } from "../ui.js";
import { areSame, familyAndGuests, isChild, isUnnamed, profileAt, sumsOf } from "./people.js";

/** @typedef {import("./people.js").Person} Person */

/** @param {{person: Person, icon?: string}} props */
export function FaceOf({ person, icon = "person" }) {
  const child = profileAt(person);
  if (child) return html`<${Picture} child=${child} />`;
  return html`<span class="portrait guest"><${Icon} name=${icon} /></span>`;
}

export const JustOnce = () => html`
  <small>${t("setup-once")} <a href="#/profile">${t("profile-title")}</a></small>
`;

/** One line, which opens. @param {{person: Person, onChange: (rules: Rules) => void}} props */
export function OwnSums({ person, onChange }) {
  const sums = sumsOf(person);
  return html`
    <details class="own-sums">
      <summary><${RulesPicture} rules=${sums.rules} />${workOf(sums)}</summary>
      <${RulesChoice} value=${sums.rules} onChange=${onChange} />
      ${isChild(person) && !sums.usual && html`<${JustOnce} />`}
    </details>
  `;
}

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.nameLabel
 * @param {Person} props.person
 * @param {Person} [props.taken] who has the other seat
 * @param {Children} props.children
 * @param {(person: Person) => void} props.onChange
 */
export function Sitter({ title, nameLabel, person, taken, children, onChange }) {
  const rename = (/** @type {string} */ name) => onChange({ ...person, name });
  /** @param {Person} each */
  function face(each) {
    const picked = each.isNew ? Boolean(person.isNew) : !person.isNew && areSame(each, person);
    return html`
      <button
        type="button"
        aria-pressed=${picked}
        disabled=${taken && !taken.isNew && !each.isNew && areSame(each, taken)}
        onClick=${() => picked || onChange(each)}
      >
        <${FaceOf} person=${each} />
        <bdi translate=${false}>${each.isNew ? t("setup-guest") : nameOf(each)}</bdi>
      </button>
    `;
  }
  const unnamed = isUnnamed(person);
  return html`
    <fieldset class="sitter">
      <legend><b>${title}</b></legend>
      <div class="faces">${[...familyAndGuests(), { name: "", isNew: true }].map(face)}</div>
      ${unnamed && html`<${Field} label=${nameLabel} value=${person.name} onChange=${rename} />`}
      ${children}
    </fieldset>
  `;
}
