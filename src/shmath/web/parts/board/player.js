// Beside a layout: who plays it, and what they have won.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { starsOf } from "../../lib/seats.js";
import { t, typeset } from "../../lib/words.js";
import { useRef } from "../../vendor/hooks.js";
import { Face, hasFace } from "../faces.js";
import { useCount } from "./motion.js";

/** About the turn that a seat has just had. @param {Position} position @param {Seat} seat */
function moodOf(position, seat) {
  const last = position.mover === seat ? null : position.last?.[seat];
  if (last?.how === "pointed") return "oops";
  return last?.capture?.stars ? "happy" : undefined;
}

/** @param {{bot?: string | null, mood?: string}} props */
function Avatar({ bot, mood }) {
  if (hasFace(bot)) return html`<${Face} key=${mood} name=${bot} mood=${mood} />`;
  return html`<${Icon} name=${bot ? "robot" : "person"} />`;
}

/** @param {{here: boolean}} props */
const Presence = ({ here }) => html`
  <small class=${here ? "here" : "away"} role="status">
    ${t(here ? "table-here" : "table-away")}
  </small>
`;

/** @param {import("./board.js").BoardProps & {seat: Seat}} props */
export function Who({ position, names, players, showPresence, seat }) {
  const player = players?.[seat];
  const isElsewhere = showPresence && names[seat] && player && !player.bot;
  return html`
    <div class="who">
      <span class="avatar"><${Avatar} bot=${player?.bot} mood=${moodOf(position, seat)} /></span>
      <b>${names[seat] ?? t("you")}</b>
      ${isElsewhere && html`<${Presence} here=${player.here} />`}
    </div>
  `;
}

/** How much the points last changed by. @param {number} [points] */
function useGain(points) {
  const earned = useRef({ points, gain: 0 });
  if (points !== earned.current.points)
    earned.current = { points, gain: (points ?? 0) - (earned.current.points ?? 0) };
  return earned.current.gain;
}

/** @param {{points: number, gain: number}} props */
const Points = ({ points, gain }) => html`
  <span class="points" role="img" aria-label=${t("table-points", { n: points })}>
    <${Icon} name="gem" />
    ${points}${gain > 0 && html`<b key=${points} class="gain">+${gain}</b>`}
  </span>
`;

/** @param {{capture: CaptureView | null}} props */
const Bubble = ({ capture }) => html`
  <span class="bubble">${capture ? typeset(capture.equation) : t("table-discarded")}</span>
`;

/**
 * A player's stars and points, and the last thing that they did.
 * @param {{position: Position, seat: Seat, points?: number}} props
 */
export function Pile({ position, seat, points }) {
  const stars = starsOf(position, seat);
  const last = position.last?.[seat];
  const counted = useCount(stars, position.turns !== undefined);
  const gain = useGain(points);
  return html`
    <div class="pile">
      <span class="stars" data-pile=${seat} role="img" aria-label=${t("table-stars", { n: stars })}>
        <${Icon} name="star" />
        <span key=${counted}>${counted}</span>
      </span>
      ${points !== undefined && html`<${Points} points=${points} gain=${gain} />`}
      ${last && html`<${Bubble} key=${last.capture?.equation} capture=${last.capture} />`}
    </div>
  `;
}
