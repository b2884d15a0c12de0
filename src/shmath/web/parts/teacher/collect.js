// Taking hand-ins in: by the camera, or pasted, picked or dropped, many at once.
import { insist, messageOf } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Refusal } from "../../lib/refusal.js";
import { t } from "../../lib/words.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { useErrand } from "../hooks.js";
import { Pasted, PickFile, Problem } from "../ui.js";
import { backUpIfErasable } from "./backup-files.js";
import { Scanner } from "./scanner.js";

const AT_ONCE = 200;
const MOST_BYTES = 4e6;

/** A hand-in whose own link was opened, on its way to a class. "" only opens the panel. */
export const arriving = { text: /** @type {string | null} */ (null) };

/** @param {string} where @param {string} what */
const placed = (where, what) => (where ? t("marks-problem", { where, what }) : what);

/** @param {TakenInView} taken */
const remarksOn = ({ problems, hand_ins }) => [
  ...problems.map((each) => placed(each.name, new Refusal(422, each).message)),
  ...hand_ins.filter(({ doubled }) => doubled).map(({ name }) => placed(name, t("marks-doubled"))),
];

/**
 * A term's hand-ins in one file are read a part at a time. Empty lines keep the lines' numbers.
 * @param {Blob} file
 */
async function batchesOf(file) {
  const pieces = file.size < MOST_BYTES ? (await file.text()).split(/(?=hand-in\/)/) : [];
  if (pieces.length <= AT_ONCE) return [file];
  return Array.from({ length: Math.ceil(pieces.length / AT_ONCE) }, (_, n) => {
    const before = pieces
      .slice(0, n * AT_ONCE)
      .join("")
      .replace(/[^\n]+/g, "");
    return new Blob([before, ...pieces.slice(n * AT_ONCE, (n + 1) * AT_ONCE)]);
  });
}

/** @param {(files: Blob[]) => void} take */
function useDrops(take) {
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
}

/** @param {{taught: import("./fresh.js").Taught, onAdded: () => Promise<unknown>}} props */
export function Collect({ taught: { code, token }, onAdded }) {
  const errand = useErrand();
  const panel = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  const unsaved = useRef(0);
  const [pasted, setPasted] = useState("");
  const [scanning, setScanning] = useState(false);
  const [outcome, setOutcome] = useState({ said: "", remarks: /** @type {string[]} */ ([]) });

  /** @param {Blob} body @returns {Promise<TakenInView>} */
  async function add(body) {
    const taken = await insist("POST", `classes/${code}/hand-ins`, { token, body });
    unsaved.current += taken.added;
    return taken;
  }
  /** @param {number} n @param {string[]} remarks */
  async function finish(n, remarks) {
    await onAdded();
    const said = t("marks-added", { n });
    setOutcome({ said, remarks });
    if (await backUp()) setOutcome({ said: `${said} ${t("marks-backed-up")}`, remarks });
  }
  async function backUp() {
    const saved = unsaved.current > 0 && (await backUpIfErasable({ code, token }));
    unsaved.current = 0;
    return saved;
  }
  /** @param {Blob[]} files */
  const take = (files) =>
    errand.run(async () => {
      let added = 0;
      const remarks = [];
      panel.current?.setAttribute("open", "");
      panel.current?.scrollIntoView({ block: "nearest" });
      setOutcome({ said: "", remarks: [] });
      for (const file of files) {
        const where = file instanceof File ? file.name : "";
        for (const part of await batchesOf(file)) {
          try {
            const taken = await add(part);
            added += taken.added;
            remarks.push(...remarksOn(taken).map((what) => placed(where, what)));
          } catch (error) {
            remarks.push(placed(where, messageOf(error)));
          }
        }
      }
      if (!remarks.length) setPasted("");
      await finish(added, remarks);
    });
  function stopScanning() {
    if (scanning) errand.run(() => finish(unsaved.current, []));
    setScanning(false);
  }
  useDrops(take);
  useEffect(() => {
    if (arriving.text) take([new Blob([arriving.text])]);
    else if (arriving.text === "") panel.current?.setAttribute("open", "");
    arriving.text = null;
    return () => void backUp().catch(() => {}); // she left with the camera open
  }, []);

  return html`
    <details
      class="panel collect screen-only"
      ref=${panel}
      onToggle=${() => panel.current?.open || stopScanning()}
    >
      <summary>${t("marks-add")}</summary>
      <div>
        <button
          class=${scanning ? "" : "primary"}
          onClick=${() => (scanning ? stopScanning() : setScanning(true))}
        >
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
            outcome.said &&
            html`
              <div class="notice">
                <b>${outcome.said}</b>
                ${outcome.remarks.map((remark) => html`<p class="problem">${remark}</p>`)}
              </div>
            `
          }
        </div>
        <${Problem} message=${errand.problem} />
        <small>${t("marks-proof")}</small>
      </div>
    </details>
  `;
}
