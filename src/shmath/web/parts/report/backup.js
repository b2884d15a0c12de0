// A copy of everything that a teacher keeps on this device, and its way back.
import { call } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { save } from "../../lib/files.js";
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { joinBackup, readBackup, writeBackup } from "../../store/markbook-file.js";
import { useState } from "../../vendor/hooks.js";
import { useErrand } from "../hooks.js";
import { SafariNotice } from "../keeping.js";
import { PickFile, Problem } from "../ui.js";
import { inParts } from "./book.js";
import { problemsOf } from "./collect.js";

/** @param {{precious: boolean, onJoin: () => void}} props `precious`: she has something to lose */
export function Backup({ precious, onJoin }) {
  const errand = useErrand();
  const [status, setStatus] = useState(/** @type {string[]} */ ([]));

  const saveCopy = () =>
    errand.run(async () =>
      save(await writeBackup(), "json", "shmath", t("markbook-title"), dayOf()),
    );
  /** @param {File} file */
  async function join(file) {
    const saved = await readBackup(file);
    /** @type {HandInsView} */
    const all = { hand_ins: [], problems: [] };
    for (const part of inParts(saved.handIns)) {
      setStatus([t("report-out-of", { n: all.hand_ins.length, of: saved.handIns.length })]);
      const body = new Blob(part.map(({ text }) => `hand-in/${text}\n\n`));
      const { hand_ins, problems } = await call("POST", "hand-ins/read", { body });
      all.hand_ins.push(...hand_ins);
      all.problems.push(...problems);
    }
    const added = await joinBackup(saved, all.hand_ins);
    setStatus([
      t("markbook-restored"),
      t("marks-added", { n: added }),
      ...problemsOf(all.problems),
    ]);
    onJoin();
  }
  /** @param {File[]} files */
  const open = ([file]) =>
    errand.run(() =>
      join(file).catch((error) => {
        setStatus([]);
        throw error;
      }),
    );

  return html`
    ${precious && html`<${SafariNotice} />`}
    <section class="panel screen-only">
      <p>${t("markbook-backup-about")}</p>
      <div class="row wrap">
        ${precious && html`<button onClick=${saveCopy}>${t("markbook-backup")}</button>`}
        <${PickFile} label=${t("markbook-restore")} onPick=${open} />
      </div>
      <p role="status">${status.join(" ") || null}</p>
      <${Problem} message=${errand.problem} />
    </section>
  `;
}
