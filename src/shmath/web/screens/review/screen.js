// The review of a game or of a record: a summary first, and then turn by turn.
import { call, insist } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { save } from "../../lib/files.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { SEATS } from "../../lib/seats.js";
import { useStep } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { namesOf, nearSeat } from "../../parts/game/names.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Page, PickFile, Problem, Waiting } from "../../parts/ui.js";
import { playing } from "../../store/children.js";
import { keptGame } from "../../store/seats.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { readersOf } from "./choices.js";
import { Retry } from "./retry.js";
import { Summary } from "./summary.js";
import { Turns, useSteps } from "./turns.js";

/** @typedef {{key: string, bytes: ArrayBuffer}} Opened a record, as the history keeps it */

/** So that a record that was just checked is not gone through again. */
let latest = /** @type {{key: string, review: GameReviewView} | null} */ (null);

/** @param {Blob} record @returns {Promise<GameReviewView>} */
const reviewOf = (record) => insist("POST", "review", { body: record });

/** @param {{id: string, token?: string, back?: string}} props */
export function GameReview({ id, token = keptGame(id)?.token, back = `#/game/${id}` }) {
  const { record: text, day } = keptGame(id) ?? {};
  const brought = !token && text ? new Blob([text]) : null; // it came in a profile's file
  const { answer, problem } = useAnswer(
    () => (brought ? reviewOf(brought) : insist("GET", `games/${id}/review`, { token })),
    [id],
  );

  const record = async () => brought ?? call("GET", `games/${id}/record`, { token });

  if (!answer) return html`<${Waiting} problem=${problem} message=${t("review-thinking")} />`;
  return html`
    <${Review} review=${answer} back=${brought ? undefined : back}>
      <${SaveRecord} review=${answer} record=${record} day=${day} />
    <//>
  `;
}

/** @param {{review: GameReviewView, record: () => Promise<Blob>, day?: string}} props */
function SaveRecord({ review, record, day = dayOf() }) {
  const errand = useErrand();
  const names = namesOf(review);
  const players = SEATS.map(
    (seat) => names[seat] ?? (review.players[seat]?.name || playing().name),
  );

  const saveIt = () => errand.run(async () => save(await record(), "shmath", day, ...players));

  return html`
    <button onClick=${saveIt}>${t("review-save")}</button>
    <${Problem} message=${errand.problem} />
  `;
}

export function RecordReview() {
  const [opened, setOpened] = useStep("record", /** @type {Opened | null} */ (null));
  if (!opened) return html`<${PickRecord} onOpen=${setOpened} />`;
  return html`<${OpenedRecord} key=${opened.key} opened=${opened} />`;
}

/** @param {{opened: Opened}} props */
function OpenedRecord({ opened: { key, bytes } }) {
  const { answer, problem } = useAnswer(
    async () => (latest?.key === key ? latest.review : reviewOf(new Blob([bytes]))),
    [],
  );
  if (!answer) return html`<${Waiting} problem=${problem} message=${t("review-thinking")} />`;
  return html`<${Review} review=${answer} />`;
}

/** @param {{onOpen: (opened: Opened) => void}} props */
function PickRecord({ onOpen }) {
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  const { answer, problem } = useAnswer(
    async () => file && { review: await reviewOf(file), bytes: await file.arrayBuffer() },
    [file],
  );
  useEffect(() => {
    if (!answer) return;
    latest = { key: randomKey(), review: answer.review };
    history.replaceState(null, ""); // no step of another record goes along
    onOpen({ key: latest.key, bytes: answer.bytes });
  }, [answer]);

  /** @param {File[]} files */
  const pick = ([first]) => setFile(first);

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

/** @param {{review: GameReviewView, back?: string, children?: Children}} props */
function Review({ review, back, children }) {
  const [trying, setTrying] = useStep("retry", /** @type {ChoiceView | null} */ (null));
  const [more, setMore] = useStep("more", /** @type {boolean} */ (false));
  const steps = useSteps(review, Boolean(trying));

  const names = namesOf(review);
  const near = nearSeat(review);
  const table = { near, names, players: review.players };
  if (trying)
    return html`<${Retry}
      table=${table}
      choice=${trying}
      head_start=${review.head_start}
      onDone=${() => setTrying(null)}
    />`;

  const tools = back && html`<a class="back" href=${back}>${t("review-result")}</a>`;
  if (more)
    return html`
      <${Page} kind="playing reviewing" title=${t("review-title")} tools=${tools}>
        <${Turns} review=${review} table=${table} steps=${steps} onTry=${setTrying}>
          ${children}
        <//>
      <//>
    `;

  return html`
    <${Page} title=${t("review-title")} tools=${tools}>
      ${readersOf(review).map(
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
      ${children}
    <//>
  `;
}
