// Cards slide and flip: after each change, every card is animated from where it was.
import { other } from "../../lib/seats.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { sound } from "../sound.js";

const SLIDE = 320;
const LINGER = 550; // captured cards stay this long, so that the sum can be followed
const COUNT = 260; // between two stars
const HURRY = 4;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {Map<string, {slot: HTMLElement, face: HTMLElement}>} Places */

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The transform that carries one thing to another. @param {Element} from @param {Element} to */
function shift(from, to) {
  const start = centreOf(from);
  const end = centreOf(to);
  return `translate(${end.x - start.x}px, ${end.y - start.y}px)`;
}

/** @param {HTMLElement} face @param {HTMLElement} slot @param {Element} pile */
function collect(face, slot, pile) {
  face.classList.add("ghost");
  face.removeAttribute("data-card");
  face.setAttribute("aria-hidden", "true");
  slot.append(face);
  const duration = LINGER + SLIDE;
  const frames = [
    { transform: "scale(1)" },
    { transform: "scale(1.12)", offset: 0.15 },
    { transform: "scale(1.12)", opacity: 1, offset: LINGER / duration, easing: "ease-in" },
    { transform: `${shift(slot, pile)} rotate(200deg) scale(0.25)`, opacity: 0.6 },
  ];
  face.animate(frames, duration).onfinish = () => face.remove();
}

/**
 * @param {HTMLElement} board
 * @param {Places} before
 * @param {Places} now
 * @param {Position} position
 * @param {Seat[]} movers whose turns have just ended
 */
function animate(board, before, now, position, movers) {
  const stack = board.querySelector(".stack") ?? board;
  let delay = 0;
  for (const seat of movers) {
    const pile = board.querySelector(`[data-pile="${seat}"]`);
    for (const card of position.last?.[seat]?.capture?.cards ?? []) {
      const was = before.get(card);
      if (was && pile) collect(was.face, was.slot, pile);
      delay = LINGER;
    }
  }
  for (const [card, { slot }] of now) {
    const face = slot.querySelector("[data-card]");
    const from = before.get(card)?.slot;
    const uncovered = !from && card === position.discard;
    if (!face || from === slot || uncovered) continue;
    const start = from
      ? [{ transform: shift(slot, from) }]
      : [
          { transform: `${shift(slot, stack)} rotateY(90deg)`, opacity: 0 },
          { opacity: 1, offset: 0.1 },
        ];
    face.animate([...start, { transform: "none" }], {
      duration: SLIDE,
      delay: from || card === position.drawn ? 0 : delay,
      easing: "ease-out",
      fill: "backwards",
    });
    delay += 70;
  }
}

/** @param {HTMLElement} board */
function hurry(board) {
  for (const card of board.querySelectorAll(".card"))
    for (const motion of card.getAnimations()) motion.playbackRate = HURRY;
}

/** @param {Position} position @param {boolean} botMoves @returns a ref for the board */
export function useMotion(position, botMoves) {
  const board = useRef(/** @type {HTMLElement | null} */ (null));
  const past = useRef({ places: /** @type {Places} */ (new Map()), position });
  useLayoutEffect(() => {
    if (!board.current) return;
    /** @type {Places} */
    const places = new Map();
    for (const face of board.current.querySelectorAll("[data-card]")) {
      places.set(face.getAttribute("data-card") ?? "", {
        slot: /** @type {HTMLElement} */ (face.parentElement),
        face: /** @type {HTMLElement} */ (face.cloneNode(true)),
      });
    }
    const was = past.current.position;
    const ended = Math.max(0, (position.turns ?? 0) - (was.turns ?? 0));
    const movers = [other(position.mover), position.mover].slice(0, ended);
    // A quick player's new card must not wait under the last capture. A bot's draw leaves hers be.
    const drew = position.drawn && position.drawn !== was.drawn && !botMoves;
    if (drew || ended) hurry(board.current);
    if (!calm.matches) animate(board.current, past.current.places, places, position, movers);
    past.current = { places, position };
  }, [position]);
  return board;
}

/**
 * Stars are counted one by one, as their cards reach the pile.
 * @param {number} stars
 * @param {boolean} inPlay
 */
export function useCount(stars, inPlay) {
  const [counted, setCounted] = useState(stars);
  const atOnce = calm.matches || !inPlay || stars < counted;
  useEffect(() => {
    if (atOnce) return setCounted(stars);
    /** @param {number} n */
    function count(n) {
      setCounted(n);
      sound("star");
    }
    const timers = Array.from({ length: stars - counted }, (_, n) =>
      setTimeout(() => count(counted + n + 1), LINGER + SLIDE + n * COUNT),
    );
    return () => timers.forEach(clearTimeout);
  }, [stars]);
  return atOnce ? stars : counted;
}
