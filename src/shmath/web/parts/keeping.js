// Keeping a copy of a child's progress, and the warning that Safari may erase it.
import { call } from "../lib/api.js";
import { dayOf } from "../lib/days.js";
import { save } from "../lib/files.js";
import { html } from "../lib/html.js";
import { Refusal } from "../lib/refusal.js";
import { t } from "../lib/words.js";
import { playing, profiles } from "../store/children.js";
import { hasRows } from "../store/diary.js";
import { recall, remember } from "../store/kept.js";
import { gamesOf } from "../store/seats.js";
import { savedOf } from "./family/sync.js";
import { inSafariTab, useHomeScreenFirst } from "./home-screen.js";
import { useAnswer, useErrand } from "./hooks.js";
import { Problem } from "./ui.js";

const NAMED = 3; // children, in a file's name

/** Finished games go as records. Tokens and unfinished games stay behind. @param {KeptGame} game */
async function withRecord({ id, token, day, at, title, score, record }) {
  try {
    record ??= await (await call("GET", `games/${id}/record`, { token })).text();
    return [{ id, day, at, title, score, record }];
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) return [];
    throw error;
  }
}

/** @param {import("../store/children.js").Profile} profile */
async function withGames(profile) {
  const finished = gamesOf(profile.id).filter((game) => game.over && game.title);
  return { profile, games: (await Promise.all(finished.map(withRecord))).flat() };
}

/** Every child of this device, in one file. */
export async function saveFamily() {
  const { writeFamily } = await import("../store/profile-file.js");
  const files = await writeFamily(await Promise.all(profiles().map(withGames)));
  const names = profiles().map(({ name }) => name);
  for (const [n, file] of files.entries()) {
    const part = files.length > 1 ? t("report-out-of", { n: n + 1, of: files.length }) : null;
    save(file, "json", "shmath", ...names.slice(0, NAMED), dayOf(), part);
  }
}

/** @param {{children: Children}} props what to do about it */
export const SafariNotice = ({ children }) =>
  inSafariTab() &&
  html`
    <aside class="notice screen-only">
      <p>${t("device-erases")}</p>
      ${children}
    </aside>
  `;

/** @param {string} child */
function isOnServer(child) {
  const { state, at } = savedOf(child);
  return state === "saved" || state === "saving" || (state === "waiting" && Boolean(at));
}

/** A Home Screen app starts with empty storage of its own, so the file comes first. */
export function KeepProgress() {
  const child = playing();
  const errand = useErrand();
  const { answer: played } = useAnswer(() => hasRows(child.id), [child.id]);
  if (useHomeScreenFirst())
    return html`<a class="notice" href="#/profile">${t("install-first")}</a>`;
  if (isOnServer(child.id)) return null;
  if (!(played || gamesOf(child.id).length) || recall(`warned ${child.id}`, false)) return null;
  return html`
    <${SafariNotice}>
      <p>${t("device-install")}</p>
      <div class="row wrap">
        <button onClick=${() => errand.run(saveFamily)}>${t("profile-save")}</button>
        <button onClick=${() => remember(`warned ${child.id}`, true)}>${t("device-ok")}</button>
      </div>
      <${Problem} message=${errand.problem} />
    <//>
  `;
}
