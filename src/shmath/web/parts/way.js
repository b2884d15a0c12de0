// A way to an answer: a sentence, a picture and its steps. Python chooses it; this only draws.
import { html } from "../lib/html.js";
import { askedOf, inWords, signOf, sumOf, t } from "../lib/words.js";
import { useSpoken } from "./voice.js";
import { WayPicture } from "./way-picture.js";

/**
 * Where to start, if there is a fact to start from, and what to do.
 * @param {FactView} question
 * @param {WayView} way
 */
function sentencesOf(question, { name, picture, steps, known, missing }) {
  const { start, changes, each } = picture;
  const n = Math.abs(changes.reduce((sum, change) => sum + change, 0));
  const move = t(`way-${name}`, {
    start,
    each: each,
    n,
    last: Math.abs(changes[changes.length - 1] ?? 0),
    move: changes[0] < 0 ? "less" : "more",
    extra: `${n} × ${each}`,
    whole: question.left,
  });
  // Naming the first step would say the answer.
  if (missing) return known ? [t("way-knows-one"), move] : [move];
  const sum = askedOf(/** @type {FactView} */ (steps[0]));
  if (known) return [t("way-knows", { sum }), move];
  return steps.length > 1 ? [t("way-begin", { sum }), move] : [move];
}

/** Where a step holds the answer, if it does. @param {WayView} way @param {number} n */
const answerIn = (way, n) => (n === way.steps.length - 1 ? "result" : n ? null : way.missing);

/**
 * For the ear. While the way is open it ends on a question.
 * @param {FactView} question
 * @param {WayView} way
 * @param {boolean} [open]
 */
export function sayWay(question, way, open = false) {
  const steps = /** @type {FactView[]} */ (way.steps).map((step, n) => {
    const blank = open && answerIn(way, n);
    if (blank === "result") return t("way-what-is", { sum: inWords(askedOf(step)) });
    return blank ? "" : `${inWords(sumOf(step))}.`;
  });
  return inWords([...sentencesOf(question, way), ...steps].join(" "));
}

/** @param {{way: WayView, n: number, open: boolean}} props */
function Step({ way, n, open }) {
  const step = way.steps[n];
  const isLast = n === way.steps.length - 1;
  /** @param {"left" | "right" | "result"} place */
  const number = (place) =>
    place === answerIn(way, n)
      ? html`<b class=${open ? "way-blank" : "way-answer"}>${open ? "?" : step[place]}</b>`
      : step[place];
  return html`
    <li class=${isLast ? "way-last" : n ? "way-added" : "way-start"} style=${{ "--order": n }}>
      ${[number("left"), ` ${signOf(step.operator)} `, number("right"), " = ", number("result")]}
    </li>
  `;
}

/**
 * With `open` the answer is left for her. `quiet` is for a page that shows several at once.
 * @param {{question: FactView, way: WayView, open?: boolean, compact?: boolean, quiet?: boolean}}
 *   props
 */
export function Way({ question, way, open = false, compact = false, quiet = false }) {
  useSpoken(!quiet && sayWay(question, way, open));
  const shape = way.picture.kind === "array" ? "way-tall" : "way-wide";
  return html`
    <div key=${question.key} class="way ${shape} ${compact ? "way-compact" : ""}">
      <p class="way-sentence">
        ${sentencesOf(question, way).map((each) => [html`<span>${each}</span>`, " "])}
      </p>
      <${WayPicture} picture=${way.picture} open=${open} compact=${compact} />
      <ol class="way-steps" translate=${false}>
        ${way.steps.map((_, n) => html`<${Step} way=${way} n=${n} open=${open} />`)}
      </ol>
    </div>
  `;
}
