// Reading a school's list, pasted or from a file. It needs no class and no server.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { locale, t } from "../../lib/words.js";
import { useState } from "../../vendor/hooks.js";
import { useErrand } from "../hooks.js";
import { Dialog, Pasted, PickFile, Problem } from "../ui.js";
import { UNCORRECTED, corrected, correcting, seeing } from "./corrections.js";
import { Questions } from "./questions.js";
import { Doubts, ListSheet } from "./sheet.js";

/** @typedef {{sheet?: number, columns?: number[], lists?: number, group?: number}} Chosen */
/** @typedef {{source: Blob | string, chosen: Chosen, view: PreviewView}} Reading */

/**
 * @param {object} props
 * @param {(pupils: {name: string, group: string}[], reopen: () => void) => void} props.onRead
 * @param {string} [props.creates] the label of a button that goes on with or without a list
 */
export function ListReader({ onRead, creates }) {
  const errand = useErrand();
  const [pasted, setPasted] = useState("");
  const [reading, setReading] = useState(/** @type {Reading | null} */ (null));
  const [corrections, setCorrections] = useState(UNCORRECTED);
  const [open, setOpen] = useState(false);

  const rows = reading ? corrected(reading.view, corrections) : [];
  const pupils = rows
    .filter((row) => row.pupil && row.name.trim())
    .map((row) => ({ name: row.name.trim(), group: row.group }));

  /** @param {Blob | string} source @param {Chosen} chosen */
  function read(source, chosen) {
    const query = Object.entries({ ...chosen, language: locale() }).map(
      ([name, value]) => `${name}=${value}`,
    );
    errand.run(async () => {
      const body = new Blob([source]);
      const view = await call("POST", `rosters/read?${query.join("&")}`, { body });
      setCorrections((old) => seeing(source === reading?.source ? old : UNCORRECTED, view));
      setReading({ source, chosen, view });
      setOpen(true);
    });
  }

  const reopen = () => setOpen(true);
  const readPasted = () => (pasted === reading?.source ? reopen() : read(pasted, {}));
  const goOn = () => (reading?.source instanceof Blob ? reopen() : onRead([], reopen));
  /** @param {File[]} files */
  const readPicked = (files) => read(files[0], {});
  /** Another sheet has other columns. @param {Chosen} more */
  const choose = (more) =>
    reading && read(reading.source, "sheet" in more ? more : { ...reading.chosen, ...more });
  /** @type {import("./sheet.js").Correct} */
  const correct = (row, change) =>
    reading && setCorrections((old) => correcting(old, reading.view, row, change));

  function confirm() {
    setOpen(false);
    onRead(pupils, reopen);
  }

  return html`
    <div class="list-reader">
      <${Pasted} label=${t("roster-paste")} value=${pasted} onChange=${setPasted} />
      <div class="row wrap">
        <button
          type="button"
          class=${creates && "primary"}
          disabled=${!creates && !pasted.trim()}
          onClick=${pasted.trim() ? readPasted : goOn}
        >
          ${creates ?? t("roster-read")}
        </button>
        <${PickFile} label=${t("roster-file")} onPick=${readPicked} />
      </div>
      ${reading && html`<button type="button" onClick=${reopen}>${t("roster-reopen")}</button>`}
      <${Problem} message=${open ? "" : errand.problem} />
      ${
        reading &&
        open &&
        html`
          <${Dialog} wide title=${t("roster-check")} onClose=${() => setOpen(false)}>
            <${Doubts} doubts=${reading.view.doubts} />
            <${Questions} view=${reading.view} onChoose=${choose} />
            <${Problem} message=${errand.problem} />
            <button class="primary" disabled=${!pupils.length} onClick=${confirm}>
              ${t("roster-confirm", { n: pupils.length })}
            </button>
            <${ListSheet}
              view=${{ ...reading.view, rows }}
              onChoose=${choose}
              onCorrect=${correct}
            />
          <//>
        `
      }
    </div>
  `;
}
