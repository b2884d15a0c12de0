// Deleting a child: from this device, or everywhere.
import { html } from "../../lib/html.js";
import { Refusal } from "../../lib/refusal.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { deleteEverywhere, removeHere, savedOf } from "../../parts/family/sync.js";
import { useErrand } from "../../parts/hooks.js";
import { nameOf } from "../../parts/picture.js";
import { Dialog, Problem } from "../../parts/ui.js";
import { choose } from "../../store/children.js";
import { useState } from "../../vendor/hooks.js";

/** @param {{child: import("../../store/children.js").Profile}} props */
export function Delete({ child }) {
  const errand = useErrand();
  const [step, setStep] = useState(/** @type {"" | "where" | "unsent"} */ (""));
  const name = nameOf(child);

  /** @param {() => Promise<unknown>} how */
  const remove = (how) =>
    errand.run(async () => {
      try {
        await how();
      } catch (error) {
        if (error instanceof Refusal && error.code === "unsent-work") setStep("unsent");
        throw error;
      }
      choose("");
      go("", true);
    });
  const anyway = () => remove(() => removeHere(child.id, true));
  function ask() {
    const { state, at } = savedOf(child.id);
    const isBlank = state === "saved" && !at && !child.name;
    if (["saved", "saving", "waiting", "trouble"].includes(state) && !isBlank) setStep("where");
    else if (confirm(t("profile-remove-sure", { name }))) anyway();
  }
  function close() {
    errand.forget();
    setStep("");
  }
  /** @param {string} title @param {string} about @param {typeof deleteEverywhere} how */
  const way = (title, about, how) => html`
    <button class="tile danger" onClick=${() => remove(() => how(child.id))}>
      <span><strong>${title}</strong> <small>${about}</small></span>
    </button>
  `;
  const problem = html`<${Problem} message=${errand.problem} />`;
  return html`
    <button class="danger" onClick=${ask}>${t("profile-remove")}</button>
    ${
      step
        ? html`
            <${Dialog} title=${t("family-delete", { name })} onClose=${close}>
              ${way(t("family-delete-here"), t("family-delete-here-about"), removeHere)}
              ${way(t("family-delete-all"), t("family-delete-all-about"), deleteEverywhere)}
              ${problem}
              ${
                step === "unsent" &&
                html`<button class="danger" onClick=${anyway}>${t("family-delete-anyway")}</button>`
              }
            <//>
          `
        : problem
    }
  `;
}
