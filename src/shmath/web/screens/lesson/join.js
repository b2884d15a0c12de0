// A pupil joins: the code, and with a roster their name.
import { call, insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { go, useStep } from "../../lib/steps.js";
import { byName, pupilName, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { Field, Page, Problem, submitted } from "../../parts/ui.js";
import { playing } from "../../store/children.js";
import { classesOf, keepClass, keptClass } from "../../store/school.js";
import { useEffect, useState } from "../../vendor/hooks.js";

const CODE_LENGTH = 6; // anything after it is a ticket, or the code on a pupil's card

/** @param {{code?: string}} props the code from a scanned link */
export function JoinClass({ code: scanned = "" }) {
  const [typed, setTyped] = useState(scanned);
  const [listed, setListed] = useStep("names", /** @type {NamesView | null} */ (null));
  const [key] = useState(randomKey);
  const errand = useErrand();
  const letters = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
  const [code, ticket] = [letters.slice(0, CODE_LENGTH), letters.slice(CODE_LENGTH)];

  /** @param {object} wish */
  async function join(wish) {
    await keepClass("pupil", {
      code,

      ...(await insist("POST", `classes/${code}/join`, { body: { ...wish, key } })),
    });
    go(`class/${code}`, true);
  }
  async function enter() {
    if (ticket) return join({ ticket });
    if (keptClass("pupil", code)) return go(`class/${code}`, true);
    const found = await call("GET", `classes/${code}/names`);
    return found.roster || found.names.length ? setListed(found) : join({});
  }
  /** @param {string} name */
  const pick = (name) =>
    errand.run(() =>
      join({ name }).catch(async (error) => {
        await enter(); // the list has changed
        throw error;
      }),
    );
  useEffect(() => void (scanned && errand.run(enter)), []);

  if (listed) {
    const names = listed.names.sort(byName);
    return html`
      <${Page} kind="wide" title=${t("pupil-pick")}>
        <${Problem} message=${errand.problem || (names.length ? "" : t("pupil-no-names"))} />
        <div class="names">
          ${names.map(
            (name) => html`
              <button onClick=${() => pick(name)}>
                <bdi translate=${false}>${pupilName(name)}</bdi>
              </button>
            `,
          )}
        </div>
        ${
          !listed.roster &&
          html`
            <button class="primary" onClick=${() => errand.run(() => join({}))}>
              ${t("pupil-new")}
            </button>
          `
        }
      <//>
    `;
  }
  return html`
    <${Page} title=${t("start-join")}>
      <form class="panel centred code-entry" onSubmit=${submitted(() => code && errand.run(enter))}>
        <p>${t("pupil-code-about")}</p>
        <${Field} label=${t("pupil-code")} value=${typed} most=${20} onChange=${setTyped} />
        <button class="primary large">${t("pupil-go")}</button>
        <${Problem} message=${errand.problem} />
      </form>
      ${classesOf(playing().id)
        .slice(0, 3)
        .map(
          (kept) => html`
            <a class="button" href="#/class/${kept.code}">
              ${t("pupil-back", { name: pupilName(kept.name), code: kept.title || kept.code })}
            </a>
          `,
        )}
    <//>
  `;
}
