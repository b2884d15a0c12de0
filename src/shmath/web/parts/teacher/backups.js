// Keeping classes safe: backups, earlier markbooks, joining two copies and closing a year.
import { call } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { dayOf } from "../../lib/days.js";
import { save } from "../../lib/files.js";
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { classOf, earlierMarkbooks } from "../../store/markbooks.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { useAnswer, useErrand } from "../hooks.js";
import { SafariNotice } from "../keeping.js";
import { Dialog, PickFile, Problem, Waiting } from "../ui.js";
import {
  adoptMarkbooks,
  backupOf,
  readBackup,
  saveBackup,
  waitingMarkbooks,
} from "./backup-files.js";
import { Joining } from "./joining.js";

/** @typedef {import("./backup-files.js").Copy} Copy */
/** @typedef {import("./backup-files.js").Keyed} Keyed */

/** @param {{label: string, into?: Keyed, onChange?: () => void, children?: Children}} props */
function OpenBackup({ label, into, onChange, children }) {
  const errand = useErrand();
  const [copies, setCopies] = useState(/** @type {Copy[]} */ ([]));
  const [status, setStatus] = useState("");

  /** @param {File[]} files */
  const read = ([file]) =>
    errand.run(async () => {
      setStatus("");
      const found = await readBackup(file);
      setCopies(found);
      if (!found.length) setStatus(t("backup-same"));
    });
  /** @param {Copy} copy */
  function done(copy) {
    setCopies(into ? [] : copies.filter((each) => each !== copy));
    setStatus(t("markbook-restored"));
    onChange?.();
  }

  return html`
    <div class="row wrap">${children}<${PickFile} label=${label} onPick=${read} /></div>
    <p role="status">${status || null}</p>
    <${Problem} message=${errand.problem} />
    ${
      copies.length > 0 &&
      html`<${Joining}
        copies=${copies}
        into=${into}
        onClose=${() => setCopies([])}
        onDone=${done}
      />`
    }
  `;
}

/** @param {{copy: Copy & {settle: () => Promise<void>}, onChange: () => void}} props */
function EarlierMarkbook({ copy, onChange }) {
  const errand = useErrand();
  const [moving, setMoving] = useState(false);
  const title = copy.title || t("backup-loose");
  const settle = () => copy.settle().then(onChange);
  const saveAll = () => save(new Blob([JSON.stringify(copy.saved)]), "json", "shmath", dayOf());
  const giveUp = () => confirm(t("backup-give-up-sure", { title })) && errand.run(settle);
  return html`
    <section class="panel">
      <h2>${title}</h2>
      <p>${t("backup-earlier")}</p>
      <div class="row wrap">
        <button class="primary" onClick=${() => setMoving(true)}>${t("backup-move")}</button>
        <button onClick=${saveAll}>${t("markbook-backup")}</button>
        <button onClick=${giveUp}>${t("backup-give-up")}</button>
      </div>
      <${Problem} message=${errand.problem} />
      ${
        moving &&
        html`<${Joining} copies=${[copy]} onClose=${() => setMoving(false)} onDone=${settle} />`
      }
    </section>
  `;
}

/** Under her list of classes. @param {{onChange?: () => void}} props */
export function Backups({ onChange }) {
  const [looks, setLooks] = useState(0);
  const old = useAnswer(earlierMarkbooks, []);
  const adopted = useAnswer(() => adoptMarkbooks().then(() => true), []);
  const busy = !(adopted.answer || adopted.problem);
  const { answer, problem } = useAnswer(
    async () => (busy ? [] : waitingMarkbooks()),
    [busy, looks],
  );
  function changed() {
    setLooks(looks + 1);
    onChange?.();
  }
  return html`
    ${answer?.map(
      (copy) => html`<${EarlierMarkbook} key=${copy.id} copy=${copy} onChange=${changed} />`,
    )}
    <section class="screen-only">
      <${OpenBackup} label=${t("markbook-restore")} onChange=${onChange} />
      ${busy && old.answer && html`<p role="status">${t("backup-adopting")}</p>`}
      <${Problem} message=${adopted.problem || problem} />
    </section>
  `;
}

/** An earlier markbook's address leads to the class that it became. @param {{id: string}} props */
export function MarkbookPage({ id }) {
  const { answer, problem } = useAnswer(() => adoptMarkbooks().then(() => [classOf(id)]), [id]);
  useEffect(() => {
    if (answer) location.replace(["#/teach", ...answer].filter(Boolean).join("/"));
  }, [answer]);
  return html`<${Waiting} problem=${problem} />`;
}

/** @param {{kept: Keyed, onClose: () => void, onDone: () => void}} props */
function CloseYear({ kept, onClose, onDone }) {
  const errand = useErrand();
  const [saved, setSaved] = useState(/** @type {Blob | null} */ (null));

  async function erase() {
    const now = await backupOf(kept);
    if (now.size !== saved?.size) await saveBackup(kept, now); // work came in meanwhile
    const { code, token } = kept;
    await call("POST", `classes/${code}/close-year?today=${dayOf()}`, { token });
    onDone();
  }

  return html`
    <${Dialog} title=${t("backup-close")} onClose=${onClose}>
      <p>${t("backup-close-about")}</p>
      <div class="row wrap">
        <button
          class=${saved ? "" : "primary"}
          onClick=${() => errand.run(() => saveBackup(kept).then(setSaved))}
        >
          ${t("markbook-backup")}
        </button>
        <button disabled=${!saved} onClick=${() => errand.run(erase)}>${t("backup-erase")}</button>
      </div>
      <${Problem} message=${errand.problem} />
    <//>
  `;
}

/** @param {{code: string, token: string, board: {title: string}, onChange?: () => void}} props */
export function ClassKeeping({ code, token, board, onChange }) {
  const errand = useErrand();
  const [year, setYear] = useState(/** @type {"open" | "closing" | "closed"} */ ("open"));
  const kept = { code, token, title: board.title };
  function closed() {
    setYear("closed");
    onChange?.();
  }
  return html`
    <section class="panel screen-only">
      <h2>${t("backup-title")}</h2>
      ${build && html`<${SafariNotice} />`}
      <p>${build && t("backup-only-here")} ${t("backup-about")}</p>
      <${OpenBackup} label=${t("backup-join-file")} into=${kept} onChange=${onChange}>
        <button onClick=${() => errand.run(() => saveBackup(kept))}>${t("markbook-backup")}</button>
        <button onClick=${() => setYear("closing")}>${t("backup-close")}</button>
      <//>
      ${year === "closed" && html`<p role="status">${t("backup-closed")}</p>`}
      <${Problem} message=${errand.problem} />
      ${
        year === "closing" &&
        html`<${CloseYear} kept=${kept} onClose=${() => setYear("open")} onDone=${closed} />`
      }
    </section>
  `;
}
