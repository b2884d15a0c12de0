// The progress of the child at this tab, for her grown-ups.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { Progress } from "../../parts/child/progress.js";
import { useDiary } from "../../parts/diary.js";
import { Saved } from "../../parts/family/notices.js";
import { nameOf } from "../../parts/picture.js";
import { ruleSetNames, site } from "../../parts/site.js";
import { Choice, Page, PrintButton, Waiting } from "../../parts/ui.js";
import { keepChoices, playing } from "../../store/children.js";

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
      ${ruleSetNames().map(choice)}
    </details>
  `;
}

export function GrownUp() {
  const { diary, problem } = useDiary();
  if (!diary) return html`<${Waiting} problem=${problem} />`;
  const child = playing();
  return html`
    <${Page} kind="wide" title=${t("door-progress")} tools=${html`<${PrintButton} />`}>
      <${Progress} name=${nameOf(child)} diary=${diary} timed=${child.timed}>
        <div class="screen-only"><${Saved} child=${child} /></div>
      <//>
      <a class="button screen-only" href="#/profile">${t("grown-change")}</a>
      <${OpenMap} />
    <//>
  `;
}
