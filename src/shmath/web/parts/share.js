// Links for other devices.
import { build } from "../lib/build.js";
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { recall, remember } from "../store/kept.js";
import { useRef, useState } from "../vendor/hooks.js";
import { useAnswer } from "./hooks.js";
import { site } from "./site.js";
import { Choice } from "./ui.js";

const onThisComputer = /^(localhost|127\..*|0\.0\.0\.0|\[::1\])$/.test(location.hostname);

/** Where the page is, with no last slash. */
export const pageAddress = new URL(".", location.href).href.slice(0, -1);

/** The address that another device can open, or null if there is none. */
export function sharedOrigin() {
  if (site.public_url) return site.public_url;
  if (build || !onThisComputer) return pageAddress;
  const chosen = recall("address", "");
  return site.network_urls.includes(chosen) ? chosen : site.network_url;
}

/** Where this computer is on several networks. */
export function AddressChoice() {
  if (!onThisComputer || site.public_url || site.network_urls.length < 2) return null;

  /** @param {string} address */
  const keep = (address) => remember("address", address);

  return html`
    <div class="screen-only">
      <${Choice}
        label=${t("invite-address")}
        value=${sharedOrigin()}
        options=${site.network_urls.map((each) => [each, each])}
        onChange=${keep}
      />
    </div>
  `;
}

/** @param {string} path */
export const linkTo = (path) => `${sharedOrigin() ?? pageAddress}/#/${path}`;

/** A QR code's size, and its dark squares as a path. @param {string} link */
async function qrOf(link) {
  const { encode } = await import("../vendor/uqr.js");
  const { size, data } = encode(link, { border: 3, ecc: link.length > 200 ? "L" : "M" });
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, dark: squares.join("") };
}

/** Drawn here, since a link may hold a secret. @param {{link: string}} props */
export function Qr({ link }) {
  const { answer } = useAnswer(() => qrOf(link), [link]);
  const size = answer?.size ?? 1;
  return html`
    <svg
      class="qr"
      role="img"
      aria-label=${t("invite-qr")}
      viewBox="0 0 ${size} ${size}"
      shape-rendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d=${answer?.dark} />
    </svg>
  `;
}

/** @param {{link: string, label?: string}} props */
export function CopyLink({ link, label = t("invite-link") }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);

  function copy() {
    field.current?.select();
    setCopied(document.execCommand("copy")); // the clipboard API is missing on plain http
  }

  return html`
    <div class="row copy">
      <input ref=${field} dir="ltr" readonly value=${link} aria-label=${label} />
      <button onClick=${copy} aria-live="polite">
        ${copied ? t("invite-copied") : t("invite-copy")}
      </button>
    </div>
  `;
}

export const LoopbackNotice = () => html`
  <div class="notice">
    <p>${t("invite-loopback")}</p>
    <code>${t("invite-command")}</code>
    <small>${t("invite-checkout")}</small>
  </div>
`;
