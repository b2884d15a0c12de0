// The study board: what each action is worth, and any line from there. The address holds it all.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { bySeat } from "../../lib/seats.js";
import { go } from "../../lib/steps.js";
import { listOf, percent, t } from "../../lib/words.js";
import { Board } from "../../parts/board/board.js";
import { useAnswer, useSite } from "../../parts/hooks.js";
import { lineOf, pathOf } from "../../parts/line.js";
import { Reasons, actionOf } from "../../parts/reasons.js";
import { CopyLink, linkTo } from "../../parts/share.js";
import { Choice, Page, Problem } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { SetUp } from "./setup.js";

const EXAMPLE = "mine=5,2,9,K theirs=10,3,3,7 drawn=8";
const FEW = 14; // unseen cards, which are then listed

/** @param {{text?: string}} props */
export function Study({ text }) {
  const [line, site] = [lineOf(text ?? EXAMPLE), useSite()];
  const { answer, problem } = useAnswer(
    () => /** @type {Promise<StudyView>} */ (insist("POST", "study", { body: line })),
    [],
  );
  const names = bySeat((seat) => t(`seat-${seat}`));
  const actor = answer?.table.actor;
  return html`
    <${Page} kind=${answer ? "playing reviewing" : "page"} title=${t("study-title")}>
      ${answer && html`<${Board} position=${answer.table} near="first" names=${names} />`}
      <div class="desk">
        <p class="prompt" role="status">
          ${answer ? (actor ? t("study-to-act", { who: names[actor] }) : t("prompt-waiting-over")) : !problem && t("loading")}
        </p>
        <${Problem} message=${problem} />
        ${
          actor &&
          html`
            <p class="centred">
              ${t(answer.exact ? "study-exact" : "study-estimated")}${" "}
              ${answer.unseen.length <= FEW && answer.unseen.length > 0 && t("daily-unseen", { ranks: listOf(answer.unseen.map(String)) })}
            </p>
          `
        }
        ${answer?.actions.map(
          (option) => html`
            <${Weighed}
              option=${option}
              study=${answer}
              names=${names}
              onPlay=${(/** @type {string} */ cards) => go(pathOf({ ...line, steps: [...line.steps, { action: option.action, cards }] }))}
            />
          `,
        )}
        ${
          line.steps.length > 0 &&
          html`
            <a class="button" href="#/${pathOf({ ...line, steps: line.steps.slice(0, -1) })}">
              ${t("study-back")}
            </a>
          `
        }
        ${
          (answer || problem) &&
          html`
            <${SetUp}
              text=${answer?.position ?? line.position}
              known=${answer?.position ?? EXAMPLE}
              open=${!answer}
              onShow=${(/** @type {string} */ position) => go(pathOf({ position, steps: [] }))}
            />
          `
        }
        ${
          answer &&
          html` <${CopyLink} label=${t("study-share")} link=${linkTo(site, pathOf(line))} /> `
        }
      </div>
    <//>
  `;
}

/**
 * @param {{option: StudiedView, study: StudyView, names: BySeat<string | null>, onPlay: (cards:
 *   string) => void}} props
 */
function Weighed({ option, study: { table, unseen, actions }, names, onPlay }) {
  const [cards, setCards] = useState(/** @type {string[] | null} */ (null));
  const gap = actions[0].value - option.value;
  /** What the stack still holds once the earlier ones are turned up. @param {string[]} earlier */
  const left = (earlier) => [
    ...new Set(
      unseen
        .filter((rank, n) => !(earlier.includes(String(rank)) && unseen.indexOf(rank) === n))
        .map(String),
    ),
  ];
  /** @param {string[]} wanted */
  function possible(wanted) {
    const found = /** @type {string[]} */ ([]);
    for (let n = 0; n < option.reveals; n++)
      found.push(left(found).find((rank) => rank === wanted[n]) ?? left(found)[0]);
    return found;
  }
  return html`
    <div class="notice option">
      <p class="spread">
        <b>${actionOf(option, table.phase)}</b>
        <span class="badge">${percent(option.value, 1)}</span>
      </p>
      <${Reasons} reasons=${option.facts} mover=${table.mover} names=${names} />
      ${
        cards &&
        html`
          <div class="row picks">
            ${cards.map(
              (card, n) => html`
                <${Choice}
                  label=${t("study-turns-up", { n: n + 1 })}
                  value=${card}
                  options=${left(cards.slice(0, n)).map((rank) => [rank, rank])}
                  onChange=${(/** @type {string} */ to) => setCards(possible(cards.map((old, m) => (m === n ? to : old))))}
                />
              `,
            )}
          </div>
        `
      }
      <div class="spread">
        <small>
          ${gap < 0.0005 ? t("study-best") : t("study-behind", { gap: percent(gap, 1) })}
        </small>
        <button
          class=${cards ? "primary" : ""}
          onClick=${() => (cards || !option.reveals ? onPlay(cards?.join() ?? "") : setCards(possible([])))}
        >
          ${t("study-play")}
        </button>
      </div>
    </div>
  `;
}
