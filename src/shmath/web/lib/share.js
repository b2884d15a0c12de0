// Links for other devices.
import { text } from "../text.js";
import { useRef, useState } from "../vendor/hooks.js";
import { html } from "./html.js";

const onThisComputer = /^(localhost|127\..*|0\.0\.0\.0|\[::1\])$/.test(location.hostname);

/** The address that another device can open, or null if there is none. @param {SiteView} site */
export const sharedOrigin = (site) =>
  site.public_url ?? (onThisComputer ? site.network_url : location.origin);

/** @param {{link: string}} props */
export const Qr = ({ link }) =>
  html`<img class="qr" alt=${text.invite.qr} src="api/qr.svg?text=${encodeURIComponent(link)}" />`;

/** @param {{link: string, label?: string}} props */
export function CopyLink({ link, label = text.invite.link }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  function copy() {
    field.current?.select();
    setCopied(document.execCommand("copy")); // the clipboard API is missing on plain http
  }
  return html`<div class="row copy">
    <input ref=${field} readonly value=${link} aria-label=${label} />
    <button onClick=${copy} aria-live="polite">${copied ? text.invite.copied : text.invite.copy}</button>
  </div>`;
}

export const LoopbackNotice = () =>
  html`<div class="notice">
    <p>${text.invite.loopback}</p>
    <code>${text.invite.command}</code>
    <small>${text.invite.checkout}</small>
  </div>`;
