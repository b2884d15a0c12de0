// The review of a game or of a record: the table turn by turn, and the coach beside it.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { numberOf } from "../../lib/ranks.js";
import { other } from "../../lib/seats.js";
import { useStep } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { Play } from "../../parts/board/play.js";
import { namesOf, nearSeat } from "../../parts/game/names.js";
import { useAnswer } from "../../parts/hooks.js";
import { Page, PickFile, Problem, Waiting } from "../../parts/ui.js";
import { keptGame } from "../../store/profiles.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Explanation, Moments } from "./choices.js";
import { Figures } from "./figures.js";
import { Graph } from "./graph.js";
import { Retry } from "./retry.js";
import { Summary } from "./summary.js";

/** @param {{id: string, token?: string, back?: string}} props */
export function GameReview({ id, token = keptGame(id)?.token, back = `#/game/${id}` }) {
  const record = !token && keptGame(id)?.record; // it came in a profile's file
  const { answer, problem } = useAnswer(
    () =>
      record
        ? insist("POST", "review", { body: new Blob([record]) })
        : insist("GET", `games/${id}/review`, { token }),
    [id],
  );
  if (!answer) return html`<${Waiting} problem=${problem} message=${t("review-thinking")} />`;
  return html`<${Review} review=${answer} back=${record ? undefined : back} />`;
}

export function RecordReview() {
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  const { answer, problem } = useAnswer(
    async () => file && insist("POST", "review", { body: file }),
    [file],
  );
  if (answer) return html`<${Review} review=${answer} />`;
  return html`
    <${Page} title=${t("start-record")}>
      <section class="panel">
        <p>${t("review-open-about")}</p>
        <${PickFile}
          kind="primary large"
          label=${t("review-pick")}
          onPick=${(/** @type {File[]} */ [one]) => setFile(one)}
        />
        <p role="status">${file && !problem && t("review-thinking")}</p>
        <${Problem} message=${problem} />
        <p>${t("review-type-up")}</p>
        <pre class="notice">${t("review-example")}</pre>
      </section>
    <//>
  `;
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

/**
 * Step 0 is the deal, then comes each turn, and last the end.
 * @param {{review: GameReviewView, back?: string}} props
 */
function Review({ review, back }) {
  const [step, setStep] = useState(0);
  const [trying, setTrying] = useStep("retry", /** @type {ChoiceView | null} */ (null));
  const [more, setMore] = useStep("more", /** @type {boolean} */ (false));
  const stepper = useRef(/** @type {HTMLElement | null} */ (null));
  const [names, near, last] = [namesOf(review), nearSeat(review), review.turns.length + 1];
  /** @param {number} by */
  const move = (by) => setStep((now) => Math.max(0, Math.min(last, now + by)));

  useEffect(() => {
    if (trying) return;
    /** @param {KeyboardEvent} event */
    function pressed(event) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by && !event.altKey && !event.metaKey) move(by);
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, [trying]);
  useEffect(() => {
    if (step && !trying) stepper.current?.focus({ preventScroll: true });
  }, [trying]);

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

  const table = { near, names, players: review.players };
  if (trying)
    return html` <${Retry} table=${table} choice=${trying} onDone=${() => setTrying(null)} /> `;
  const tools = back && html`<a class="back" href=${back}>${t("review-result")}</a>`;
  if (!more) {
    const people = [near, other(near)].filter(
      (seat) => !review.seats.length || review.seats.includes(seat),
    );
    return html`
      <${Page} title=${t("review-title")} tools=${tools}>
        ${people.map(
          (seat) => html`
            <${Summary}
              review=${review}
              seat=${seat}
              who=${names[seat]}
              inClass=${back?.includes("class")}
              onTry=${setTrying}
            />
          `,
        )}
        <button onClick=${() => setMore(true)}>${t("review-more")}</button>
      <//>
    `;
  }

  const turn = review.turns[step - 1];
  /** @param {"previous" | "next"} name @param {number} by @param {boolean} stuck */
  const arrow = (name, by, stuck) => html`
    <button
      class=${by > 0 ? "primary" : ""}
      aria-label=${t(`review-${name}`)}
      aria-disabled=${stuck}
      onClick=${() => move(by)}
    >
      <${Icon} name=${name} />
    </button>
  `;
  const steps = html`
    <div class="stepper" role="group" aria-label=${t("review-steps")} tabindex="-1" ref=${stepper}>
      ${arrow("previous", -1, !step)}
      <b>
        ${turn ? t("review-turn-of", { n: step, all: last - 1 }) : step ? t("review-end") : t("review-deal")}
      </b>
      ${arrow("next", 1, step === last)}
    </div>
  `;

  return html`
    <${Page} kind="playing reviewing" title=${t("review-title")} tools=${tools}>
      <${Play}
        ...${table}
        position=${turn?.table ?? (step ? review.end : review.start.table)}
        picked=${turn?.capture?.cards}
        moment=${step}
        canAct=${false}
        prompt=${storyOf(review, step, names)}
        instead=${steps}
      >
        <${Graph}
          review=${review}
          at=${Math.min(step, last - 1)}
          near=${near}
          names=${names}
          onPick=${setStep}
        />
        ${turn?.choices.map(
          (choice) => html`
            <${Explanation} choice=${choice} names=${names} onTry=${() => setTrying(choice)} />
          `,
        )}
        <${Figures} review=${review} seats=${[near, other(near)]} names=${names} />
        <${Moments} review=${review} names=${names} onOpen=${open} />
      <//>
    <//>
  `;
}
