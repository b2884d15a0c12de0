// The felt: two layouts, the stack, the drawn card and the discard.
import { html } from "../../lib/html.js";
import { other } from "../../lib/seats.js";
import { t } from "../../lib/words.js";
import { useLayoutEffect } from "../../vendor/hooks.js";
import { Card } from "../cards.js";
import { classes } from "../ui.js";
import { useMotion } from "./motion.js";
import { Pile, Who } from "./player.js";

/**
 * @typedef {object} BoardProps
 * @property {Position} position
 * @property {Seat} near the seat at the bottom
 * @property {BySeat<string | null>} names null for the reader
 * @property {BySeat<PlayerView | null>} [players]
 * @property {BySeat<{picture: string, wears?: string} | undefined>} [pictures] of children
 * @property {ReactionView["mood"]} [mood] the character's
 * @property {string} [line] what it says. Even an empty one keeps its room, so that no card moves
 * @property {boolean} [ownSums] the players' differ
 * @property {boolean} [shared] by two people, so the mover's cards are lit
 * @property {boolean} [ending]
 * @property {boolean} [showPresence]
 * @property {TableView["points"]} [points]
 * @property {Record<string, number>} [products] written beside the cards that made them
 * @property {(string | null | undefined)[]} [picked]
 * @property {(string | null | undefined)[]} [pointed]
 * @property {(string | null)[]} [shining] the cards that make one of today's facts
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
  const { position, near, line } = props;
  const board = useMotion(position, Boolean(props.players?.[position.mover]?.bot));
  useLayoutEffect(() => measure(/** @type {HTMLElement} */ (board.current)), []);

  return html`
    <section
      class=${classes({ board: true, talks: line !== undefined, ending: props.ending })}
      aria-label=${t("table-label")}
      ref=${board}
      data-rules=${position.rules}
      translate=${false}
    >
      ${line && html`<p class="line" key=${line}>${line}</p>`}
      <div class="felt" key="felt">
        <${Side} ...${props} seat=${other(near)} />
        <${Middle} ...${props} />
        <${Side} ...${props} seat=${near} />
      </div>
    </section>
  `;
}

/** The classes of a card's place. @param {string | null} card @param {BoardProps} props */
const slotOf = (card, { picked = [], pointed = [], shining = [] }) =>
  classes({
    slot: true,
    picked: card && picked.includes(card),
    pointed: card && pointed.includes(card),
    shines: shining.includes(card),
  });

/** @param {BoardProps & {seat: Seat}} props */
function Side(props) {
  const { position, near, names, players, seat } = props;
  const points = players?.[seat]?.bot ? undefined : props.points?.[seat].total;
  const moving = props.shared && position.mover === seat;
  return html`
    <div
      class=${classes({ side: true, near: seat === near, acting: position.actor === seat, moving })}
    >
      <${Who} ...${props} />
      <div
        class="layout"
        role="group"
        aria-label=${t("table-cards-of", { who: names[seat] })}
        data-seat=${seat}
      >
        ${position.layouts[seat].map((card) => html`<${LayoutCard} ...${props} card=${card} />`)}
      </div>
      <${Pile} position=${position} seat=${seat} rules=${players?.[seat]?.rules} points=${points} />
    </div>
  `;
}

/** @param {BoardProps & {seat: Seat, card: string}} props */
function LayoutCard(props) {
  const { card, seat, picked = [], onCard } = props;
  const n = props.products?.[card];
  return html`
    <button
      class=${slotOf(card, props)}
      disabled=${!onCard}
      aria-pressed=${picked.includes(card)}
      onClick=${() => onCard?.(card, seat)}
    >
      <${Card} key=${card} card=${card} />
      ${n && html`<b class="product" aria-label=${t("table-product", { n })}>${n}</b>`}
    </button>
  `;
}

/** @param {BoardProps} props */
function Middle(props) {
  const { picked = [], pointed = [], onStack, onDiscard } = props;
  const { drawn, discard, stack } = props.position;
  const busy = [drawn, discard].some((card) => card && [...picked, ...pointed].includes(card));
  return html`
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
      <div class="${slotOf(drawn, props)} drawn" role="group" aria-label=${t("table-drawn")}>
        <small aria-hidden="true">${t("table-drawn")}</small>
        ${drawn && html`<${Card} key=${drawn} card=${drawn} />`}
      </div>
      <button
        class="${slotOf(discard, props)} discard ${classes({ covered: discard })}"
        disabled=${!onDiscard}
        onClick=${onDiscard}
      >
        <small>${t("table-discard")}</small>
        ${discard && html`<${Card} key=${discard} card=${discard} />`}
      </button>
    </div>
  `;
}
