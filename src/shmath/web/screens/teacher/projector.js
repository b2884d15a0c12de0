// What the whole class sees: how to join, the teams, or a chosen table. Never a name.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { numberOf } from "../../lib/ranks.js";
import { bySeat } from "../../lib/seats.js";
import { t, typeset } from "../../lib/words.js";
import { Board } from "../../parts/board/board.js";
import { useAnswer, useLive } from "../../parts/hooks.js";
import {
  AddressChoice,
  LoopbackNotice,
  Qr,
  linkTo,
  pageAddress,
  sharedOrigin,
} from "../../parts/share.js";
import { TeamScore } from "../../parts/teacher/teams.js";
import { Page, Waiting, classes } from "../../parts/ui.js";
import { keptClass } from "../../store/school.js";
import { useState } from "../../vendor/hooks.js";

/** @param {{code: string}} props */
export function Projector({ code }) {
  /** @type {ReturnType<typeof useLive<ProjectorView>>} */
  const { view, offline, refusal } = useLive(
    `classes/${code}/projector`,
    keptClass("teacher", code)?.token,
  );
  const [revealed, reveal] = useState("");

  if (!view || refusal)
    return html` <${Waiting} offline=${offline} problem=${refusal && t("teacher-needs-link")} /> `;

  const { table, terms, answers, teams, summary } = view;
  if (summary) return html`<${Summary} code=${code} lesson=${summary} teams=${teams} />`;
  if (table && terms) {
    const which = JSON.stringify(table);
    const doing = table.actor
      ? t(`prompt-waiting-${table.phase}`, { who: t(`seat-${table.actor}`) })
      : t("teacher-finished");
    const question =
      answers &&
      html`
        <p>${t("projector-ask", { n: numberOf(table.drawn ?? "") })}</p>
        <div role="status">
          ${revealed === which && answers.map((sum) => html`<p class="code">${typeset(sum)}</p>`)}
        </div>
        ${
          revealed !== which &&
          html`
            <button class="primary large" onClick=${() => reveal(which)}>
              ${t("projector-reveal")}
            </button>
          `
        }
      `;
    return html`
      <${Page} kind="playing projector" title=${t("projector-title")} offline=${offline}>
        <${Board}
          position=${{ ...table, head_start: terms.head_start }}
          players=${terms.players}
          ownSums
          near=${answers ? table.mover : "first"}
          names=${bySeat((seat) => t(`seat-${seat}`))}
          picked=${[table.drawn]}
        />
        <div class="desk centred">${question ?? html` <p>${doing}</p> `}</div>
      <//>
    `;
  }
  const origin = sharedOrigin();
  const address = (origin ?? pageAddress).replace(/^https:\/\//, "");
  if (teams)
    return html`
      <${Page} kind="wide projector" title=${t("projector-title")} offline=${offline}>
        <section class="hero joining contest">
          <${TeamScore} score=${teams} />
          ${
            view.open &&
            !teams.final &&
            html`<p>
              <bdi>${address} · <b>${code}</b></bdi>
            </p>`
          }
        </section>
      <//>
    `;
  return html`
    <${Page} kind="wide projector" title=${t("projector-title")} offline=${offline}>
      <section class="hero joining">
        <div>
          <p>
            ${t("projector-go-to")}${" "}
            <b>${address}</b>
          </p>
          <p>${t("projector-and-type")}</p>
          <p class="code">${code}</p>
          <p role="status">
            ${view.open ? t("teacher-joined", { n: view.joined }) : t("projector-closed")}
          </p>
        </div>
        <${Qr} link=${linkTo(`join/${code}`)} />
      </section>
      <${AddressChoice} />
      ${!origin && html`<${LoopbackNotice} />`}
    <//>
  `;
}

/** @param {{code: string, lesson: number, teams: TeamsView | null}} props */
function Summary({ code, lesson, teams }) {
  const { answer, problem } = useAnswer(
    () =>
      /** @type {Promise<ReportView>} */ (
        call("GET", `classes/${code}/report?lesson=${lesson}`, {
          token: keptClass("teacher", code)?.token,
        })
      ),
    [],
  );
  if (!answer) return html`<${Waiting} problem=${problem} />`;
  const { spotted, missed } = answer.class;
  return html`
    <${Page} kind="wide projector" title=${t("projector-title")}>
      <section class=${classes({ hero: true, joining: true, contest: teams })}>
        ${teams && html`<${TeamScore} score=${teams} />`}
        <div>
          <p class="code">${spotted}</p>
          <p>${t("projector-together", { n: spotted })}</p>
        </div>
        ${
          missed.length > 0 &&
          html`
            <div>
              <p>${t("check-missed")}</p>
              <div class="to-practise">
                ${missed.slice(0, 5).map(({ equation }) => html`<b>${typeset(equation)}</b>`)}
              </div>
            </div>
          `
        }
      </section>
    <//>
  `;
}
