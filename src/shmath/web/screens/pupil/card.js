// A card says who she is. She says whose device it is.
import { html } from "../../lib/html.js";
import { go } from "../../lib/steps.js";
import { call } from "../../lib/api.js";
import { pupilName, t } from "../../lib/words.js";
import { syncNow } from "../../parts/family/sync.js";
import { useErrand } from "../../parts/hooks.js";
import { Picture, nameOf } from "../../parts/picture.js";
import { pending } from "../../parts/term.js";
import { Field, Page, Problem, Tile } from "../../parts/ui.js";
import { endVisit } from "../../parts/visit.js";
import { setClassCard } from "../../store/cards.js";
import {
  MOST_PROFILES,
  addProfile,
  choose,
  playing,
  profileOf,
  profiles,
} from "../../store/children.js";
import { keepClass, keptClass, keptClasses, nameHer } from "../../store/school.js";
import { beginVisit } from "../../store/visits.js";
import { useState } from "../../vendor/hooks.js";
import { isOn } from "./on.js";

/**
 * With no server there is only what is printed, and a typed card has no name.
 * @typedef {{code: string, card: string, name: string, token?: string, child?: string}} Shown
 */

/**
 * Who on this device has used it. A visitor's work that waits behind a cancelled card is hers too.
 * @param {Shown} shown
 */
export function holderOf({ code, card, name }) {
  /** @param {KeptClass} key */
  const waits = (key) =>
    key.stopped === "replaced" && key.holder === name && profileOf(key.child ?? "")?.visitor;
  const keys = keptClasses("pupil").filter((key) => key.code === code);
  return profileOf((keys.find((key) => key.card === card) ?? keys.find(waits))?.child ?? "");
}

/** Whether a lesson is on, or she has nothing to do but wait for one. @param {Shown} shown */
async function isForLesson({ code, token }) {
  if (!token || pending.task) return false;
  const me = await call("GET", `classes/${code}/me`, { token }).catch(() => null);
  if ((me && isOn(me)) || !keptClass("pupil", code)?.tasks?.length) return true;
  // From home she holds no place in lessons, so that her name can still be picked at school.
  await call("DELETE", `classes/${code}/me`, { token }).catch(() => {});
  await keepClass("pupil", { code, token: undefined });
  return false;
}

/** @param {Shown} shown @param {{id?: string, visitor?: boolean}} her */
export async function takeUp(shown, { id, visitor }) {
  const { code, card, name, token, child } = shown;
  if (visitor) await beginVisit(name, id);
  else choose(id ?? (await addProfile()));
  const hers = playing().id;
  if (name) await nameHer(hers, name);
  const holder = name || keptClass("pupil", code)?.holder;
  const news = { code, card, name, holder, token, byCard: true, synced: Boolean(child) };
  await keepClass("pupil", { ...news, stopped: undefined, gone: undefined });
  if (child) {
    await setClassCard(hers, code, child);
    await syncNow(hers);
  }
  const task = pending.task && `my-task/${pending.task}`;
  go((await isForLesson(shown)) ? `class/${code}` : task, true);
  pending.task = "";
}

/** @param {Shown} shown */
export async function takeUpAgain(shown) {
  const her = holderOf(shown);
  if (her?.id !== playing().id) await endVisit();
  if (her) await takeUp(shown, her);
  return Boolean(her);
}

/** @param {{shown: Shown, onBack: () => void}} props */
export function WhoseDevice({ shown, onBack }) {
  const errand = useErrand();
  const [atHome, setAtHome] = useState(false);
  const [name, setName] = useState(shown.name);
  const [family] = useState(profiles);
  /** @param {Parameters<typeof takeUp>[1]} her */
  const take = (her) =>
    name.trim() && errand.run(() => takeUp({ ...shown, name: name.trim() }, her));
  const how = shown.child ? "sent" : "kept";
  const hello = shown.name ? t("pupil-hello", { name: pupilName(shown.name) }) : t("start-join");
  const problem = html`<${Problem} message=${errand.problem} />`;
  if (!atHome)
    return html`
      <${Page} title=${hello}>
        ${
          !shown.name &&
          html` <${Field} label=${t("task-your-name")} value=${name} onChange=${setName} />`
        }
        ${
          name.trim() &&
          html`
            <h2>${t("mycard-whose")}</h2>
            <div class="tiles single">
              <${Tile}
                icon="people"
                title=${t("mycard-shared")}
                about=${t(`mycard-shared-${how}`)}
                onClick=${() => take({ visitor: true })}
              />
              <${Tile}
                icon="home"
                title=${t("mycard-own")}
                about=${t("mycard-own-about")}
                onClick=${() => setAtHome(true)}
              />
            </div>
          `
        }
        ${problem}
        <button onClick=${onBack}>${t("pupil-not-me")}</button>
      <//>
    `;
  const [only, other] = family;
  const alone = !other && !only.name;
  return html`
    <${Page} title=${hello}>
      <section class="panel">
        <p>${t(`mycard-sees-${how}`)}</p>
        <p>${t("mycard-programme")}</p>
      </section>
      ${
        alone
          ? html`<button class="primary large" onClick=${() => take(only)}>
              ${t("mycard-agree")}
            </button>`
          : html`
              <h2>${t("mycard-which", { name: pupilName(name) })}</h2>
              <div class="children">
                ${family.map(
                  (child) => html`
                    <button onClick=${() => take(child)}>
                      <${Picture} child=${child} />
                      <bdi translate=${false}>${nameOf(child)}</bdi>
                    </button>
                  `,
                )}
              </div>
              ${
                family.length < MOST_PROFILES &&
                html` <button onClick=${() => take({})}>${t("profile-add")}</button>`
              }
            `
      }
      ${problem}
      <button onClick=${() => setAtHome(false)}>${t("family-back")}</button>
    <//>
  `;
}
