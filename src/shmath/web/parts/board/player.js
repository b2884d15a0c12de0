// Beside a layout: who plays it, and what they have won.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { numberOf } from "../../lib/ranks.js";
import { headStartOf, starsOf } from "../../lib/seats.js";
import { signOf, t, typeset } from "../../lib/words.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { Stars } from "../cards.js";
import { Face, hasFace } from "../faces.js";
import { Picture } from "../picture.js";
import { ruleSet } from "../site.js";
import { classes } from "../ui.js";
import { useCount } from "./motion.js";

const GAIN = 1500; // milliseconds for which new points stand in place of the total
const TABLES_SHOWN = 4;

/** @param {{bot?: string | null, mood?: string, child?: {picture: string}}} props */
function Avatar({ bot, mood, child }) {
  if (hasFace(bot)) return html`<${Face} key=${mood} name=${bot} mood=${mood} />`;
  if (child) return html`<${Picture} child=${child} />`;
  return html`<${Icon} name=${bot ? "robot" : "person"} />`;
}

/** @param {{here: boolean}} props */
const Presence = ({ here }) => html`
  <small class=${here ? "here" : "away"} role="status">
    ${t(here ? "table-here" : "table-away")}
  </small>
`;

/** Her signs, or her tables. @param {{player: PlayerView, inUse: boolean}} props */
function SumsTag({ player: { rules, tables }, inUse }) {
  const signs = ruleSet(rules).operators.map(signOf);
  return html`
    <span
      class=${classes({ "sums-tag": true, on: inUse })}
      role="img"
      aria-label=${t(`set-${rules}`)}
      dir="ltr"
    >
      ${signs.join("")}${tables.length <= TABLES_SHOWN && tables.join(" ")}
    </span>
  `;
}

/** @param {import("./board.js").BoardProps & {seat: Seat}} props */
export function Who({ position, names, players, ownSums, pictures, mood, showPresence, seat }) {
  const player = players?.[seat];
  const isElsewhere = showPresence && names[seat] && player && !player.bot;
  return html`
    <div class="who">
      <span class="avatar"
        ><${Avatar} bot=${player?.bot} mood=${mood} child=${pictures?.[seat]}
      /></span>
      <b>${names[seat] ?? t("you")}</b>
      ${ownSums && html`<${SumsTag} player=${player} inUse=${position.mover === seat} />`}
      ${isElsewhere && html`<${Presence} here=${player.here} />`}
    </div>
  `;
}

/** How much the points have just gone up by. @param {number} points */
function useGain(points) {
  const before = useRef(points);
  const [gain, setGain] = useState(0);
  useLayoutEffect(() => {
    setGain(Math.max(0, points - before.current));
    before.current = points;
    const timer = setTimeout(() => setGain(0), GAIN);
    return () => clearTimeout(timer);
  }, [points]);
  return gain;
}

/** @param {{points: number}} props */
function Points({ points }) {
  const gain = useGain(points);
  return html`
    <span
      class=${classes({ points: true, gain })}
      role="img"
      aria-label=${t("table-points", { n: points })}
    >
      <${Icon} name="gem" />
      <bdi dir="ltr">${gain ? `+${gain}` : points}</bdi>
    </span>
  `;
}

/**
 * A player's last turn. A narrow side breaks the sum at its equals sign.
 * @param {{turn: TurnView, product: boolean}} props
 */
function Bubble({ turn: { how, capture }, product }) {
  if (!capture) return html`<span class="bubble">${t("table-discarded")}</span>`;
  const [sum, result] = capture.equation.split("=").map((side) => side.trim());
  return html`
    <span class="bubble" dir="ltr">
      ${
        how === "took" &&
        html`<span role="img" aria-label=${t("table-took")}><${Icon} name="take" /></span>`
      }
      <span>${typeset(sum)}</span>${" "} <span>= ${result}</span>${" "}
      ${product && html`<span class="won">${numberOf(capture.cards[2])}</span>`}
    </span>
  `;
}

/**
 * A player's stars and points, and the last thing that they did.
 * @param {{position: Position, seat: Seat, rules?: Rules, points?: number}} props
 */
export function Pile({ position, seat, rules, points }) {
  const product = rules ? ruleSet(rules).says_product : position.says_product;
  const stars = starsOf(position, seat);
  const last = position.last?.[seat];
  const counted = useCount(stars, position.turns !== undefined);
  return html`
    <div class="pile">
      <span class="stars" data-pile=${seat} role="img" aria-label=${t("table-stars", { n: stars })}>
        <${Icon} name="star" />
        <span key=${counted}>${counted}</span>
      </span>
      <${Stars} n=${headStartOf(position, seat)} />
      ${points !== undefined && html`<${Points} points=${points} />`}
      ${last && html`<${Bubble} key=${last.capture?.equation} turn=${last} product=${product} />`}
    </div>
  `;
}
