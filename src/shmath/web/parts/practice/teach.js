// A way to a fact, after which she types the answer herself. Nothing here is recorded.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { sumOf, t, typeset } from "../../lib/words.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { sound } from "../sound.js";
import { Way } from "../way.js";
import { Question } from "./question.js";

/**
 * If she still gets it wrong, the way shows its answer, and she types that.
 * @param {{question: FactView, way: WayView, heading: string, onDone: () => void}} props
 */
export function Teach({ question, way, heading, onDone }) {
  const [misses, setMisses] = useState(0);
  /** @param {Timed} answer */
  function answer({ said }) {
    sound(said === question.result ? "right" : "tap");
    if (said === question.result) onDone();
    else setMisses(misses + 1);
  }
  return html`
    <div class="teaching">
      <section>
        <h2 aria-live="polite">${misses ? t("quiz-copy") : heading}</h2>
        <${Way} question=${question} way=${way} open=${!misses} />
      </section>
      <${Question} key=${misses} question=${question} onAnswer=${answer} />
    </div>
  `;
}

const CHEER = 650;

/** @param {{question: FactView, onDone: () => void}} props */
export function Cheer({ question, onDone }) {
  useEffect(() => {
    const timer = setTimeout(onDone, CHEER);
    return () => clearTimeout(timer);
  }, []);
  return html`
    <section class="hero asking">
      <p class="big" translate=${false}>${typeset(sumOf(question))}</p>
      <p class="verdict">
        <${Icon} name="star" />
        ${t("quiz-right")}
      </p>
    </section>
  `;
}
