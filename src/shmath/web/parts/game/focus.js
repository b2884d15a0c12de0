// What a practice deal is about. The game says when a fact may shine.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { OPERATORS, signOf, t } from "../../lib/words.js";
import { classes } from "../ui.js";

/** @param {string} key such as 7*8 */
const written = (key) =>
  OPERATORS.reduce((text, operator) => text.replace(operator, signOf(operator)), key);

/** @param {FocusView} props */
const Fact = ({ fact, known, shines }) => html`
  <li class=${classes({ shines })}>
    ${shines && html`<span class="unseen">${t("focus-shines")}</span>`}
    <bdi dir="ltr">${written(fact)}</bdi>
    ${known > 0 && html`<${Earned} />`}
  </li>
`;

const Earned = () => html`
  <span class="points" role="img" aria-label=${t("focus-earned")}><${Icon} name="gem" /></span>
`;

/** @param {{table: number}} props */
const Table = ({ table }) => html`<li><bdi dir="ltr">${signOf("*")}${table}</bdi></li>`;

/** @param {{game: TableView}} props */
export const Focus = ({ game: { focus, tables } }) => html`
  <ul class="focus" aria-label=${t("focus-label")}>
    <li class="focus-title">${t("focus-title")}</li>
    ${focus.map((each) => html`<${Fact} ...${each} />`)}
    ${!focus.length && tables.map((table) => html`<${Table} table=${table} />`)}
  </ul>
`;
