// Taking hand-ins in: by the camera, or pasted, picked or dropped, many at once.
import { messageOf } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Refusal } from "../../lib/refusal.js";
import { t } from "../../lib/words.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { useErrand } from "../hooks.js";
import { Pasted, PickFile } from "../ui.js";
import { Scanner } from "./scanner.js";

/** @typedef {{added: number, problems: string[]}} Outcome */
/** @typedef {(body: Blob) => Promise<Outcome>} Add */

/** @param {ProblemView[]} problems */
export const problemsOf = (problems) =>
  problems.map((each) =>
    each.name
      ? t("marks-problem", { where: each.name, what: new Refusal(422, each).message })
      : new Refusal(422, each).message,
  );

const AT_ONCE = 200;
const MOST_BYTES = 4e6;

/** A term's hand-ins in one file are read a part at a time. @param {Blob} file */
async function batchesOf(file) {
  const pieces = file.size < MOST_BYTES ? (await file.text()).split(/(?=hand-in\/)/) : [];
  const count = Math.ceil(pieces.length / AT_ONCE);
  return count < 2
    ? [file]
    : Array.from(
        { length: count },
        (_, n) => new Blob(pieces.slice(n * AT_ONCE, (n + 1) * AT_ONCE)),
      );
}

/** @param {{add: Add, opened?: string}} props `opened` came in the address */
export function Collect({ add, opened }) {
  const errand = useErrand();
  const [pasted, setPasted] = useState("");
  const [scanning, setScanning] = useState(false);
  const [outcome, setOutcome] = useState(/** @type {Outcome | null} */ (null));
  /** @param {Blob[]} files */
  const take = (files) =>
    errand.run(async () => {
      const all = { added: 0, problems: /** @type {string[]} */ ([]) };
      setOutcome(null);
      const parts = await Promise.all(
        files.map(async (file) => (await batchesOf(file)).map((part) => [file, part])),
      );
      for (const [file, part] of parts.flat()) {
        const { added, problems } = await add(part).catch((error) => ({
          added: 0,
          problems: [messageOf(error)],
        }));
        all.added += added;
        all.problems.push(
          ...problems.map((what) =>
            file instanceof File ? t("marks-problem", { where: file.name, what }) : what,
          ),
        );
      }
      if (!all.problems.length) setPasted("");
      setOutcome(all);
    });
  useEffect(() => void (opened && take([new Blob([opened])])), []);
  useEffect(() => {
    /** @param {DragEvent} event */
    function dragged(event) {
      event.preventDefault();
      const { files = [] } = event.dataTransfer ?? {};
      if (event.type === "drop")
        take(files.length ? [...files] : [new Blob([event.dataTransfer?.getData("text") ?? ""])]);
    }
    const kinds = /** @type {const} */ (["dragover", "drop"]);
    for (const kind of kinds) addEventListener(kind, dragged);
    return () => kinds.forEach((kind) => removeEventListener(kind, dragged));
  });
  return html`
    <button class=${scanning ? "" : "primary"} onClick=${() => setScanning(!scanning)}>
      ${t(scanning ? "scan-stop" : "scan-start")}
    </button>
    ${scanning && html`<${Scanner} add=${add} />`}
    <${Pasted} label=${t("marks-paste")} value=${pasted} onChange=${setPasted} />
    <div class="row wrap">
      <button disabled=${!pasted.trim()} onClick=${() => take([new Blob([pasted])])}>
        ${t("marks-read")}
      </button>
      <${PickFile} many label=${t("marks-files")} onPick=${take} />
    </div>
    <div role="status">
      ${
        outcome &&
        html`
          <div class="notice">
            <b>${t("marks-added", { n: outcome.added })}</b>
            ${outcome.problems.map((problem) => html`<p class="problem">${problem}</p>`)}
          </div>
        `
      }
    </div>
    <small>${t("marks-proof")}</small>
  `;
}
