// The end of a visit to a shared device: at Done, or after a quiet spell.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { go } from "../lib/steps.js";
import { t } from "../lib/words.js";
import { playing, visit, visiting } from "../store/children.js";
import { remember } from "../store/kept.js";

const QUIET = 20 * 60_000; // ms; longer than a teacher talks
const NOTED_EVERY = 30_000;

/** She is out of sight at once. Her work is then sent, and leaves the device. */
export async function endVisit() {
  const child = visiting()?.id;
  if (!child) return;
  await remember("visit", null);
  import("./family/leaving.js").then(({ seeOff }) => seeOff(child)).catch(() => {});
}

/** Ends a visit that has gone quiet, before anybody else can see or add to it. */
export function watchVisits() {
  /** @param {Event} [event] */
  function look(event) {
    if (!visiting()) return;
    const { child, at } = visit();
    const quiet = Date.now() - at;
    if (quiet > QUIET) {
      endVisit();
      // A link that has just been opened is the next child's.
      if (!/^#\/(join|task)\//.test(location.hash)) go("join", true);
    } else if (event && (quiet > NOTED_EVERY || quiet < 0))
      remember("visit", { child, at: Date.now() });
  }
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, look, true);
  for (const name of ["visibilitychange", "hashchange"]) addEventListener(name, () => look());
  setInterval(look, NOTED_EVERY);
  look();
}

/** Only a visitor has it. @param {{primary?: boolean}} props */
export function DoneButton({ primary }) {
  function leave() {
    endVisit();
    go("join", true);
  }
  return (
    Boolean(playing().visitor) &&
    html`
      <button class=${primary ? "primary large" : ""} onClick=${leave}>
        <${Icon} name="tick" />
        ${t("profile-done")}
      </button>
    `
  );
}
