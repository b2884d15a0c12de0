// One question, whose answer is typed.
import { html } from "../../lib/html.js";
import { askedOf, inWords, t, typeset } from "../../lib/words.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Keypad } from "../keypad.js";
import { useSpoken } from "../voice.js";

/**
 * When time is up, what has been typed is the answer.
 * @param {{question: FactView, seconds?: number, onAnswer: (said: number | null) => void}} props
 */
export function Question({ question, seconds, onAnswer }) {
  const [typed, setTyped] = useState("");
  const answer = useRef(() => {});
  answer.current = () => onAnswer(typed ? Number(typed) : null);
  useEffect(() => {
    const timer = seconds ? setTimeout(() => answer.current(), seconds * 1000) : undefined;
    return () => clearTimeout(timer);
  }, []);
  return html`
    <section class="hero asking">
      <p class="big" translate=${false}>
        ${typeset(askedOf(question))} =${" "}
        <span class="blank">${typed || "?"}</span>
      </p>
      ${
        Boolean(seconds) &&
        html`
          <div class="timer" role="timer" aria-label=${t("check-seconds", { n: seconds })}>
            <i style=${{ animationDuration: `${seconds}s` }}></i>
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
