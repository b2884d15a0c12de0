// A link brings a child whose name is on this device already.
import { html } from "../../lib/html.js";
import { listOf, t } from "../../lib/words.js";
import { About } from "../../parts/family/notices.js";
import { ruleSet } from "../../parts/site.js";
import { Dialog } from "../../parts/ui.js";

/** @typedef {import("../../store/children.js").Settings} Settings */

/** @param {{child: Settings, place: string}} props */
const Likeness = ({ child, place }) => html`
  <${About} child=${child}>
    <span>${place}</span>
    <small>${t(`set-${child.rules}`)}</small>
    ${
      ruleSet(child.rules).says_product &&
      child.tables.length > 0 &&
      html`<small>${t("task-about-which", { tables: listOf(child.tables.map(String)) })}</small>`
    }
  <//>
`;

/**
 * @param {{here: Settings, there: Settings, onAnswer: (same: boolean | null) => void}} props
 *   closing the dialog answers null
 */
export const Namesakes = ({ here, there, onAnswer }) => html`
  <${Dialog} title=${t("family-same")} onClose=${() => onAnswer(null)}>
    <ul class="family namesakes">
      <${Likeness} child=${here} place=${t("family-same-here")} />
      <${Likeness} child=${there} place=${t("family-same-there")} />
    </ul>
    <p>${t("family-same-about")}</p>
    <button class="primary" onClick=${() => onAnswer(true)}>${t("family-same-yes")}</button>
    <button onClick=${() => onAnswer(false)}>${t("family-same-no")}</button>
  <//>
`;
