// The static site as an app: its start, its copy for offline use, and its updates.
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { storage } from "../store/kept.js";
import { useLayoutEffect, useState } from "../vendor/hooks.js";
import { render } from "../vendor/preact.js";
import { start, state, watchers } from "./link.js";
import { tendSnapshot } from "./snapshot.js";

const SETTLED = 2000; // after a start, by when the first screen has what it needs

const atHome = () => /^#?\/?$/.test(location.hash);

/** Only under the service worker, so that the maker downloads nothing. */
function tendWhenIdle() {
  if (!navigator.serviceWorker.controller || state.failure || storage.trouble) return;
  setTimeout(() => (self.requestIdleCallback ?? setTimeout)(tendSnapshot), SETTLED);
}

/** Once the game has started, so that its files are downloaded only once. */
async function keepOffline() {
  if (state.progress !== null) return;
  watchers.delete(keepOffline);
  const { serviceWorker } = navigator;
  const registration = await serviceWorker
    ?.register("keeper.js", { updateViaCache: "none" })
    .catch(() => {});
  if (!registration) return;
  let updating = false;
  function takeOver() {
    if (!registration?.waiting || !serviceWorker.controller || !atHome()) return;
    updating = true;
    registration.waiting.postMessage("take over");
  }
  // A browser puts the change off while the old version still answers for Home's own files.
  const update = () => setTimeout(takeOver, 1000);
  const follow = () => registration.installing?.addEventListener("statechange", update);
  serviceWorker.addEventListener("controllerchange", () => {
    if (updating && atHome()) location.reload();
    else if (updating) addEventListener("hashchange", () => location.reload());
    else tendWhenIdle();
  });
  registration.addEventListener("updatefound", follow);
  addEventListener("hashchange", update);
  // An installed app may stay open for weeks.
  addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );
  follow();
  update();
  tendWhenIdle();
}

function Notice() {
  const [, redraw] = useState({});

  useLayoutEffect(() => {
    watchers.add(() => redraw({}));
    for (const kind of ["hashchange", "words"]) addEventListener(kind, () => redraw({}));
  }, []);
  const { progress, failure } = state;

  if (progress !== null)
    return html`<aside>
      <progress class="device" aria-label=${t("device-starting")} value=${progress} />
      <div role="status"><p class="heard">${t("device-starting")}</p></div>
    </aside>`;
  if (!failure || !atHome()) return null;
  return html`
    <aside class="device notice">
      <p role="status">${t(`refusal-${failure}`)}</p>
      ${failure !== "old-browser" && html`<button onClick=${start}>${t("try-again")}</button>`}
    </aside>
  `;
}

watchers.add(keepOffline);
start();
keepOffline();
// Above the screen and in the page's flow, so that it covers nothing.
const place = document.createElement("div");
document.body.prepend(place);
render(html`<${Notice} />`, place);
