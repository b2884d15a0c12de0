// The characters' faces, on a 100-unit square.
import { html } from "../lib/html.js";

const INK = "#33241a";
const WHITE = "#fffdf7";
const PINK = "#f7a8a8";

/** A shape on the left, and its mirror image. @param {Children} left */
const both = (left) => html`
  ${left}
  <g transform="matrix(-1 0 0 1 100 0)">${left}</g>
`;
/** @param {string} d @param {string} fill */
const shape = (d, fill) => html`<path d=${d} fill=${fill} />`;
/**
 * @param {number} cx
 * @param {number} cy
 * @param {number} rx
 * @param {number} ry
 * @param {string} fill
 */
const oval = (cx, cy, rx, ry, fill) =>
  html`<ellipse cx=${cx} cy=${cy} rx=${rx} ry=${ry} fill=${fill} />`;
/** @param {string} d */
const line = (d) => html`
  <path d=${d} fill="none" stroke=${INK} stroke-width="3.5" stroke-linecap="round" />
`;

/**
 * What lies under the eyes and mouth. `eye` is the left one's place; a bird has no mouth.
 * @type {Record<string, {head: () => Children, eye?: number[], mouth?: number}>}
 */
const FACES = {
  pip: {
    head: () => [
      shape(
        "M50 26C38 20 36 8 41 7c4 0 7 6 8 10 0-8 3-14 7-12s2 9 0 13c4-5 10-6 11-2s-8 9-17 10z",
        "#f5b800",
      ),
      oval(50, 58, 39, 37, "#ffd94a"),
      both(oval(24, 67, 7, 5, PINK)),
      shape("M39 63q11-8 22 0L50 77z", "#f07f1a"),
    ],
  },
  momo: {
    head: () => [
      both(oval(33, 24, 10, 23, "#e9e1f5")),
      both(oval(33, 25, 5, 16, PINK)),
      oval(50, 65, 36, 31, "#e9e1f5"),
      both(oval(25, 73, 6, 4, PINK)),
      shape("M45 68h10l-5 6z", "#e0607e"),
    ],
    eye: [36, 59],
    mouth: 77,
  },
  ziggy: {
    head: () => [
      both(oval(29, 32, 18, 18, "#7ccb4e")),
      oval(50, 62, 45, 31, "#7ccb4e"),
      both(oval(29, 32, 12, 12, WHITE)),
      both(oval(18, 66, 7, 5, PINK)),
      both(oval(45, 55, 1.5, 2, INK)),
    ],
    eye: [30, 32],
    mouth: 68,
  },
  finn: {
    head: () => [
      both(shape("M13 50L11 6l35 22z", "#f08030")),
      both(shape("M19 36l-2-19 16 11z", INK)),
      shape("M50 22C26 22 12 40 4 64c14 20 32 30 46 30s32-10 46-30C88 40 74 22 50 22z", "#f08030"),
      shape("M4 64c20-6 38-2 46 10 8-12 26-16 46-10-14 20-32 30-46 30S18 84 4 64z", WHITE),
      oval(50, 72, 6, 4.5, INK),
    ],
    mouth: 80,
  },
  luna: {
    head: () => [
      both(shape("M13 42L10 8l30 16z", "#6f5bc4")),
      oval(50, 57, 41, 39, "#8873dd"),
      both(oval(32, 52, 19, 19, WHITE)),
      both(oval(33, 52, 11, 11, "#ffc533")),
      shape("M43 64q7-6 14 0l-7 14z", "#f07f1a"),
      both(shape("M32 82q6 7 13 2-7 1-13-2z", WHITE)),
    ],
    eye: [33, 52],
  },
  guide: {
    head: () => html`
      <path
        d="M50 8l14 25 28 6-19 22 3 29-26-12-26 12 3-29L8 39l28-6z"
        fill="#ffc533"
        stroke="#ffc533"
        stroke-width="10"
        stroke-linejoin="round"
      />
    `,
    eye: [39, 48],
    mouth: 61,
  },
};

/** @param {string | null | undefined} name */
export const hasFace = (name) => Boolean(name && name in FACES);

/** @typedef {ReactionView["mood"]} Mood */

/** @param {number[]} place @param {Mood} mood */
function eyeAt([x, y], mood) {
  if (mood === "happy") return line(`M${x - 6} ${y + 2}q6-9 12 0`);
  if (mood === "oops") return line(`M${x - 5} ${y - 5}l9 5-9 5`);
  const wide = mood === "surprised" ? 1.35 : 1;
  const brow = {
    surprised: `M${x - 7} ${y - 13}q7-6 14 0`,
    tense: `M${x - 7} ${y - 8}l12-5`,
  }[/** @type {string} */ (mood)];
  return [
    oval(x, y, 5 * wide, 6 * wide, INK),
    oval(x, y - 2.5, 1.8, 1.8, WHITE),
    brow && line(brow),
  ];
}

/** @param {number} y @param {Mood} mood */
const mouthAt = (y, mood) =>
  ({
    calm: line(`M42 ${y + 1}q8 7 16 0`),
    happy: shape(`M40 ${y}h20q-1 11-10 11t-10-11z`, INK),
    thinking: line(`M46 ${y + 5}l11-2`),
    surprised: oval(50, y + 5, 5, 6, INK),
    oops: line(`M41 ${y + 5}q4.5-5 9 0t9 0`),
    tense: line(`M42 ${y + 4}h16`),
  })[mood];

const drop = () => html`<path d="M88 16q13 18 0 20-13-2 0-20z" fill="#8fdcff" stroke=${INK} />`;
const thought = () => [
  oval(84, 26, 3, 3, WHITE),
  oval(91, 17, 4, 4, WHITE),
  oval(95, 5, 5, 5, WHITE),
];

/** @param {{name: string, mood?: Mood}} props */
export function Face({ name, mood = "calm" }) {
  const { head, eye = [35, 52], mouth } = FACES[name];
  const thinking = mood === "thinking";
  return html`
    <svg class="face ${mood}" viewBox="0 0 100 100" aria-hidden="true">
      ${head()}
      <g transform=${thinking ? "translate(4 -4)" : undefined}>${both(eyeAt(eye, mood))}</g>
      ${mouth && mouthAt(mouth, mood)} ${thinking && thought()} ${mood === "tense" && drop()}
    </svg>
  `;
}
