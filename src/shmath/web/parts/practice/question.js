// One question, whose answer is typed.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { stopwatch } from "../../lib/stopwatch.js";
import { askedOf, inWords, signOf, sumOf, t, typeset } from "../../lib/words.js";
import { playing } from "../../store/children.js";
import { countSeconds, secondsSpent } from "../../store/question-clock.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { Dots } from "../cards.js";
import { Keypad } from "../keypad.js";
import { say, useSpoken, useVoice } from "../voice.js";

const MOMENT = 0.01; // no seconds at all would be no clock
// Hearing the sum again is not thinking time. Allowed only once, so that it buys none either.
const LISTENING = 2000;

/** @param {FactView} question */
const spokenOf = (question) => t("prompt-product", { sum: inWords(askedOf(question)) });

/** As on her cards. They would not help with times or sharing. @param {{sum: FactView}} props */
const SumInDots = ({ sum: { left, operator, right } }) =>
  "+-".includes(operator) &&
  html`
    <p class="in-dots" aria-hidden="true">
      <${Dots} n=${left} />${signOf(operator)}<${Dots} n=${right} />
    </p>
  `;

/**
 * When time is up, what has been typed is the answer. The clock stops while the page is hidden.
 * @param {object} props
 * @param {FactView} props.question
 * @param {number} [props.seconds]
 * @param {{id: string, place: number}} [props.kept] where its time is kept, to outlast a reload
 * @param {string} [props.taught] the way that is shown with it, for the ear
 * @param {(answer: Timed) => void} props.onAnswer
 */
export function Question({ question, seconds: whole = 0, kept, taught, onAnswer }) {
  const [typed, setTyped] = useState("");
  const [spent] = useState(() => (kept ? secondsSpent(kept.id, kept.place) : 0));
  useLayoutEffect(() => kept && countSeconds(kept.id, kept.place), []);
  const seconds = whole && Math.max(whole - spent, MOMENT);
  const aloud = useVoice();
  const bar = useRef(/** @type {HTMLElement | null} */ (null));
  const clock = useRef({ elapsed: /** @returns {number} */ () => 0, firstKey: 0, heard: Infinity });
  const answer = useRef(() => {});
  answer.current = () => {
    const { elapsed, firstKey, heard } = clock.current;
    const now = Math.round(elapsed());
    const listened = Math.min(Math.max(0, firstKey - heard), LISTENING);
    const ms = now - listened + spent * 1000;
    const times = playing().timed && { ms, typing_ms: Math.max(0, now - firstKey) };
    onAnswer({ fact: question.key, said: typed ? Number(typed) : null, ...times });
  };
  function sayAgain() {
    clock.current.heard = Math.min(clock.current.heard, Math.round(clock.current.elapsed()));
    say(taught ?? spokenOf(question));
  }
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
      ${playing().dots && !taught && html`<${SumInDots} sum=${question} />`}
      ${
        aloud &&
        html`
          <button class="round say-again" aria-label=${t("aloud-again")} onClick=${sayAgain}>
            <${Icon} name="sound" />
          </button>
        `
      }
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
  const said = question ? spokenOf(question) : otherwise;
  useSpoken(said);
  return html`<p class="unseen" role="status">${said}</p>`;
}

/** @param {{facts: FactView[]}} props */
export const Sums = ({ facts }) => html`
  <ul class="sums" translate=${false}>
    ${facts.map((fact) => html`<li>${typeset(sumOf(fact))}</li>`)}
  </ul>
`;
