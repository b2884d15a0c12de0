// The teacher's Pupils tab: who is in the class, and adding to them.
import { Refusal, call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { useStep } from "../../lib/steps.js";
import { byName, pupilName, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { Field, Problem, classes, submitted } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { NewList } from "./new-list.js";
import { GroupDialog } from "./own-work.js";
import { PupilDialog } from "./pupil-dialog.js";

/** @typedef {import("./teacher.js").TabProps} TabProps */

/** @param {TabProps} props */
export function PupilsTab(props) {
  const { board } = props;
  const [opened, setOpened] = useStep("opened", ""); // a pupil's id, or "group"
  const pupils = [...board.pupils].sort((a, b) => byName(a.name, b.name));
  const pupil = pupils.find((each) => each.id === opened);
  const others = pupils.filter((each) => each !== pupil);

  const close = () => setOpened("");

  return html`
    <section class="panel">
      <h2>${t("teacher-tabs-pupils")}</h2>
      ${!pupils.length && html`<p>${t("roster-nobody")}</p>`}
      ${pupils.some((each) => each.clash) && html`<p class="notice">${t("roster-clashes")}</p>`}
      <div class="names pupils">
        ${pupils.map((each) => html`<${PupilButton} pupil=${each} onOpen=${setOpened} />`)}
      </div>
      <${AddPupil} ...${props} />
      ${
        pupils.length > 0 &&
        html`
          <div class="row wrap">
            <a class="button" href="#/cards/${board.code}">${t("cards-title")}</a>
            <button onClick=${() => setOpened("group")}>${t("roster-group")}</button>
          </div>
        `
      }
    </section>
    ${
      pupil && html`<${PupilDialog} ...${props} pupil=${pupil} others=${others} onClose=${close} />`
    }
    ${opened === "group" && html`<${GroupDialog} ...${props} pupils=${pupils} onClose=${close} />`}
    <${NewList} ...${props} />
  `;
}

/** @param {ListedPupilView} pupil */
function badgeOf(pupil) {
  if (pupil.clash) return pupil.shown;
  if (!pupil.joined) return t("roster-absent");
  return t(pupil.here ? "roster-here" : "teacher-offline");
}

/** @param {{pupil: ListedPupilView, onOpen: (id: string) => void}} props */
function PupilButton({ pupil, onOpen }) {
  const look = classes({ badge: true, warn: pupil.clash, on: pupil.joined && pupil.here });

  return html`
    <button onClick=${() => onOpen(pupil.id)}>
      <bdi translate=${false}>${pupilName(pupil.name)}</bdi>${" "}
      <span class=${look}>${badgeOf(pupil)}</span>
    </button>
  `;
}

/** @param {TabProps} props */
function AddPupil({ board, token }) {
  const errand = useErrand();
  const [name, setName] = useState("");
  const [refused, setRefused] = useState(""); // as being in the class already

  /** @param {boolean} namesake */
  async function add(namesake) {
    try {
      await call("POST", `classes/${board.code}/pupils`, { token, body: { name, namesake } });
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
