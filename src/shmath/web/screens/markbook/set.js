// A teacher makes a task, and gets its link.
import { call } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { html } from "../../lib/html.js";
import { useStep } from "../../lib/steps.js";
import { optionsOf, t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { ClockChoice } from "../../parts/practice/check.js";
import { TablesChoice } from "../../parts/practice/choices.js";
import { CopyLink, Qr, linkTo } from "../../parts/share.js";
import { ruleSetNames, site } from "../../parts/site.js";
import { Choice, Field, Page, PrintButton, Problem, Switch } from "../../parts/ui.js";
import { DEFAULTS } from "../../store/children.js";
import { useState } from "../../vendor/hooks.js";

export function SetTask() {
  const errand = useErrand();
  const [made, setMade] = useStep(
    "made",
    /** @type {{text: string, title: string} | null} */ (null),
  );
  const [wish, setWish] = useState({
    title: "",
    kind: "games",
    rules: DEFAULTS.rules,
    opponent: "pip",
    games: "1",
    same_deal: false,
    tables: [],
    division: false,
    count: "20",
    seconds: "6",
  });
  /** @param {keyof typeof wish} key */
  const part = (key) => ({
    value: wish[key],
    on: wish[key],
    onChange: (/** @type {unknown} */ value) => setWish({ ...wish, [key]: value }),
  });
  /** @param {string[]} numbers */
  const counts = (...numbers) => numbers.map((n) => [n, n]);
  async function make() {
    const body = {
      ...wish,
      games: Number(wish.games),
      count: Number(wish.count),
      seconds: Number(wish.seconds),
    };
    setMade({
      text: (await call("POST", "tasks", { body })).task,
      title: wish.title || t(`task-kind-${wish.kind}`),
    });
  }
  if (made) {
    const link = linkTo(`task/${made.text}`);
    return html`
      <${Page} kind="wide" title=${t("task-set")} tools=${html`<${PrintButton} />`}>
        <section class="panel centred task-link">
          <h2>${made.title}</h2>
          <${Qr} link=${link} />
          <div class="screen-only"><${CopyLink} link=${link} /></div>
          <p class="screen-only">${t("task-share")}</p>
          ${
            !build && !site.public_url && html`<p class="notice screen-only">${t("task-local")}</p>`
          }
        </section>
        <a class="button screen-only" href="#/hand-ins">${t("marks-title")}</a>
      <//>
    `;
  }
  return html`
    <${Page} title=${t("task-set")}>
      <section class="panel">
        <${Field} label=${t("task-name")} most=${60} ...${part("title")} />
        <${Choice}
          label=${t("task-what")}
          options=${optionsOf("task-kind", ["games", "tables", "check"])}
          ...${part("kind")}
        />
        ${
          wish.kind === "games" &&
          html`
            <${Choice}
              label=${t("setup-rules")}
              options=${optionsOf("set", ruleSetNames())}
              ...${part("rules")}
            />
            <${Choice}
              label=${t("task-against")}
              options=${(site.opponents ?? []).map((bot) => [bot, t(`bots-${bot}-name`)])}
              ...${part("opponent")}
            />
            <${Choice}
              label=${t("report-games")}
              options=${counts("1", "2", "3")}
              ...${part("games")}
            />
            <${Switch} label=${t("task-same-deal")} ...${part("same_deal")} />
          `
        }
        ${
          wish.kind === "tables" &&
          html`
            <${TablesChoice} ...${part("tables")} />
            <${Switch} label=${t("quiz-division")} ...${part("division")} />
            <${Choice}
              label=${t("task-questions")}
              options=${counts("10", "20", "30")}
              ...${part("count")}
            />
          `
        }
        ${
          wish.kind === "check" &&
          html`
            <${ClockChoice} ...${part("seconds")} />
            <small>${t("check-unofficial")}</small>
          `
        }
        <button class="primary large" onClick=${() => errand.run(make)}>
          ${t("setup-invite")}
        </button>
        <${Problem} message=${errand.problem} />
      </section>
    <//>
  `;
}
