// The review of a game or of a record: a summary first, and then turn by turn.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { other } from "../../lib/seats.js";
import { useStep } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { namesOf, nearSeat } from "../../parts/game/names.js";
import { useAnswer } from "../../parts/hooks.js";
import { Page, PickFile, Problem, Waiting } from "../../parts/ui.js";
import { keptGame } from "../../store/seats.js";
import { useState } from "../../vendor/hooks.js";
import { Retry } from "./retry.js";
import { Summary } from "./summary.js";
import { Turns, useSteps } from "./turns.js";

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

  /** @param {File[]} files */
  const pick = ([first]) => setFile(first);

  if (answer) return html`<${Review} review=${answer} />`;
  return html`
    <${Page} title=${t("start-record")}>
      <section class="panel">
        <p>${t("review-open-about")}</p>
        <${PickFile} kind="primary large" label=${t("review-pick")} onPick=${pick} />
        <p role="status">${file && !problem && t("review-thinking")}</p>
        <${Problem} message=${problem} />
        <p>${t("review-type-up")}</p>
        <pre class="notice">${t("review-example")}</pre>
      </section>
    <//>
  `;
}

/** @param {{review: GameReviewView, back?: string}} props */
function Review({ review, back }) {
  const [trying, setTrying] = useStep("retry", /** @type {ChoiceView | null} */ (null));
  const [more, setMore] = useStep("more", /** @type {boolean} */ (false));
  const steps = useSteps(review, Boolean(trying));

  const names = namesOf(review);
  const near = nearSeat(review);
  const table = { near, names, players: review.players };
  if (trying)
    return html`<${Retry} table=${table} choice=${trying} onDone=${() => setTrying(null)} />`;

  const tools = back && html`<a class="back" href=${back}>${t("review-result")}</a>`;
  if (more)
    return html`
      <${Page} kind="playing reviewing" title=${t("review-title")} tools=${tools}>
        <${Turns} review=${review} table=${table} steps=${steps} onTry=${setTrying} />
      <//>
    `;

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
