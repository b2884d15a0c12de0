// What a class prints: a card that signs each pupil in, and the teacher's key.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { byName, pupilName, t } from "../../lib/words.js";
import { useAnswer } from "../../parts/hooks.js";
import { LoopbackNotice, Qr, linkTo, sharedOrigin } from "../../parts/share.js";
import { Page, PrintButton, Waiting } from "../../parts/ui.js";
import { keptClass } from "../../store/school.js";

/** @param {{code: string}} props */
const Tools = ({ code }) => html`
  <a class="back" href="#/teach/${code}">${t("roster-back")}</a>
  <${PrintButton} />
`;

/** @param {{code: string}} props */
export function Cards({ code }) {
  const token = keptClass("teacher", code)?.token;
  const { answer, problem } = useAnswer(
    async () =>
      /** @type {[CardsView, BoardView]} */ ([
        await call("POST", `classes/${code}/cards`, { token }),
        await call("GET", `classes/${code}`, { token }),
      ]),
    [],
  );
  if (!answer) return html`<${Waiting} problem=${problem} />`;
  const [{ cards }, { pupils, title }] = answer;
  return html`
    <${Page} kind="wide" title=${t("cards-title")} tools=${html`<${Tools} code=${code} />`}>
      ${!sharedOrigin() && html`<div class="screen-only"><${LoopbackNotice} /></div>`}
      <ul class="pupil-cards">
        ${pupils
          .filter(({ id }) => cards[id])
          .sort((a, b) => byName(a.shown, b.shown))
          .map(
            ({ id, shown }) => html`
              <li>
                <${Qr} link=${linkTo(`join/${code}${cards[id]}`)} />
                <div>
                  <h2>${pupilName(shown)}</h2>
                  <p>${title}</p>
                  <small>${t("cards-how")}</small>
                  <code>${code}-${cards[id]}</code>
                </div>
              </li>
            `,
          )}
      </ul>
    <//>
  `;
}

/** @param {{code: string}} props */
export function Key({ code }) {
  const kept = keptClass("teacher", code);
  if (!kept) return html`<${Waiting} problem=${t("teacher-needs-link")} />`;
  const link = linkTo(`teach/${code}/${kept.token}`);
  return html`
    <${Page} title=${t("cards-key-title")} tools=${html`<${Tools} code=${code} />`}>
      <section class="panel centred">
        <h2>${kept.title || t("teacher-title", { code })}</h2>
        <${Qr} link=${link} />
        <code>${link}</code>
        <p>${t("teacher-link-about")}</p>
      </section>
    <//>
  `;
}
