// Adding a child, new or from a file.
import { html } from "../../lib/html.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { PICTURES } from "../../parts/picture.js";
import { ruleSetNames } from "../../parts/site.js";
import { PickFile, Problem } from "../../parts/ui.js";
import { MOST_PROFILES, choose, profiles } from "../../store/children.js";
import { joinProfile, ownerOf, readProfile } from "../../store/profile-file.js";

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").trim().toLowerCase();

/** A namesake here may be the same child, who began on both devices. @param {File} file */
async function openProfile(file) {
  const saved = await readProfile(file, ruleSetNames(), Object.keys(PICTURES));
  const { id, name = "" } = saved.profile;
  const namesakes = profiles().filter((child) => name && folded(child.name) === folded(name));
  const owner =
    ownerOf(saved) ?? namesakes.find((child) => confirm(t("profile-same", { name: child.name })));
  await joinProfile(saved, owner?.id ?? id);
  choose(owner?.id ?? id);
  go("");
}

export function Newcomers() {
  const errand = useErrand();
  const open = (/** @type {File[]} */ [file]) => errand.run(() => openProfile(file));
  return html`
    <div class="row wrap">
      ${
        profiles().length < MOST_PROFILES &&
        html`<a class="button" href="#/profile/new">${t("profile-add")}</a>`
      }
      <${PickFile} label=${t("profile-open")} onPick=${open} />
    </div>
    <${Problem} message=${errand.problem} />
  `;
}
