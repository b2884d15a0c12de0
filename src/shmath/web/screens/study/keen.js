// The one place for those who play to win.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { Page, Tile } from "../../parts/ui.js";

export const Keen = () => html`
  <${Page} title=${t("keen-title")}>
    <div class="tiles single">
      <${Tile} icon="calendar" title=${t("daily-title")} about=${t("keen-daily")} href="#/daily" />
      <${Tile} icon="target" title=${t("study-title")} about=${t("keen-study")} href="#/study" />
      <${Tile} icon="stack" title=${t("start-record")} about=${t("keen-record")} href="#/review" />
    </div>
  <//>
`;
