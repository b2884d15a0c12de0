// Adding a child, new or from a file.
import { Refusal, call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { PickFile, Problem } from "../../parts/ui.js";
import { MOST_PROFILES, choose, profiles } from "../../store/children.js";
import { MOST_BYTES, joinFamily, ownersOf } from "../../store/profile-file.js";
import { useState } from "../../vendor/hooks.js";

/** @param {File} file @returns {Promise<import("../../store/profile-file.js").Saved[]>} */
async function read(file) {
  if (file.size > MOST_BYTES)
    throw new Refusal(422, { code: "large-profile", facts: { most: MOST_BYTES / 1e6 } });
  const answer = await call("POST", "profiles/read", { body: file });
  // The worker's answer has no type.
  return (answer instanceof Blob ? JSON.parse(await answer.text()) : answer).children;
}

/** @param {File} file */
async function openFamily(file) {
  const family = await read(file);
  const owners = ownersOf(family, (name) => confirm(t("profile-same", { name })));
  await joinFamily(family, owners);
  choose(owners.length > 1 ? "" : owners[0]); // among several, the page asks who is playing
  go("");
}

export function Newcomers() {
  const errand = useErrand();
  const [opening, setOpening] = useState(false);
  /** @param {File[]} files */
  const open = ([file]) =>
    errand.run(() => {
      setOpening(true);
      return openFamily(file).finally(() => setOpening(false));
    });
  return html`
    <div class="row wrap">
      ${
        profiles().length < MOST_PROFILES &&
        html`<a class="button" href="#/profile/new">${t("profile-add")}</a>`
      }
      <${PickFile} label=${t("profile-open")} onPick=${open} />
    </div>
    ${opening && html`<p role="status">${t("loading")}</p>`}
    <${Problem} message=${errand.problem} />
  `;
}
