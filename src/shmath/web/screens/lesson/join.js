// A pupil joins: the code, and with a roster their name.
import { call, insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { go, useStep } from "../../lib/steps.js";
import { byName, pupilName, t } from "../../lib/words.js";
import { useErrand, useLive } from "../../parts/hooks.js";
import { Field, Page, Problem, Waiting, submitted } from "../../parts/ui.js";
import { playing } from "../../store/children.js";
import { classesOf, keepClass, keptClass } from "../../store/school.js";
import { useEffect, useState } from "../../vendor/hooks.js";

const CODE_LENGTH = 6; // anything after it is a ticket, or the code on a pupil's card

/** @param {{code?: string}} props the code from a scanned link */
export function JoinClass({ code: scanned = "" }) {
  const [typed, setTyped] = useState(scanned);
  const [picking, setPicking] = useStep("picking", ""); // the class, which a reload must keep
  const [key] = useState(randomKey);
  const errand = useErrand();
  const letters = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
  const [code, ticket] = [letters.slice(0, CODE_LENGTH), letters.slice(CODE_LENGTH)];

  /** @param {string} code @param {object} wish */
  async function join(code, wish) {
    const token = keptClass("pupil", code)?.token; // whoever had this device is signed out
    const welcome = await insist("POST", `classes/${code}/join`, { token, body: { ...wish, key } });
    await keepClass("pupil", { code, ...welcome });
    go(`class/${code}`, true);
  }

  async function enter() {
    if (ticket) return join(code, { ticket });
    if (keptClass("pupil", code)) return go(`class/${code}`, true);
    const found = await call("GET", `classes/${code}/names`);
    return found.roster || found.names.length ? setPicking(code) : join(code, {});
  }

  /** @param {string} [name] */
  const pick = (name) => errand.run(() => join(picking, { name }));

  useEffect(() => void (scanned && !picking && errand.run(enter)), []);

  if (picking) return html`<${Names} code=${picking} problem=${errand.problem} onPick=${pick} />`;
  return html`
    <${Page} title=${t("start-join")}>
      <form class="panel centred code-entry" onSubmit=${submitted(() => code && errand.run(enter))}>
        <p>${t("pupil-code-about")}</p>
        <${Field} label=${t("pupil-code")} value=${typed} most=${20} onChange=${setTyped} />
        <button class="primary large">${t("pupil-go")}</button>
        <${Problem} message=${errand.problem} />
      </form>
      ${classesOf(playing().id).map(
        (kept) => html`
          <a class="button" href="#/class/${kept.code}">
            ${t("pupil-back", { name: pupilName(kept.name), code: kept.title || kept.code })}
          </a>
        `,
      )}
    <//>
  `;
}

/**
 * The names that are free, as they come and go. A newcomer picks none.
 * @param {{code: string, problem: string, onPick: (name?: string) => void}} props
 */
function Names({ code, problem, onPick }) {
  /** @type {ReturnType<typeof useLive<NamesView>>} */
  const { view, offline, refusal } = useLive(`classes/${code}/names`);

  if (refusal?.code === "no-class") return html`<${Waiting} problem=${t("pupil-class-gone")} />`;
  if (!view || refusal) return html`<${Waiting} offline=${offline} problem=${refusal?.message} />`;
  const names = [...view.names].sort(byName);
  const allTaken = view.roster && !names.length;
  return html`
    <${Page} kind="wide" title=${t("pupil-pick")} offline=${offline}>
      <${Problem} message=${problem || (allTaken ? t("pupil-no-names") : "")} />
      <div class="names">
        ${names.map(
          (name) => html`
            <button key=${name} onClick=${() => onPick(name)}>
              <bdi translate=${false}>${pupilName(name)}</bdi>
            </button>
          `,
        )}
      </div>
      ${
        !view.roster &&
        html`<button class="primary" onClick=${() => onPick()}>${t("pupil-new")}</button>`
      }
    <//>
  `;
}
