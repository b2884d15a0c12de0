// What her picture can wear. The picture is the circle in a 100-unit square, and these spill over.
import { html } from "../lib/html.js";

const [GOLD, PINK, BLUE, WHITE] = ["#ffc533", "#ff6fa5", "#6fd8f2", "#fffdf7"];

/** @param {string} d @param {string} fill */
const shape = (d, fill) => html`<path d=${d} fill=${fill} />`;
/** @param {number} cx @param {number} cy @param {number} r @param {string} fill */
const ball = (cx, cy, r, fill) => html`<circle cx=${cx} cy=${cy} r=${r} fill=${fill} />`;
/** @param {string} transform @param {Children[]} shapes */
const moved = (transform, ...shapes) => html`<g transform=${transform}>${shapes}</g>`;
/** Shapes on the left, and their mirror image. @param {Children[]} left */
const both = (...left) => [moved("", left), moved("matrix(-1 0 0 1 100 0)", left)];

/** @type {Record<string, () => Children>} */
const WEARS = {
  party: () =>
    moved(
      "rotate(20 50 50)",
      shape("M50-30 73 14q-23 12-46 0z", BLUE),
      shape("M43-16 60-11l5 10-28-4zM32 4l38 5 3 5q-8 4-15 5L28 12z", PINK),
      ball(50, -30, 7, GOLD),
    ),
  glasses: () => [
    shape("M-2 36h104v8H-2z", PINK),
    both(
      shape("M8 30h38v16q0 18-19 18T8 46z", PINK),
      shape("M14 36h26v10q0 12-13 12T14 46z", "#2c2350"),
      html`<path d="M20 48l7-7" stroke=${WHITE} stroke-width="3.5" />`,
    ),
  ],
  bow: () =>
    moved(
      "rotate(22 50 50)",
      both(
        shape("M50 4Q28-22 16-16q-9 20 0 40Q30 28 50 4z", PINK),
        shape("M50 4Q38-6 30-4q4 8 0 16 8 2 20-8z", "#d62b7c"),
      ),
      ball(50, 4, 9, GOLD),
    ),
  ears: () =>
    both(
      shape("M26 12Q2-22 18-36 44-28 44 6q-10 0-18 6z", WHITE),
      html`<path d="M31 2Q14-18 21-27 36-20 37 0z" fill=${PINK} stroke="none" />`,
    ),
  wings: () =>
    both(
      shape("M3 52Q-30 54-24 80q16 18 39-2Q4 66 3 52z", BLUE),
      shape("M18 15Q-8-18-28 0-38 40 3 54 2 30 18 15z", "#c9a2ff"),
      ball(-12, 15, 7, GOLD),
      ball(-9, 72, 5, PINK),
    ),
  crown: () => [
    shape("M22 18 14-18 34-2l16-24L66-2l20-16-8 36q-28-8-56 0z", GOLD),
    both(ball(14, -18, 5, WHITE), ball(32, 7, 3.5, BLUE)),
    ball(50, -26, 5, WHITE),
    shape("M50-8l7 9-7 9-7-9z", "#e0304a"),
  ],
};

/**
 * A name from a file may be anything, and then she wears nothing.
 * @param {{name?: string}} props
 */
export function Wears({ name = "" }) {
  if (!Object.keys(WEARS).includes(name)) return null;
  return html`
    <svg class="wears" data-wears=${name} viewBox="0 0 100 100" aria-hidden="true">
      ${WEARS[name]()}
    </svg>
  `;
}
