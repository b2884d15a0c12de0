// A class's title and its list, in one go.
import { call } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { firstWeekday } from "../../lib/region.js";
import { t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { ListReader } from "../../parts/roster/reader.js";
import { Field, Problem } from "../../parts/ui.js";
import { keepClass } from "../../store/school.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { listBody } from "./new-list.js";

/** @param {{onBegin?: () => void, onMade: (code: string, listed: boolean) => void}} props */
export function NewClass({ onBegin, onMade }) {
  const errand = useErrand();
  const [typed, setTyped] = useState("");
  // If the list is refused, the next try goes into the same class.
  const made = useRef(/** @type {{code: string, token: string} | null} */ (null));

  /** @param {{name: string, group: string}[]} pupils */
  async function create(pupils) {
    onBegin?.();
    const title = typed.trim() || t("markbook-first");
    const body = { title, week_starts: firstWeekday(navigator.language) };
    const { code, token } = (made.current ??= await call("POST", "classes", { body }));
    await keepClass("teacher", { code, token, title });
    if (pupils.length)
      await call("PUT", `classes/${code}/pupils?today=${dayOf()}`, {
        token,
        body: listBody(pupils),
      });
    onMade(code, pupils.length > 0);
  }
  /** @type {typeof create} */
  const begin = (pupils) => errand.run(() => create(pupils));

  return html`
    <section class="panel">
      <h2>${t("teacher-new")}</h2>
      <${Field} label=${t("teacher-name")} value=${typed} most=${60} onChange=${setTyped} />
      <p>${t("markbook-list-about")}</p>
      <${ListReader} creates=${t("teacher-create")} onRead=${begin} />
      <${Problem} message=${errand.problem} />
    </section>
  `;
}
