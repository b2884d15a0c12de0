// What a family is told about a child's copy on the server.
import { build } from "../../lib/build.js";
import { html } from "../../lib/html.js";
import { locale, t } from "../../lib/words.js";
import { useErrand } from "../hooks.js";
import { Picture, nameOf } from "../picture.js";
import { Problem } from "../ui.js";
import { keepOnServer, keepOnlyHere, savedOf } from "./sync.js";

/** @typedef {import("../../store/children.js").Profile} Profile */

/** These last until a grown-up acts. */
const CUT_OFF = ["deleted", "replaced"];

export const serverName = () => new URL(build?.server || location.href).host;

/** @param {string} child */
export const isCutOff = (child) => CUT_OFF.includes(savedOf(child).state);

/** When she was last saved, and what is wrong. @param {{child: Profile}} props */
export function Saved({ child }) {
  const { state, at, problem } = savedOf(child.id);
  if (["none", "ask", "device"].includes(state)) return html`<p>${t("family-state-device")}</p>`;
  const when =
    at && new Date(at).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  const last = when && state !== "deleted" ? t("family-state-saved", { when }) : "";
  if (state === "saved") return html`<p>${last || t("family-state-empty")}</p>`;
  if (state === "saving") return html`<p>${last || t("family-state-saving")}</p>`;
  return html`
    <div class="notice">
      <p>${t(`family-state-${state}`)} ${state === "trouble" && problem}</p>
      ${last && html`<small>${last}</small>`}
    </div>
  `;
}

/**
 * A child's picture and name, and what is said of her.
 * @param {{child: Pick<Profile, "name" | "picture">, children: Children}} props
 */
export const About = ({ child, children }) => html`
  <li>
    <b class="named"
      ><${Picture} child=${child} /> <bdi translate=${false}>${nameOf(child)}</bdi></b
    >
    ${children}
  </li>
`;

/** For a profile that was promised that nothing is stored. @param {{child: Profile}} props */
export function Ask({ child }) {
  const errand = useErrand();
  return html`
    <div class="notice">
      <p>${t("family-ask", { name: nameOf(child), server: serverName() })}</p>
      <div class="row wrap">
        <button onClick=${() => errand.run(() => keepOnServer(child.id))}>
          ${t("family-keep")}
        </button>
        <button onClick=${() => errand.run(() => keepOnlyHere(child.id))}>
          ${t("family-only-here")}
        </button>
      </div>
      <${Problem} message=${errand.problem} />
    </div>
  `;
}

/** On Home, only what waits for a grown-up. @param {{child: Profile}} props */
export function ForAGrownUp({ child }) {
  const errand = useErrand();
  const { state } = savedOf(child.id);
  if (state === "ask") return html`<${Ask} child=${child} />`;
  if (!isCutOff(child.id)) return null;
  const accept = () => errand.run(() => keepOnlyHere(child.id));
  return html`
    <div class="notice">
      <p>${t(`family-state-${state}`)}</p>
      ${state === "deleted" && html`<button onClick=${accept}>${t("device-ok")}</button>`}
      <${Problem} message=${errand.problem} />
    </div>
  `;
}
