// What she has finished, and the step after it. Python says both.
import { insist } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { go } from "../../lib/steps.js";
import { listOf, operationOf, t } from "../../lib/words.js";
import { keepChoices, playing } from "../../store/children.js";
import { storage } from "../../store/kept.js";
import { useRef } from "../../vendor/hooks.js";
import { note } from "../diary.js";
import { useAnswer } from "../hooks.js";
import { aboutDiary } from "../summing.js";
import { Tile } from "../ui.js";

/** @returns {Promise<FinishedView>} */
export function readFinished() {
  const { id, rules, tables, timed, task } = playing();
  const her = { rules, tables, timed, has_task: Boolean(task) };
  return aboutDiary(id, (diary) =>
    insist("POST", "diary/finished", { body: { ...diary, ...her } }),
  );
}

/** The last reading stays while the next is made, so that a sync does not make the screen blink. */
export function useFinished() {
  const { rules, tables, timed, task } = playing();
  const keys = [JSON.stringify([rules, tables, timed, task]), storage.refreshed, dayOf()];
  const { answer, problem } = useAnswer(readFinished, keys);
  const last = useRef(answer);
  last.current = answer ?? last.current;
  return { finished: last.current, problem };
}

/** Its row is what makes it once, on all her devices. @param {CertificateView} certificate */
export async function celebrate({ id, finished, untimed }) {
  await note(playing().id, { id, kind: "sitting", finished, untimed });
  go(`today/certificate/${id}`, true);
}

/** @param {CertificateView} certificate */
export const isOfTables = ({ finished }) => finished.every(Number);

/** @param {(number | string)[]} tables */
const tablesOf = (tables) =>
  t("finished-tables", { n: tables.length, tables: listOf(tables.map(String)) });

/** @param {CertificateView} certificate */
export const subjectOf = (certificate) =>
  isOfTables(certificate)
    ? tablesOf(certificate.finished)
    : listOf(/** @type {Operator[]} */ (certificate.finished).map(operationOf));

/** @param {NextStepView} step */
export const stepOf = ({ rules, adds }) => (adds.length ? tablesOf(adds) : t(`set-${rules}`));

/** Only her profile page takes the step. @param {{finished: FinishedView}} props */
export function Offers({ finished: { next, divide } }) {
  const practise = () => keepChoices({ division: true }).then(() => go("tables"));
  if (!next && !divide) return null;
  return html`
    <div class="tiles">
      ${
        next &&
        html`<${Tile}
          icon="map"
          title=${t("finished-next")}
          about=${stepOf(next)}
          href="#/profile/next"
        />`
      }
      ${
        divide &&
        html`<${Tile}
          icon="sums"
          title=${t("finished-divide")}
          about=${t("finished-divide-about")}
          onClick=${practise}
        />`
      }
    </div>
  `;
}
