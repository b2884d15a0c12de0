// The screens that lead from a Safari tab to the app on the Home Screen.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { playing } from "../store/children.js";
import { recall, remember } from "../store/kept.js";
import { useRef } from "../vendor/hooks.js";
import { inSafariTab, useHomeScreenFirst, useUntouched } from "./home-screen.js";
import { CopyLink, linkTo } from "./share.js";
import { Page, Waiting } from "./ui.js";

/** @param {string} name */
const sign = (name) => html`<span class="sign"><${Icon} name=${name} /></span>`;
const appSign = () => html`<img class="sign" src="icon.svg" alt="" />`;

/** @param {{steps: [Children, string][]}} props each with the picture of what to tap */
const Steps = ({ steps }) => html`
  <ol class="taps">
    ${steps.map(([picture, words]) => html`<li>${picture}<span>${words}</span></li>`)}
  </ol>
`;

/** Before the first profile is made. @param {{children: Children}} props */
export function HomeScreenFirst({ children }) {
  const first = useHomeScreenFirst();
  const passed = useRef(false); // and stays so while she rubs out her name
  passed.current ||= first === false;
  if (passed.current) return children;
  if (!first) return html`<${Waiting} />`;
  const steps = [
    [sign("share"), t("install-share")],
    [sign("add"), t("install-add")],
    [appSign(), t("install-open")],
  ];
  return html`
    <${Page} title=${t("install-title")}>
      <section class="panel">
        <p>${t("install-why")}</p>
        <${Steps} steps=${steps} />
        ${!navigator.maxTouchPoints && html`<small>${t("install-mac")}</small>`}
      </section>
      <button onClick=${() => remember("stays in Safari", true)}>${t("install-skip")}</button>
    <//>
  `;
}

/**
 * A link opens in Safari even for a child whose diary is in the app.
 * @param {{task: string, children: Children}} props
 */
export function AppFirst({ task, children }) {
  const may = inSafariTab() && recall("task in Safari", "") !== task;
  const untouched = useUntouched(may ? [playing()] : []);
  if (!may || untouched === false) return children;
  if (!untouched) return html`<${Waiting} />`;
  const steps = [
    [sign("stack"), t("install-task-copy")],
    [appSign(), t("install-task-open")],
    [sign("scan"), t("install-task-paste")],
  ];
  return html`
    <${Page} title=${t("task-title")}>
      <section class="panel">
        <h2>${t("install-task")}</h2>
        <p>${t("install-task-why")}</p>
        <${CopyLink} link=${linkTo(`task/${task}`)} label=${t("task-title")} />
        <${Steps} steps=${steps} />
      </section>
      <button onClick=${() => remember("task in Safari", task)}>${t("install-task-skip")}</button>
    <//>
  `;
}
