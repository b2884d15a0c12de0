// The pieces that every screen is made of.
import { build } from "../lib/build.js";
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { choose, playing, profiles } from "../store/children.js";
import { storage } from "../store/kept.js";
import { useContext, useEffect, useRef, useState } from "../vendor/hooks.js";
import { createContext } from "../vendor/preact.js";
import { Picture, nameOf } from "./picture.js";

/** @param {Record<string, unknown>} flags */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** In a class, the pupil's name takes the place of every screen's title. */
export const NameTag = createContext(/** @type {Children} */ (null));

/** Whether the screen is one child's. */
export const Hers = createContext(false);

/** Among several children, she sees who gets the credit, and a tap asks again. */
function PlayingNow() {
  const child = playing();
  // A stray tap must not end a visit: Done is on Home.
  if (child.visitor)
    return html`
      <a class="button playing-tag" href="#/"><bdi translate=${false}>${nameOf(child)}</bdi></a>
    `;
  const label = `${nameOf(child)}. ${t("profile-switch")}`;
  return html`
    <button class="playing-tag" aria-label=${label} onClick=${() => choose("")}>
      <${Picture} child=${child} />
      <bdi translate=${false}>${nameOf(child)}</bdi>
    </button>
  `;
}

export function StorageTrouble() {
  if (storage.trouble) return html`<${Problem} message=${t(`refusal-${storage.trouble}`)} />`;
  return !storage.lasting && html`<p class="notice" role="status">${t("device-unsaved")}</p>`;
}

/**
 * A screen: the bar with its title, and the rest.
 * @param {{title: string, kind?: string, tools?: Children, offline?: boolean, children: Children}}
 *   props
 */
