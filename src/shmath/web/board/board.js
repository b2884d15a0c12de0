// The felt: two layouts, the stack, the drawn card and the discard.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { classes } from "../lib/ui.js";
import { text } from "../text.js";
import { useLayoutEffect } from "../vendor/hooks.js";
import { Card } from "./cards.js";
import { useMotion } from "./motion.js";
import { other, starsOf } from "./seats.js";

/**
 * @typedef {object} BoardProps
 * @property {Position} position
 * @property {Seat} near the seat at the bottom
 * @property {BySeat<string | null>} names null for the reader
 * @property {BySeat<PlayerView | null>} [players]
 * @property {boolean} [showPresence]
 * @property {(string | null | undefined)[]} [picked]
 * @property {(string | null | undefined)[]} [pointed]
 * @property {(card: string, seat: Seat) => void} [onCard]
 * @property {() => void} [onStack]
 * @property {() => void} [onDiscard]
 */

/** The cards are sized by the board, and Safari 15 has no container units. @param {HTMLElement} board */
function measure(board) {
  function note() {
    board.style.setProperty("--across", `${board.clientWidth / 100}px`);
    board.style.setProperty("--down", `${board.clientHeight / 100}px`);
    board.toggleAttribute("data-tall", board.clientHeight >= 560);
  }
  const observer = new ResizeObserver(note);
  observer.observe(board);
  note();
  return () => observer.disconnect();
}

/** @param {BoardProps} props */
export function Board(props) {
  const { position, near, picked = [], pointed = [], onCard, onStack, onDiscard } = props;
  const { drawn, discard, stack } = position;
  const board = useMotion(position);
  useLayoutEffect(() => measure(/** @type {HTMLElement} */ (board.current)), []);
  const busy = [drawn, discard].some((card) => card && [...picked, ...pointed].includes(card));

  /** @param {string | null} card */
  const look = (card) =>
    classes({ slot: true, picked: card && picked.includes(card), pointed: card && pointed.includes(card) });

  /** @param {Seat} seat */
  const side = (seat) =>
    html`<div class=${classes({ side: true, near: seat === near, acting: position.actor === seat })}>
      <${Who} ...${props} seat=${seat} />
      <div class="layout" role="group" aria-label=${text.table.cardsOf(props.names[seat])} data-seat=${seat}>
        ${position.layouts[seat].map(
          (card) =>
            html`<button class=${look(card)} disabled=${!onCard} aria-pressed=${picked.includes(card)} onClick=${() => onCard?.(card, seat)}>
              <${Card} key=${card} card=${card} />
            </button>`,
        )}
      </div>
      <${Pile} position=${position} seat=${seat} />
    </div>`;

  return html`<section class="board" aria-label=${text.table.label} ref=${board}>
    <div class="felt">
      ${side(other(near))}
      <div class="middle">
        <button class=${classes({ slot: true, stack: true, empty: !stack, beckons: onStack && !busy })} disabled=${!onStack} onClick=${onStack} aria-label=${text.table.stackLabel(stack)}>
          <b>${stack}</b> <small>${text.table.stack}</small>
        </button>
        <div class="${look(drawn)} drawn" role="group" aria-label=${text.table.drawn}>
          <small aria-hidden="true">${text.table.drawn}</small>
          ${drawn && html`<${Card} key=${drawn} card=${drawn} />`}
        </div>
        <button class="${look(discard)} discard ${discard ? "covered" : ""}" disabled=${!onDiscard} onClick=${onDiscard}>
          <small>${text.table.discard}</small>
          ${discard && html`<${Card} key=${discard} card=${discard} />`}
        </button>
      </div>
      ${side(near)}
    </div>
  </section>`;
}

/** @param {BoardProps & {seat: Seat}} props */
function Who({ names, players, showPresence, seat }) {
  const player = players?.[seat];
  return html`<div class="who">
    <span class="avatar"><${Icon} name=${player?.bot ? "robot" : "person"} /></span>
    <b>${names[seat] ?? text.you}</b>
    ${showPresence && names[seat] && player && !player.bot &&
    html`<small class=${player.here ? "here" : "away"} role="status">${text.table[player.here ? "here" : "away"]}</small>`}
  </div>`;
}

/** A player's stars, and the last thing that they did. @param {{position: Position, seat: Seat}} props */
function Pile({ position, seat }) {
  const stars = starsOf(position, seat);
  const last = position.last?.[seat];
  return html`<div class="pile">
    <span class="stars" key=${stars} data-pile=${seat} role="img" aria-label=${text.table.stars(stars)}>
      <${Icon} name="star" />${stars}
    </span>
    ${last &&
    html`<span class="bubble" key=${last.capture?.equation}>${last.capture?.equation ?? text.table.discarded}</span>`}
  </div>`;
}
