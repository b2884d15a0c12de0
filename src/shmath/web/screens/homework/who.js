// A task's link says nothing of who has opened it, so it asks before the first question.
import { html } from "../../lib/html.js";
import { byName, t } from "../../lib/words.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Picture } from "../../parts/picture.js";
import { pending, signedName } from "../../parts/term.js";
import { Field, Page, Problem, Waiting, submitted } from "../../parts/ui.js";
import { endVisit } from "../../parts/visit.js";
import { choose, everybody, isFamily, keepChoices, playing, whoOf } from "../../store/children.js";
import { hasRows } from "../../store/diary.js";
import { classesOf } from "../../store/school.js";
import { beginVisit, houseGuests } from "../../store/visits.js";
import { useState } from "../../vendor/hooks.js";
import { About } from "./about.js";

/** @typedef {import("../../store/children.js").Profile} Profile */

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** A visitor with a card is found only by her card. */
const known = () =>
  everybody().filter(
    (child) =>
      signedName(child) && (isFamily(child) || !classesOf(child.id).some(({ card }) => card)),
  );

/** Whose a typed name is, if she is here already. @param {string} name */
async function bearerOf(name) {
  /** @param {Profile} child */
  const isHer = (child) => confirm(t("task-is-you", { name: signedName(child) }));
  const namesakes = known().filter((child) =>
    [signedName(child), child.name].map(folded).includes(folded(name)),
  );
  if (namesakes.length) return namesakes.find(isHer);
  // Until her first task, her teacher may know her by a longer name.
  const [only, other] = everybody().filter(isFamily);
  const her = other ? playing() : only;
  if (her.visitor || her.signs || classesOf(her.id).some(({ card }) => card)) return;
  if (her.name) return isHer(her) ? her : undefined;
  return !(await hasRows(her.id)) || confirm(t("task-is-yours")) ? her : undefined;
}

/** @param {Profile | undefined} child nobody, for somebody new @param {string} name */
async function become(child, name) {
  if (child?.id !== playing().id) await endVisit();
  if (child && isFamily(child)) choose(child.id);
  else await beginVisit(name, child?.id);
  await keepChoices({ who: whoOf(playing()), signs: playing().signs || name });
}

/** @param {{task: TaskView, text: string, onKnown: () => void}} props */
export function WhoIsThere({ task, text, onKnown }) {
  const [name, setName] = useState("");
  const errand = useErrand();
  const { answer: here, problem } = useAnswer(() => houseGuests(task.id).then(known), []);
  if (!here) return html`<${Waiting} problem=${problem} />`;
  /** @param {Profile} child */
  const tap = (child) => errand.run(() => become(child, signedName(child)).then(onKnown));
  const type = () =>
    errand.run(async () => become(await bearerOf(name), name.trim()).then(onKnown));
  const first = { n: 1, of: task.games };
  const start = { games: t("task-game", first), today: t("controls-next") }[String(task.kind)];
  return html`
    <${Page} title=${t("task-title")}>
      <${About} task=${task} />
      ${
        here.length > 0 &&
        html`
          <h2>${t("profile-who")}</h2>
          <div class="children">
            ${here
              .sort((a, b) => byName(signedName(a), signedName(b)))
              .map(
                (child) => html`
                  <button onClick=${() => tap(child)}>
                    <${Picture} child=${child} />
                    <bdi translate=${false}>${signedName(child)}</bdi>
                  </button>
                `,
              )}
          </div>
        `
      }
      <form class="panel" onSubmit=${submitted(type)}>
        <${Field} label=${t("task-your-name")} value=${name} onChange=${setName} />
        <button class="primary large" disabled=${!name.trim()}>
          ${start ?? t("practice-start")}
        </button>
        <${Problem} message=${errand.problem} />
      </form>
      <a class="button" href="#/join" onClick=${() => (pending.task = text)}>${t("mycard-have")}</a>
      ${
        here.length > 0 &&
        html` <a class="button" href="#/profile/new/task/${text}">${t("term-somebody-else")}</a>`
      }
    <//>
  `;
}
