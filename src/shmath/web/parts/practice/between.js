// What comes between two questions. No answer here is recorded.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { sumOf, t, typeset } from "../../lib/words.js";
import { playing } from "../../store/children.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { noteWay } from "../diary.js";
import { useAnswer } from "../hooks.js";
import { sound } from "../sound.js";
import { Problem, focus } from "../ui.js";
import { Way, sayWay } from "../way.js";
import { Question } from "./question.js";

const CHEER = 650;
const PAUSE = 3000;

/**
 * A way to a fact, after which she types the answer herself. If she still gets it wrong, the way
 * shows its answer, and she types that.
 * @param {{question: FactView & {way?: WayView}, findWay?: () => Promise<WayView>, heading: string,
 *   kind: Row["kind"], onDone: () => void}} props
 */
export function Teach({ question, findWay, heading, kind, onDone }) {
  const [misses, setMisses] = useState(0);
  const found = useAnswer(async () => question.way ?? findWay?.(), []);
  const way = question.way ?? found.answer;
  useEffect(() => way && noteWay(playing().id, way, { kind }), [way?.key]);
  if (!way) return html`<${Problem} message=${found.problem} />`;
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
      <${Question}
        key=${misses}
        question=${question}
        taught=${sayWay(question, way, !misses)}
        onAnswer=${answer}
      />
    </div>
  `;
}

/** @param {number} ms @param {() => void} then */
const useDelay = (ms, then) =>
  useEffect(() => {
    const timer = setTimeout(then, ms);
    return () => clearTimeout(timer);
  }, []);

/** @param {{question: FactView, onDone: () => void}} props */
export function Cheer({ question, onDone }) {
  useDelay(CHEER, onDone);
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

/** @param {{onDone: () => void}} props */
export function Pause({ onDone }) {
  useDelay(PAUSE, onDone);
  return html`<section class="hero asking"><h2>${t("check-pause")}</h2></section>`;
}

/** @param {{onDone: () => void}} props */
export const Ready = ({ onDone }) => html`
  <section class="hero asking"><h2>${t("check-ready")}</h2></section>
  <button class="primary large" ref=${focus} onClick=${onDone}>${t("practice-start")}</button>
`;
