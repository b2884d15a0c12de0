// The progress of the child at this tab, for her grown-ups.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { useFinished } from "../../parts/child/finished.js";
import { Progress } from "../../parts/child/progress.js";
import { useDiary } from "../../parts/diary.js";
import { Saved } from "../../parts/family/notices.js";
import { nameOf } from "../../parts/picture.js";
import { offeredSets } from "../../parts/rule-sets.js";
import { site } from "../../parts/site.js";
import { Choice, Page, PrintButton, Waiting } from "../../parts/ui.js";
import { keepChoices, playing } from "../../store/children.js";
import { Certificates, Ready } from "./finished.js";

function OpenMap() {
  const { opened } = playing();
  const options = site.opponents.map((bot, n) => [
    String(n + 1),
    t("grown-up-to", { who: t(`bots-${bot}-name`) }),
  ]);
  /** @param {Rules} rules */
  function choice(rules) {
    const open = (/** @type {string} */ n) =>
      keepChoices({ opened: { ...opened, [rules]: Number(n) } });
    return html`<${Choice}
      label=${t(`set-${rules}`)}
      value=${String(opened[rules] ?? 1)}
      options=${options}
      onChange=${open}
    />`;
  }
  return html`
    <details class="panel screen-only">
      <summary>${t("grown-open")}</summary>
      ${offeredSets(playing().rules).map(choice)}
    </details>
  `;
}

export function GrownUp() {
  const { diary, problem } = useDiary();
  return diary ? html`<${Report} diary=${diary} />` : html`<${Waiting} problem=${problem} />`;
}

/** @param {{diary: DiaryView}} props */
function Report({ diary }) {
  const { finished } = useFinished();
  const child = playing();
  return html`
    <${Page} kind="wide" title=${t("door-progress")} tools=${html`<${PrintButton} />`}>
      <${Progress} name=${nameOf(child)} diary=${diary} timed=${child.timed}>
        <div class="screen-only"><${Saved} child=${child} /></div>
        ${finished && html`<${Ready} finished=${finished} />`}
      <//>
      ${finished && html`<${Certificates} certificates=${finished.certificates} />`}
      <a class="button screen-only" href="#/profile">${t("grown-change")}</a>
      <${OpenMap} />
    <//>
  `;
}
