// What the teacher can do for one pupil.
import { build } from "../../lib/build.js";
import { html } from "../../lib/html.js";
import { optionsOf, pupilName, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { Choice, Dialog, Problem, SavedField } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { OwnWorkChoice } from "./own-work.js";
import { groupsOf } from "./groups.js";
import { MoveResults } from "./move-results.js";

/** @typedef {import("./move-results.js").Props} Props */

/** @param {Props & {onClose: () => void}} props */
export function PupilDialog(props) {
  const { board, ask, pupil, others, onClose } = props;
  const errand = useErrand();
  const [news, setNews] = useState("");
  const [isNewCard, setNewCard] = useState(false);
  const name = pupilName(pupil.name);
  const path = `/pupils/${pupil.id}`;

  /** @param {object} settings */
  const set = (settings) => errand.run(() => ask("PATCH", path, settings));
  /** @param {"name" | "shown" | "group"} key */
  const field = (key) => ({
    value: pupil[key],
    onChange: (/** @type {string} */ value) => set({ [key]: value }),
  });
  /** @param {string} option */
  const setHints = (option) => set({ hints: JSON.parse(option) });
  const signOut = () => ask("POST", `${path}/free`);

  async function moveDevice() {
    const { ticket } = await ask("POST", `${path}/move`, {});
    setNews(t("roster-ticket", { code: `${board.code}-${ticket}` }));
  }
  async function replaceCard() {
    if (!confirm(t("cards-lost-sure", { name }))) return;
    await ask("DELETE", `${path}/card`);
    setNews(t("cards-cancelled"));
    setNewCard(true);
  }
  async function remove() {
    if (!confirm(t("roster-remove-sure", { name }))) return;
    await ask("DELETE", path);
    onClose();
  }

  return html`
    <${Dialog} title=${name} onClose=${onClose}>
      <${SavedField} label=${t("roster-name")} most=${80} ...${field("name")} />
      <${SavedField} label=${t("roster-on-card")} most=${40} ...${field("shown")} />
      <${SavedField} label=${t("markbook-group")} most=${80} ...${field("group")} />
      <div class="row wrap toggles">
        ${groupsOf(board)
          .filter(Boolean)
          .map(
            (group) => html`
              <button aria-pressed=${group === pupil.group} onClick=${() => set({ group })}>
                <bdi translate=${false}>${group}</bdi>
              </button>
            `,
          )}
      </div>
      ${
        !build &&
        html`
          <details>
            <summary>${t("roster-in-lessons")}</summary>
            <${Choice}
              label=${t("roster-hints-label")}
              value=${String(pupil.hints)}
              options=${optionsOf("roster-hints", ["null", "true", "false"])}
              onChange=${setHints}
            />
            <${OwnWorkChoice} work=${pupil} onChange=${set} />
            <div class="row wrap">
              <button onClick=${() => errand.run(moveDevice)}>${t("roster-move")}</button>
              <button onClick=${() => errand.run(signOut)}>${t("roster-free")}</button>
            </div>
          </details>
          ${others.length > 0 && html`<${MoveResults} ...${props} />`}
        `
      }
      <p class="notice" role="status">${news}</p>
      <${Problem} message=${errand.problem} />
      <div class="row wrap">
        ${
          isNewCard
            ? html`<a class="button primary" href="#/cards/${board.code}/${pupil.id}">
                ${t("cards-print-new")}
              </a>`
            : html`<button onClick=${() => errand.run(replaceCard)}>${t("cards-lost")}</button>`
        }
        <button class="danger" onClick=${() => errand.run(remove)}>${t("roster-remove")}</button>
      </div>
    <//>
  `;
}
