// Whether her class has her work, and what she is told when its card stops.
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { setClassCard } from "../store/cards.js";
import { playing } from "../store/children.js";
import { classesFed, classesOf, forgetClass } from "../store/school.js";
import { sentOf } from "./family/sync.js";

export function Sent() {
  const { id } = playing();
  return classesFed(id).length > 0 && html`<p role="status">${t(`mycard-${sentOf(id)}`)}</p>`;
}

export function StoppedCards() {
  const { id, visitor } = playing();
  /** @param {string} code */
  const forget = (code) => setClassCard(id, code).then(() => forgetClass("pupil", code));
  return classesOf(id)
    .filter(({ stopped }) => stopped)
    .map(
      ({ code, title }) => html`
        <div class="notice">
          <p>${t("mycard-stopped", { title: title || code })} ${!visitor && t("mycard-stays")}</p>
          ${!visitor && html`<button onClick=${() => forget(code)}>${t("device-ok")}</button>`}
        </div>
      `,
    );
}
