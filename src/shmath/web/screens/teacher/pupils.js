// The teacher's Pupils tab: who is in the class, and adding to them.
import { Refusal } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { useStep } from "../../lib/steps.js";
import { byName, pupilName, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { Field, Problem, classes, submitted } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { groupsOf } from "./groups.js";
import { NewList } from "./new-list.js";
import { PupilDialog } from "./pupil-dialog.js";

/** @typedef {import("./class.js").TabProps} TabProps */

/** @param {TabProps} props */
export function PupilsTab(props) {
  const { board } = props;
  const [opened, setOpened] = useStep("opened", ""); // a pupil's id
  const pupils = [...board.pupils].sort((a, b) => byName(a.name, b.name));
  const pupil = pupils.find((each) => each.id === opened);
  const others = pupils.filter((each) => each !== pupil);
  const groups = groupsOf(board);

  const close = () => setOpened("");

  return html`
    <section class="panel">
      <div class="spread">
        <h2>${t("markbook-pupils", { n: pupils.length })}</h2>
        ${
          pupils.length > 0 &&
          html`<a class="button primary" href="#/cards/${board.code}">${t("cards-print")}</a>`
        }
      </div>
      <p>${t(pupils.length ? "roster-tap" : "roster-nobody")}</p>
      ${pupils.some((each) => each.clash) && html`<p class="notice">${t("roster-clashes")}</p>`}
      ${groups.map(
        (group) => html`
          ${
            groups.some(Boolean) &&
            html`<h3 translate=${false}>${group || t("markbook-no-group")}</h3>`
          }
          <div class="names pupils">
            ${pupils
              .filter((each) => each.group === group)
              .map(
                (each) => html`<${PupilButton} key=${each.id} pupil=${each} onOpen=${setOpened} />`,
              )}
          </div>
        `,
      )}
      <${AddPupil} ...${props} />
    </section>
    ${
      pupil && html`<${PupilDialog} ...${props} pupil=${pupil} others=${others} onClose=${close} />`
    }
    <${NewList} ...${props} />
  `;
}

/** @param {ListedPupilView} pupil */
function badgeOf(pupil) {
  if (pupil.clash) return pupil.shown;
  return pupil.joined && pupil.here ? t("roster-here") : "";
}

/** @param {{pupil: ListedPupilView, onOpen: (id: string) => void}} props */
function PupilButton({ pupil, onOpen }) {
  const look = classes({ badge: true, warn: pupil.clash, on: pupil.joined && pupil.here });

  return html`
    <button onClick=${() => onOpen(pupil.id)}>
      <bdi translate=${false}>${pupilName(pupil.name)}</bdi>${" "}
      ${badgeOf(pupil) && html`<span class=${look}>${badgeOf(pupil)}</span>`}
    </button>
  `;
}

/** @param {TabProps} props */
function AddPupil({ ask }) {
  const errand = useErrand();
  const [name, setName] = useState("");
  const [refused, setRefused] = useState(""); // as being in the class already

  /** @param {boolean} namesake */
  async function add(namesake) {
    try {
      await ask("POST", "/pupils", { name, namesake });
      setName("");
      setRefused("");
    } catch (error) {
      if (error instanceof Refusal && error.code === "name-taken") setRefused(name);
      throw error;
    }
  }

  const addNew = () => errand.run(() => add(false));
  const addNamesake = () => errand.run(() => add(true));

  return html`
    <form class="row ends" onSubmit=${submitted(addNew)}>
      <${Field} label=${t("roster-add-name")} value=${name} most=${80} onChange=${setName} />
      <button>${t("roster-add")}</button>
    </form>
    <${Problem} message=${errand.problem} />
    ${
      name &&
      name === refused &&
      html`<button onClick=${addNamesake}>${t("roster-add-namesake")}</button>`
    }
  `;
}
