// What Home says of her classes and her copies. It comes after the first draw.
import { call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { pupilName, t } from "../../lib/words.js";
import { ForAGrownUp } from "../../parts/family/notices.js";
import { KeepProgress } from "../../parts/keeping.js";
import { Sent, StoppedCards } from "../../parts/sent.js";
import { HerTasks } from "../../parts/term.js";
import { playing } from "../../store/children.js";
import { amendClass, lessonsOf } from "../../store/school.js";
import { useEffect } from "../../vendor/hooks.js";

/** @param {{kept: KeptClass}} props */
function Joined({ kept }) {
  const { code, name, title } = kept;
  // Her key stays, since a server may have lost the class only for now.
  useEffect(() => {
    call("GET", `classes/${code}/names`).catch(
      (error) => void (error.code === "no-class" && amendClass(kept, { gone: true })),
    );
  }, [code]);
  return html`
    <a class="button" href="#/class/${code}">
      <${Icon} name="board" />
      ${t("pupil-back", { name: pupilName(name), code: title || code })}
    </a>
  `;
}

export function Notices() {
  const child = playing();
  return html`
    <${HerTasks} />
    ${
      child.visitor
        ? html` <${Sent} />`
        : html` <${ForAGrownUp} child=${child} /><${KeepProgress} />`
    }
    <${StoppedCards} />
    ${lessonsOf(child.id)
      .slice(0, 2)
      .map((kept) => html`<${Joined} key=${kept.id} kept=${kept} />`)}
  `;
}
