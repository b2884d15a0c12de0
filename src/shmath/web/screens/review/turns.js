// The table turn by turn, and the coach beside it.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { numberOf } from "../../lib/ranks.js";
import { other } from "../../lib/seats.js";
import { usePlace } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { Play } from "../../parts/board/play.js";
import { classes } from "../../parts/ui.js";
import { useEffect, useRef } from "../../vendor/hooks.js";
import { Explanation, Moments } from "./choices.js";
import { Figures } from "./figures.js";
import { Graph } from "./graph.js";

/** @typedef {ReturnType<typeof useSteps>} Steps */

/**
 * Step 0 is the deal, then comes each turn, and last the end. A turn may hold both players'
 * choices, so a key moment also names the one to show.
 * @param {GameReviewView} review
 * @param {boolean} away while a moment is tried again
 */
export function useSteps(review, away) {
  const [step, setTurn] = usePlace("turn");
  const [only, setOnly] = usePlace("choice"); // from 1; 0 is the whole turn
  const stepper = useRef(/** @type {HTMLElement | null} */ (null));
  const last = review.turns.length + 1;

  /** @param {Parameters<typeof setTurn>[0]} turn */
  function setStep(turn, choice = 0) {
    setTurn(turn);
    setOnly(choice);
  }

  /** @param {number} by */
  const move = (by) => setStep((now) => Math.max(0, Math.min(last, now + by)));

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.altKey && !event.metaKey) move(by);
  }

  /** @param {import("./choices.js").KeyMoment} moment */
  function open({ turn, choice }) {
    const desk = stepper.current?.closest(".desk");
    setStep(turn, review.turns[turn - 1].choices.indexOf(choice) + 1);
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

  return { step, only, last, stepper, setStep, move, open };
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

/** Where a choice was made, without what came of it. */
const SETTINGS = {
  choose: "review-at-choose",
  capture: "review-at-capture",
  challenge: "review-at-challenge",
  over: "review-end",
};

/** @param {ChoiceView} choice @param {BySeat<string | null>} names */
const settingOf = ({ player, table: { phase, drawn } }, names) =>
  t(SETTINGS[phase], { who: names[player], drawn: drawn ? numberOf(drawn) : 0 });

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
      <b dir="auto">${labelOf(steps)}</b>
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
 * @param {Children} props.children
 */
export function Turns({ review, table, steps, onTry, children }) {
  const { near, names } = table;
  const { step, only, last } = steps;
  const turn = review.turns[step - 1];
  const moment = turn?.choices[only - 1];
  const choices = moment ? [moment] : (turn?.choices ?? []);
  const position = (moment ?? turn)?.table ?? (step ? review.end : review.start.table);
  return html`
    <${Play}
      ...${table}
      position=${{ ...position, head_start: review.head_start }}
      picked=${moment ? [] : turn?.capture?.cards}
      moment=${step}
      canAct=${false}
      prompt=${moment ? settingOf(moment, names) : storyOf(review, step, names)}
      instead=${html`<${Stepper} steps=${steps} />`}
    >
      <${Graph}
        review=${review}
        at=${Math.min(step, last - 1)}
        near=${near}
        names=${names}
        onPick=${steps.setStep}
      />
      ${choices.map(
        (choice) => html`
          <${Explanation}
            choice=${choice}
            near=${near}
            names=${names}
            onTry=${() => onTry(choice)}
          />
        `,
      )}
      <${Figures} review=${review} seats=${[near, other(near)]} names=${names} />
      <${Moments} review=${review} names=${names} onOpen=${steps.open} />
      ${children}
    <//>
  `;
}
