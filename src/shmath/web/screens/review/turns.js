// The table turn by turn, and the coach beside it.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { numberOf } from "../../lib/ranks.js";
import { other } from "../../lib/seats.js";
import { t } from "../../lib/words.js";
import { Play } from "../../parts/board/play.js";
import { classes } from "../../parts/ui.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Explanation, Moments } from "./choices.js";
import { Figures } from "./figures.js";
import { Graph } from "./graph.js";

/** @typedef {ReturnType<typeof useSteps>} Steps */

/**
 * Step 0 is the deal, then comes each turn, and last the end.
 * @param {GameReviewView} review
 * @param {boolean} away while a moment is tried again
 */
export function useSteps(review, away) {
  const [step, setStep] = useState(0);
  const stepper = useRef(/** @type {HTMLElement | null} */ (null));
  const last = review.turns.length + 1;

  /** @param {number} by */
  const move = (by) => setStep((now) => Math.max(0, Math.min(last, now + by)));

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.altKey && !event.metaKey) move(by);
  }

  /** @param {number} turn */
  function open(turn) {
    const desk = stepper.current?.closest(".desk");
    setStep(turn);
    stepper.current?.focus({ preventScroll: true });
    // Show as much of the table as leaves the explanation in sight.
    requestAnimationFrame(() => {
      for (const scrolled of [window, desk]) scrolled?.scrollTo(0, 0);
      desk?.querySelector(".option")?.scrollIntoView({ block: "nearest" });
    });
  }

  useEffect(() => {
    if (away) return;
    if (step) stepper.current?.focus({ preventScroll: true });
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, [away]);

  return { step, last, stepper, setStep, move, open };
}

/** @param {GameReviewView} review @param {number} step @param {BySeat<string | null>} names */
function storyOf(review, step, names) {
  const turn = review.turns[step - 1];
  if (turn) {
    const { drawn } = turn.table;
    return t(`review-turn-${turn.how}`, {
      who: names[turn.mover],
      drawn: drawn ? numberOf(drawn) : 0,
      sum: turn.capture?.equation ?? "",
    });
  }
  if (!step) return t("review-dealt", { who: names.first });
  if (review.resigned) return t("result-resigned", { who: names[review.resigned] });
  if (!review.finished) return t("review-unfinished");
  return review.winner ? t("result-wins", { who: names[review.winner] }) : t("result-tie");
}

/** @param {Steps} steps */
function labelOf({ step, last }) {
  if (step === 0) return t("review-deal");
  if (step === last) return t("review-end");
  return t("review-turn-of", { n: step, all: last - 1 });
}

/** @param {{name: "previous" | "next", stuck: boolean, onClick: () => void}} props */
const Arrow = ({ name, stuck, onClick }) => html`
  <button
    class=${classes({ primary: name === "next" })}
    aria-label=${t(`review-${name}`)}
    aria-disabled=${stuck}
    onClick=${onClick}
  >
    <${Icon} name=${name} />
  </button>
`;

/** @param {{steps: Steps}} props */
function Stepper({ steps }) {
  const { step, last, stepper, move } = steps;
  return html`
    <div class="stepper" role="group" aria-label=${t("review-steps")} tabindex="-1" ref=${stepper}>
      <${Arrow} name="previous" stuck=${step === 0} onClick=${() => move(-1)} />
      <b>${labelOf(steps)}</b>
      <${Arrow} name="next" stuck=${step === last} onClick=${() => move(1)} />
    </div>
  `;
}

/**
 * @param {object} props
 * @param {GameReviewView} props.review
 * @param {{near: Seat, names: BySeat<string | null>}} props.table
 * @param {Steps} props.steps
 * @param {(choice: ChoiceView) => void} props.onTry
 */
export function Turns({ review, table, steps, onTry }) {
  const { near, names } = table;
  const { step, last } = steps;
  const turn = review.turns[step - 1];
  const position = turn?.table ?? (step ? review.end : review.start.table);
  return html`
    <${Play}
      ...${table}
      position=${position}
      picked=${turn?.capture?.cards}
      moment=${step}
      canAct=${false}
      prompt=${storyOf(review, step, names)}
      instead=${html`<${Stepper} steps=${steps} />`}
    >
      <${Graph}
        review=${review}
        at=${Math.min(step, last - 1)}
        near=${near}
        names=${names}
        onPick=${steps.setStep}
      />
      ${turn?.choices.map(
        (choice) => html`
          <${Explanation} choice=${choice} names=${names} onTry=${() => onTry(choice)} />
        `,
      )}
      <${Figures} review=${review} seats=${[near, other(near)]} names=${names} />
      <${Moments} review=${review} names=${names} onOpen=${steps.open} />
    <//>
  `;
}
