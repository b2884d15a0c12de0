// "Scan or paste a link": an installed app has no address bar, and links open in the browser.
import { Refusal, messageOf } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { linkIn, siteOf } from "../../lib/links.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { watch } from "../../parts/camera.js";
import { pageAddress } from "../../parts/share.js";
import { site } from "../../parts/site.js";
import { Page, Pasted, Problem, submitted } from "../../parts/ui.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";

const LONGEST = 20_000; // characters of a message that holds a link

/** Only the part after the # is ever followed, so nothing else is loaded. @param {string} text */
function pathIn(text) {
  const link = linkIn(text.slice(0, LONGEST));
  const own = [pageAddress, site.public_url, ...site.network_urls];
  // A static site's server has games of its own, but keeps the same children.
  if (/^(family|task|join)\//.test(link.path ?? "")) own.push(build?.server ?? null);
  /** @param {string} code */
  const refusal = (code) => new Refusal(422, { code, facts: { site: link.site.slice(0, 80) } });
  if (!link.site || !own.some((each) => each && siteOf(each) === link.site))
    throw refusal(link.site && link.known ? "other-site" : "no-link");
  if (link.path === null) throw refusal("damaged-link");
  return link.path;
}

/** @param {{onCode: (code: string) => void, onFail: (words: string) => void}} props */
function Camera({ onCode, onFail }) {
  const video = useRef(/** @type {HTMLVideoElement | null} */ (null));
  useEffect(() => {
    const leaving = new AbortController();
    watch(/** @type {HTMLVideoElement} */ (video.current), onCode, leaving.signal).catch((error) =>
      onFail(t(error.code === "camera-denied" ? "pasted-denied" : "pasted-no-camera")),
    );
    return () => leaving.abort();
  }, []);
  return html`
    <div class="scanner">
      <div>
        <video ref=${video} autoplay muted playsinline aria-hidden="true"></video>
        <p>${t("pasted-how")}</p>
      </div>
    </div>
  `;
}

export function OpenLink() {
  const [scanning, setScanning] = useState(false);
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");

  /** @param {string} text */
  function open(text) {
    if (!text.trim()) return setProblem(t("pasted-nothing"));
    try {
      go(pathIn(text), true);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  const paste = () => navigator.clipboard.readText?.().then(open, () => open(""));
  /** @param {boolean} on @param {string} [why] */
  function scan(on, why = "") {
    setScanning(on);
    setProblem(why);
  }
  const failed = (/** @type {string} */ why) => scan(false, why);

  // On plain http a browser has neither a camera nor a clipboard to read.
  return html`
    <${Page} title=${t("pasted-title")}>
      <${Problem} message=${problem} />
      ${scanning && html`<${Camera} onCode=${open} onFail=${failed} />`}
      ${
        isSecureContext &&
        html`
          <button class=${scanning ? "" : "primary large"} onClick=${() => scan(!scanning)}>
            <${Icon} name="scan" />
            ${t(scanning ? "scan-stop" : "scan-start")}
          </button>
        `
      }
      ${
        Boolean(navigator.clipboard?.readText) &&
        html`<button onClick=${paste}><${Icon} name="stack" />${t("pasted-paste")}</button>`
      }
      <form class="panel" onSubmit=${submitted(() => open(typed))}>
        <${Pasted} label=${t("pasted-field")} value=${typed} onChange=${setTyped} />
        <button>${t("pasted-open")}</button>
      </form>
    <//>
  `;
}
