// The study board: what each action is worth, and any line from there. The address holds it all.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { bySeat } from "../../lib/seats.js";
import { go } from "../../lib/steps.js";
import { listOf, t } from "../../lib/words.js";
import { Board } from "../../parts/board/board.js";
import { useAnswer } from "../../parts/hooks.js";
import { lineOf, pathOf } from "../../parts/line.js";
import { CopyLink, linkTo } from "../../parts/share.js";
import { Page, Problem } from "../../parts/ui.js";
import { SetUp } from "./setup.js";
import { Weighed } from "./weighed.js";

const EXAMPLE = "mine=5,2,9,K theirs=10,3,3,7 drawn=8";
const FEW = 14; // unseen cards, which are then listed

/** @typedef {import("../../parts/line.js").Studied} Studied */

/** So that a position that was just checked is not searched again. */
let latest = /** @type {{path: string, view: StudyView} | null} */ (null);

/** @param {Studied} line @returns {Promise<StudyView>} */
async function study(line) {
  const path = pathOf(line);
  if (latest?.path !== path) latest = { path, view: await insist("POST", "study", { body: line }) };
  return latest.view;
}

/** @param {StudyView} study @param {BySeat<string>} names */
const statusOf = ({ table: { actor } }, names) =>
  actor ? t("study-to-act", { who: names[actor] }) : t("prompt-waiting-over");

/** How far the values can be trusted. @param {{study: StudyView}} props */
function Certainty({ study: { exact, unseen } }) {
  const listed = unseen.length > 0 && unseen.length <= FEW;
  return html`
    <p class="centred">
      ${t(exact ? "study-exact" : "study-estimated")}${" "}
      ${listed && t("daily-unseen", { ranks: listOf(unseen.map(String)) })}
    </p>
  `;
}

/** @param {{line: Studied}} props */
function StepBack({ line }) {
  const path = pathOf({ ...line, steps: line.steps.slice(0, -1) });
  return html`<a class="button" href="#/${path}">${t("study-back")}</a>`;
}

/** @param {string} position @param {Seat} mover */
async function show(position, mover) {
  const line = { mover, position, steps: [] };
  const here = location.hash;
  await study(line); // a refusal leaves the address, and so the form, as they are
  if (location.hash === here) go(pathOf(line));
}

/** @param {{text?: string}} props */
export function Study({ text }) {
  const line = lineOf(text ?? EXAMPLE);
  if (line) return html`<${StudyBoard} line=${line} />`;
  return html`
    <${Page} title=${t("study-title")}>
      <${Problem} message=${t("study-cut")} />
      <a class="button" href="#/study">${t("study-setup")}</a>
    <//>
  `;
}

/** @param {{line: Studied}} props */
function StudyBoard({ line }) {
  const { answer, problem } = useAnswer(() => study(line), []);
  const names = bySeat((seat) => t(`seat-${seat}`));
  const status = answer ? statusOf(answer, names) : !problem && t("loading");
  const link = linkTo(pathOf(line));

  /** @param {Required<Step>} step */
  const play = (step) => go(pathOf({ ...line, steps: [...line.steps, step] }));

  const setUp = html`
    <${SetUp}
      text=${answer?.position ?? line.position}
      known=${answer?.position ?? EXAMPLE}
      mover=${answer?.table.mover ?? line.mover}
      open=${!answer}
      onShow=${show}
    />
  `;
  return html`
    <${Page} kind=${answer ? "playing reviewing" : "page"} title=${t("study-title")}>
      ${answer && html`<${Board} position=${answer.table} near="first" names=${names} />`}
      <div class="desk">
        <p class="prompt" role="status">${status}</p>
        <${Problem} message=${problem} />
        ${answer?.table.actor && html`<${Certainty} study=${answer} />`}
        ${answer?.actions.map(
          (option) => html`
            <${Weighed} option=${option} study=${answer} names=${names} onPlay=${play} />
          `,
        )}
        ${line.steps.length > 0 && html`<${StepBack} line=${line} />`}
        ${(answer || problem) && setUp}
        ${answer && html`<${CopyLink} label=${t("study-share")} link=${link} />`}
      </div>
    <//>
  `;
}
