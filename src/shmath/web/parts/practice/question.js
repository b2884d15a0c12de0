// One question, whose answer is typed.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { stopwatch } from "../../lib/stopwatch.js";
import { askedOf, inWords, sumOf, t, typeset } from "../../lib/words.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { Keypad } from "../keypad.js";
import { useSpoken } from "../voice.js";

/**
 * When time is up, what has been typed is the answer. The clock stops while the page is hidden.
 * @param {{question: FactView, seconds?: number, onAnswer: (said: number | null) => void}} props
 */
export function Question({ question, seconds = 0, onAnswer }) {
  const [typed, setTyped] = useState("");
  const bar = useRef(/** @type {HTMLElement | null} */ (null));
  const answer = useRef(() => {});
  answer.current = () => onAnswer(typed ? Number(typed) : null);
  useLayoutEffect(() => {
    const watch = stopwatch(seconds * 1000, () => answer.current());
    function catchUp() {
      for (const motion of bar.current?.getAnimations() ?? []) motion.currentTime = watch.elapsed();
    }
    addEventListener("visibilitychange", catchUp);
    return () => {
      watch.stop();
      removeEventListener("visibilitychange", catchUp);
    };
  }, []);
  return html`
    <section class="hero asking">
      <p class="big" translate=${false}>
        ${typeset(askedOf(question))} =${" "}
        <span class="blank">${typed || "?"}</span>
      </p>
      ${
        seconds > 0 &&
        html`
          <div class="timer" role="timer" aria-label=${t("check-seconds", { n: seconds })}>
            <i ref=${bar} style=${{ animationDuration: `${seconds}s` }}></i>
          </div>
        `
      }
    </section>
    <${Keypad} value=${typed} onChange=${setTyped} onDone=${answer.current} />
  `;
}

/**
 * For the ear. It must be in the page before its words change.
 * @param {{question?: FactView | false, otherwise?: string | false}} props
 */
export function Announce({ question, otherwise }) {
  const said = question ? t("prompt-product", { sum: inWords(askedOf(question)) }) : otherwise;
  useSpoken(said);
  return html`<p class="unseen" role="status">${said}</p>`;
}

/** @param {Answered[]} answers @returns {Promise<MarkedView>} */
export const mark = (answers) => insist("POST", "practice/mark", { body: { answers } });

/** @param {{facts: FactView[]}} props */
export const Sums = ({ facts }) => html`
  <ul class="sums" translate=${false}>
    ${facts.map((fact) => html`<li>${typeset(sumOf(fact))}</li>`)}
  </ul>
`;
