// The next step that she was offered, ready to confirm.
import { html } from "../../lib/html.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { celebrate, stepOf, useFinished } from "../../parts/child/finished.js";
import { RulesPicture } from "../../parts/rule-sets.js";
import { Problem } from "../../parts/ui.js";
import { playing } from "../../store/children.js";

/** @param {{onTake: (step: NextStepView) => Promise<unknown>}} props */
export function NextStep({ onTake }) {
  const { finished, problem } = useFinished();
  if (problem) return html`<${Problem} message=${problem} />`;
  if (!finished) return html`<p role="status">${t("loading")}</p>`;
  const { next } = finished;
  if (!next) return playing().task && html`<p class="notice">${t("finished-task")}</p>`;
  async function take() {
    await onTake(/** @type {NextStepView} */ (next));
    // What she leaves behind may not have been celebrated yet.
    if (finished?.new) await celebrate(finished.new);
    else go("", true);
  }
  return html`
    <section class="notice next-step">
      <h2>${t("finished-next")}</h2>
      <p><${RulesPicture} rules=${next.rules} /><b>${stepOf(next)}</b></p>
      <p>${t("finished-keeps")}</p>
      <div class="row wrap">
        <button class="primary" onClick=${take}>${t("finished-take")}</button>
        <a class="button" href="#/">${t("finished-later")}</a>
      </div>
    </section>
  `;
}
