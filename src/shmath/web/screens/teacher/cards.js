// What a class prints: a card that says who each pupil is, and the teacher's key.
import { call } from "../../lib/api.js";
import { build } from "../../lib/build.js";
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

/** With no server to ask, the link says her name. @param {string} card @param {string} name */
const cardLink = (card, name) =>
  linkTo(`join/${card}${build ? `/${encodeURIComponent(name)}` : ""}`);

/** @param {{code: string, pupil?: string}} props with `pupil`, only hers */
export function Cards({ code, pupil }) {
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
  const site = linkTo("").replace(/^https?:\/\/|\/#\/$/g, "");
  return html`
    <${Page} kind="wide" title=${t("cards-title")} tools=${html`<${Tools} code=${code} />`}>
      <p class="screen-only">${t(build ? "cards-about-static" : "cards-about")}</p>
      ${!sharedOrigin() && html`<div class="screen-only"><${LoopbackNotice} /></div>`}
      <ul class="pupil-cards">
        ${pupils
          .filter(({ id }) => cards[id] && (!pupil || id === pupil))
          .sort((a, b) => byName(a.name, b.name))
          .map(
            ({ id, shown, name, clash }) => html`
              <li>
                <${Qr} link=${cardLink(code + cards[id], shown)} />
                <div>
                  <h2 translate=${false}>${pupilName(clash ? name : shown)}</h2>
                  <p translate=${false}>${title}</p>
                  <small>${t("cards-where", { site })}</small>
                  <code dir="ltr">${code}-${cards[id]}</code>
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
