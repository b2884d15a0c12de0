// The stars that one player starts with: saying them, and changing them before a deal.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { Stars } from "../cards.js";
import { useAnswer } from "../hooks.js";

const MOST = 8;

/** What Python makes of a pair's margins, once it has answered. @param {number[]} [margins] */
export function useWorkedOut(margins) {
  const ask = async () =>
    margins?.length ? (await insist("POST", "head-start", { body: { margins } })).head_start : 0;
  return /** @type {number} */ (useAnswer(ask, [String(margins)]).answer ?? 0);
}

/**
 * @param {number} stars the first-named's, or if negative the other's
 * @param {(string | null)[]} names
 */
const headStartText = (stars, names) =>
  stars
    ? t("head-start-gets", { who: names[stars > 0 ? 0 : 1], n: Math.abs(stars) })
    : t("head-start-level");

/**
 * One line, which opens to change it.
 * @param {object} props
 * @param {number} props.stars
 * @param {(string | null)[]} props.names
 * @param {string} [props.instead] of the line, while it is not known
 * @param {(stars: number) => void} props.onChange
 */
export function HeadStart({ stars, names, instead, onChange }) {
  /** @param {number} step @param {number} side */
  const more = (step, side) => html`
    <button
      type="button"
      class="repeats"
      aria-label=${t("head-start-more", { who: names[side] })}
      disabled=${stars * step >= MOST}
      onClick=${() => onChange(stars + step)}
    >
      +<${Icon} name="star" />
      <bdi translate=${false}>${names[side] ?? t("you")}</bdi>
    </button>
  `;
  return html`
    <details class="head-start">
      <summary>
        <span aria-live="polite">${instead || headStartText(stars, names)}</span>
        <${Stars} n=${Math.abs(stars)} />
      </summary>
      <div class="row">${[1, -1].map(more)}</div>
      ${
        (stars !== 0 || instead) &&
        html`<button type="button" onClick=${() => onChange(0)}>${t("head-start-off")}</button>`
      }
    </details>
  `;
}
