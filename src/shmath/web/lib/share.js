// Links for other devices.
import { t } from "./words.js";
import { useRef, useState } from "../vendor/hooks.js";
import { html } from "./html.js";

const onThisComputer = /^(localhost|127\..*|0\.0\.0\.0|\[::1\])$/.test(location.hostname);

/** The address that another device can open, or null if there is none. @param {SiteView} site */
export const sharedOrigin = (site) =>
  site.public_url ?? (onThisComputer ? site.network_url : location.origin);

/** @param {{link: string}} props */
export const Qr = ({ link }) =>
  html`<img class="qr" alt=${t("invite-qr")} src="api/qr.svg?text=${encodeURIComponent(link)}" />`;

/** @param {{link: string, label?: string}} props */
export function CopyLink({ link, label = t("invite-link") }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  function copy() {
    field.current?.select();
    setCopied(document.execCommand("copy")); // the clipboard API is missing on plain http
  }
  return html`<div class="row copy">
    <input ref=${field} readonly value=${link} aria-label=${label} />
    <button onClick=${copy} aria-live="polite">${copied ? t("invite-copied") : t("invite-copy")}</button>
  </div>`;
}

export const LoopbackNotice = () =>
  html`<div class="notice">
    <p>${t("invite-loopback")}</p>
    <code>${t("invite-command")}</code>
    <small>${t("invite-checkout")}</small>
  </div>`;
