// A pupil joins: by her card, or by the class's code and her name.
import { call, insist } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { randomKey } from "../../lib/ids.js";
import { Refusal } from "../../lib/refusal.js";
import { go, useStep } from "../../lib/steps.js";
import { byName, pupilName, t } from "../../lib/words.js";
import { useErrand, useLive } from "../../parts/hooks.js";
import { Field, NeedsServer, Page, Problem, Waiting, submitted } from "../../parts/ui.js";
import { endVisit } from "../../parts/visit.js";
import { hasChosen, playing } from "../../store/children.js";
import { storage } from "../../store/kept.js";
import { giveUpPlace, keepClass, keptClass, lessonsOf } from "../../store/school.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { WhoseDevice, takeUpAgain } from "./card.js";

const CODE_LENGTH = 6; // anything after it is a ticket, or the code on a pupil's card

/** @param {{code?: string, name?: string, Who: Function}} props from a scanned link */
export function JoinClass({ code: scanned = "", name = "", Who }) {
  const [typed, setTyped] = useState(scanned);
  const [picking, setPicking] = useStep("picking", ""); // the class, which a reload must keep
  const [shown, setShown] = useState(/** @type {import("./card.js").Shown | null} */ (null));
  const [askingWho, setAskingWho] = useState(false);
  const [key, setKey] = useState(randomKey);
  const errand = useErrand();
  const letters = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
  const [code, ticket] = [letters.slice(0, CODE_LENGTH), letters.slice(CODE_LENGTH)];

  /** @param {string} code @param {object} wish */
  async function join(code, wish) {
    const old = keptClass("pupil", code); // whoever had this device is signed out
    const body = { ...wish, key };
    const welcome = await insist("POST", `classes/${code}/join`, { token: old?.token, body });
    await giveUpPlace(code);
    return welcome;
  }

  /** @param {string} code @param {{token: string, name: string}} welcome */
  async function sitDown(code, { token, name }) {
    await keepClass("pupil", { code, token, name, byCard: false, gone: undefined });
    go(`class/${code}`, true);
  }

  async function showCard() {
    const welcome = build ? { name: name.slice(0, 40) } : await join(code, { ticket });
    // A ticket is no card, and a browser that stores nothing can hold none.
    if (!build && !(welcome.child && storage.lasting)) return sitDown(code, welcome);
    const card = { ...welcome, code, card: letters };
    if (!(await takeUpAgain(card))) setShown(card);
  }

  async function enter() {
    if (ticket) return showCard();
    if (build) throw new Refusal(422, { code: "needs-server" });
    if (!hasChosen()) return setAskingWho(true);
    const old = keptClass("pupil", code);
    const hasCard = old?.byCard && !old.stopped && !playing().visitor; // a visitor may have gone
    if (old?.token || hasCard) return go(`class/${code}`, true);
    const found = await call("GET", `classes/${code}/names`);
    if (found.roster || found.names.length) setPicking(code);
    else await sitDown(code, await join(code, {}));
  }

  /** @param {string} [name] */
  const pick = (name) =>
    errand.run(async () => {
      const welcome = await join(picking, { name });
      await endVisit();
      await sitDown(picking, welcome);
    });

  function notMine() {
    if (shown?.token) call("DELETE", `classes/${code}/me`, { token: shown.token }).catch(() => {});
    setShown(null);
    setTyped("");
    setKey(randomKey());
    go("join", true);
  }
  function chosen() {
    setAskingWho(false);
    errand.run(enter);
  }

  useEffect(() => void (scanned && !picking && errand.run(enter)), []);

  if (shown) return html`<${WhoseDevice} shown=${shown} onBack=${notMine} />`;
  if (askingWho) return html`<${Who} then=${chosen} />`;
  if (picking) return html`<${Names} code=${picking} problem=${errand.problem} onPick=${pick} />`;
  if (build && scanned.length === CODE_LENGTH) return html`<${NeedsServer} />`;
  return html`
    <${Page} title=${t("start-join")}>
      <form class="panel centred code-entry" onSubmit=${submitted(() => code && errand.run(enter))}>
        <p>${t(build ? "mycard-type" : "pupil-code-about")}</p>
        <${Field} label=${t("pupil-code")} value=${typed} most=${24} onChange=${setTyped} />
        <button class="primary large">${t("pupil-go")}</button>
        <${Problem} message=${errand.problem} />
      </form>
      ${
        isSecureContext &&
        html` <a class="button" href="#/link"><${Icon} name="scan" />${t("mycard-scan")}</a>`
      }
      ${lessonsOf(hasChosen() ? playing().id : "").map(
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
