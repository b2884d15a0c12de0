// One question, whose answer is typed.
import { html } from "../../lib/html.js";
import { stopwatch } from "../../lib/stopwatch.js";
import { askedOf, inWords, sumOf, t, typeset } from "../../lib/words.js";
import { playing } from "../../store/children.js";
import { rowsOf } from "../../store/diary.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { carryOf, withCarry } from "../diary.js";
import { Keypad } from "../keypad.js";
import { useSpoken } from "../voice.js";

/**
 * When time is up, what has been typed is the answer. The clock stops while the page is hidden.
 * @param {{question: FactView, seconds?: number, onAnswer: (answer: Timed) => void}} props
 */
export function Question({ question, seconds = 0, onAnswer }) {
  const [typed, setTyped] = useState("");
  const bar = useRef(/** @type {HTMLElement | null} */ (null));
  const clock = useRef({ elapsed: /** @returns {number} */ () => 0, firstKey: 0 });
  const answer = useRef(() => {});
  answer.current = () => {
    const ms = Math.round(clock.current.elapsed());
    const times = playing().timed && { ms, typing_ms: Math.max(0, ms - clock.current.firstKey) };
    onAnswer({ fact: question.key, said: typed ? Number(typed) : null, ...times });
  };
  /** @param {string} digits */
  function type(digits) {
    if (!typed) clock.current.firstKey = Math.round(clock.current.elapsed());
    setTyped(digits);
  }
  useLayoutEffect(() => {
    const watch = stopwatch(seconds * 1000, () => answer.current());
    clock.current.elapsed = watch.elapsed;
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
    <${Keypad} value=${typed} onChange=${type} onDone=${answer.current} />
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

/** What is needed to mark her answers: how she types, from her last sitting. */
export function useMarker() {
  const [carry] = useState(() => rowsOf(playing().id).then(carryOf, () => undefined));
  /** @param {Timed[]} answers @returns {Promise<MarkedView>} */
  return async (answers) => withCarry("practice/mark", { answers, carry: await carry });
}

/** @param {{facts: FactView[]}} props */
export const Sums = ({ facts }) => html`
  <ul class="sums" translate=${false}>
    ${facts.map((fact) => html`<li>${typeset(sumOf(fact))}</li>`)}
  </ul>
`;
