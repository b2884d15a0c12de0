// The felt: two layouts, the stack, the drawn card and the discard.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { other, starsOf } from "../../lib/seats.js";
import { t, typeset } from "../../lib/words.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { Card } from "../cards.js";
import { Face, hasFace } from "../faces.js";
import { useChoices } from "../settings.js";
import { classes } from "../ui.js";
import { useCount, useMotion } from "./motion.js";

/**
 * @typedef {object} BoardProps
 * @property {Position} position
 * @property {Seat} near the seat at the bottom
 * @property {BySeat<string | null>} names null for the reader
 * @property {BySeat<PlayerView | null>} [players]
 * @property {boolean} [showPresence]
 * @property {TableView["points"]} [points]
 * @property {Record<string, number>} [products] written beside the cards that made them
 * @property {(string | null | undefined)[]} [picked]
 * @property {(string | null | undefined)[]} [pointed]
 * @property {(card: string, seat: Seat) => void} [onCard]
 * @property {() => void} [onStack]
 * @property {() => void} [onDiscard]
 */

/**
 * The cards are sized by the board, and Safari 15 has no container units.
 * @param {HTMLElement} board
 */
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
  useChoices();
  const busy = [drawn, discard].some((card) => card && [...picked, ...pointed].includes(card));

  /** @param {string | null} card */
  const look = (card) =>
    classes({
      slot: true,
      picked: card && picked.includes(card),
      pointed: card && pointed.includes(card),
    });

  /** @param {Seat} seat */
  const side = (seat) => html`
    <div class=${classes({ side: true, near: seat === near, acting: position.actor === seat })}>
      <${Who} ...${props} seat=${seat} />
      <div
        class="layout"
        role="group"
        aria-label=${t("table-cards-of", { who: props.names[seat] })}
        data-seat=${seat}
      >
        ${position.layouts[seat].map(
          (card) => html`
            <button
              class=${look(card)}
              disabled=${!onCard}
              aria-pressed=${picked.includes(card)}
              onClick=${() => onCard?.(card, seat)}
            >
              <${Card} key=${card} card=${card} />
              ${
                props.products?.[card] &&
                html`
                  <b class="product" aria-label=${t("table-product", { n: props.products[card] })}>
                    ${props.products[card]}
                  </b>
                `
              }
            </button>
          `,
        )}
      </div>
      <${Pile}
        position=${position}
        seat=${seat}
        points=${props.players?.[seat]?.bot ? undefined : props.points?.[seat].total}
      />
    </div>
  `;

  return html`
    <section
      class="board"
      aria-label=${t("table-label")}
      ref=${board}
      data-rules=${position.rules}
      translate=${false}
    >
      <div class="felt">
        ${side(other(near))}
        <div class="middle">
          <button
            class=${classes({ slot: true, stack: true, empty: !stack, beckons: onStack && !busy })}
            disabled=${!onStack}
            onClick=${onStack}
            title=${t("table-stack-label", { n: stack })}
          >
            <b>${stack}</b>${" "}
            <small>${t("table-stack")}</small>
          </button>
          <div class="${look(drawn)} drawn" role="group" aria-label=${t("table-drawn")}>
            <small aria-hidden="true">${t("table-drawn")}</small>
            ${drawn && html`<${Card} key=${drawn} card=${drawn} />`}
          </div>
          <button
            class="${look(discard)} discard ${discard ? "covered" : ""}"
            disabled=${!onDiscard}
            onClick=${onDiscard}
          >
            <small>${t("table-discard")}</small>
            ${discard && html`<${Card} key=${discard} card=${discard} />`}
          </button>
        </div>
        ${side(near)}
      </div>
    </section>
  `;
}

/** @param {BoardProps & {seat: Seat}} props */
function Who({ position, names, players, showPresence, seat }) {
  const [player, last] = [players?.[seat], position.mover === seat ? null : position.last?.[seat]];
  const mood = last?.how === "pointed" ? "oops" : last?.capture?.stars ? "happy" : undefined;
  return html`
    <div class="who">
      <span class="avatar">
        ${
          hasFace(player?.bot)
            ? html`<${Face} key=${mood} name=${player?.bot} mood=${mood} />`
            : html`<${Icon} name=${player?.bot ? "robot" : "person"} />`
        }
      </span>
      <b>${names[seat] ?? t("you")}</b>
      ${
        showPresence &&
        names[seat] &&
        player &&
        !player.bot &&
        html`
          <small class=${player.here ? "here" : "away"} role="status">
            ${t(player.here ? "table-here" : "table-away")}
          </small>
        `
      }
    </div>
  `;
}

/**
 * A player's stars and points, and the last thing that they did.
 * @param {{position: Position, seat: Seat, points?: number}} props
 */
function Pile({ position, seat, points }) {
  const [stars, last] = [starsOf(position, seat), position.last?.[seat]];
  const counted = useCount(stars, position.turns !== undefined);
  const earned = useRef({ points, gain: 0 });
  if (points !== earned.current.points)
    earned.current = { points, gain: (points ?? 0) - (earned.current.points ?? 0) };
  return html`
    <div class="pile">
      <span class="stars" data-pile=${seat} role="img" aria-label=${t("table-stars", { n: stars })}>
        <${Icon} name="star" />
        <span key=${counted}>${counted}</span>
      </span>
      ${
        points !== undefined &&
        html`
          <span class="points" role="img" aria-label=${t("table-points", { n: points })}>
            <${Icon} name="gem" />
            ${points}${
              earned.current.gain > 0 &&
              html`<b key=${points} class="gain">+${earned.current.gain}</b>`
            }
          </span>
        `
      }
      ${
        last &&
        html`
          <span class="bubble" key=${last.capture?.equation}>
            ${last.capture ? typeset(last.capture.equation) : t("table-discarded")}
          </span>
        `
      }
    </div>
  `;
}