export function Page({ title, kind = "page", tools, offline, children }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const tag = useContext(NameTag);
  const hers = useContext(Hers) && (profiles().length > 1 || playing().visitor);
  useEffect(() => {
    document.title = title === t("title") ? title : `${title} · ${t("title")}`;
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return html`
    <div class="screen ${kind} ${storage.trouble && "troubled"}">
      <header class="bar">
        <a class="round" href="#/" aria-label=${t("home")}><${Icon} name="home" /></a>
        <h1 ref=${heading} tabindex="-1" class=${classes({ unseen: tag })}>${title}</h1>
        ${tag ?? (hers && html`<${PlayingNow} />`)} ${tools}
        <p class="offline" role="status">${offline && t("reconnecting")}</p>
      </header>
      ${(storage.trouble || !kind.includes("playing")) && html`<${StorageTrouble} />`}
      <main>${children}</main>
    </div>
  `;
}

/**
 * A screen with nothing to show yet, or the reason why.
 * @param {{problem?: string, message?: string, offline?: boolean}} props
 */
export const Waiting = ({ problem, message = t("loading"), offline }) => html`
  <${Page} title=${t("title")} offline=${offline}>
    <section class="panel centred">
      <p role="status">${problem ?? message}</p>
      ${
        problem &&
        html`
          <button onClick=${() => location.reload()}>${t("try-again")}</button>
          <a class="button primary" href="#/">${t("home")}</a>
        `
      }
    </section>
  <//>
`;

/** On the static site, in place of what takes two devices. */
export const NeedsServer = () => html`
  <${Page} title=${t("title")}>
    <section class="panel centred">
      <p>${t("refusal-needs-server")}</p>
      ${
        build?.server &&
        html`
          <a class="button primary" href="${build.server}/${location.hash}">
            ${t("device-server")}
          </a>
        `
      }
      <a class="button" href="#/new/local">${t("device-share")}</a>
    </section>
  <//>
`;

/** @param {{message: string}} props */
export const Problem = ({ message }) => html`<p class="problem" role="alert">${message}</p>`;

/** @param {{title: string, wide?: boolean, onClose: () => void, children: Children}} props */
export function Dialog({ title, wide, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const modal = "HTMLDialogElement" in window; // from Safari 15.4
  useEffect(
    () => (modal ? dialog.current?.showModal?.() : dialog.current?.setAttribute("open", "")),
    [],
  );
  return html`
    <dialog
      ref=${dialog}
      class=${classes({ panel: true, wide, plain: !modal })}
      aria-label=${title}
      onClose=${onClose}
    >
      <div class="spread">
        <h2>${title}</h2>
        <button onClick=${() => (modal ? dialog.current?.close() : onClose())}>
          ${t("close")}
        </button>
      </div>
      ${children}
    </dialog>
  `;
}

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** @param {() => unknown} then */
export const submitted = (then) => (/** @type {Event} */ event) => {
  event.preventDefault();
  then();
};

/** @param {{label: string, on: boolean, onChange: (on: boolean) => void}} props */
export const Switch = ({ label, on, onChange }) => html`
  <label class="switch">
    <input
      type="checkbox"
      checked=${on}
      onChange=${(/** @type {Event} */ e) => onChange(inputOf(e).checked)}
    />
    ${label}
  </label>
`;

/**
 * @param {{label: string, value: string, most?: number, onChange: (value: string) => void}} props
 */
export const Field = ({ label, value, most = 40, onChange }) => html`
  <label class="field">
    ${label}
    <input
      value=${value}
      maxlength=${most}
      autocomplete="off"
      onInput=${(/** @type {Event} */ e) => onChange(inputOf(e).value)}
    />
  </label>
`;

/**
 * @param {{label: string, value: string, options: string[][], onChange: (value: string) => void}}
 *   props
 */
export const Choice = ({ label, value, options, onChange }) => html`
  <label class="field">
    ${label}
    <select value=${value} onChange=${(/** @type {Event} */ e) => onChange(inputOf(e).value)}>
      ${options.map(([key, name]) => html`<option value=${key}>${name}</option>`)}
    </select>
  </label>
`;

/**
 * A big button that leads somewhere.
 * @param {{icon: string, title: string, about?: string, href?: string, onClick?: () => void,
 *   primary?: boolean, children?: Children}} props
 */
export const Tile = ({ icon, title, about, href, onClick, primary, children }) => html`
  <${href ? "a" : "button"}
    class=${classes({ tile: true, button: true, primary })}
    href=${href}
    onClick=${onClick}
  >
    <${Icon} name=${icon} />
    <span> <strong>${title}</strong>${" "} ${about && html`<small>${about}</small>`} </span>
    ${children}
  <//>
`;

/** As a ref: the element takes the focus when it appears. @param {HTMLElement | null} element */
export const focus = (element) =>
  void (element && queueMicrotask(() => element.focus({ preventScroll: true })));

/**
 * @param {{label: string, many?: boolean, kind?: string, onPick: (files: File[]) => void}} props
 */
export function PickFile({ label, many, kind = "", onPick }) {
  /** @param {Event} event */
  function pick(event) {
    const files = [...(inputOf(event).files ?? [])];
    inputOf(event).value = ""; // so that the same file can be picked again once it is mended
    if (files.length) onPick(files);
  }
  return html`
    <label class="button ${kind}">
      ${label}
      <input class="unseen" type="file" multiple=${many} onChange=${pick} />
    </label>
  `;
}

/** @param {{label?: string, onClick: () => void}} props */
export const NextButton = ({ label = t("controls-next"), onClick }) => html`
  <button class="primary large" ref=${focus} onClick=${onClick}>
    ${label}
    <${Icon} name="next" />
  </button>
`;

export const PrintButton = () =>
  html`<button class="primary" onClick=${() => print()}>${t("print")}</button>`;

/** So many of so many. @param {{label: string, n: number, of: number}} props */
export const Bar = ({ label, n, of }) => html`
  <div class="bar-row">
    <b>${label}</b>
    <progress aria-hidden="true" value=${n} max=${of || 1} />
    <span>${t("report-out-of", { n, of })}</span>
  </div>
`;

/**
 * A field that is sent when it is left, and keeps what is being typed while the screen changes.
 * @param {{label: string, value: string, most: number, onChange: (value: string) => void}} props
 */
export function SavedField({ label, value, most, onChange }) {
  const [typed, setTyped] = useState(value);
  useEffect(() => setTyped(value), [value]);
  return html`
    <label class="field">
      ${label}
      <input
        value=${typed}
        maxlength=${most}
        autocomplete="off"
        onInput=${(/** @type {Event} */ e) => setTyped(inputOf(e).value)}
        onChange=${(/** @type {Event} */ e) => onChange(inputOf(e).value)}
      />
    </label>
  `;
}

/** @param {{label: string, value: string, onChange: (value: string) => void}} props */
export const Pasted = ({ label, value, onChange }) => html`
  <label class="field">
    ${label}
    <textarea
      rows="3"
      value=${value}
      onInput=${(/** @type {Event} */ e) => onChange(inputOf(e).value)}
    ></textarea>
  </label>
`;
