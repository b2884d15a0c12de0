// The pages that lead to typed questions: chosen facts, chosen tables, and the check.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { go, useStep } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { useDiary } from "../../parts/diary.js";
import { useAnswer } from "../../parts/hooks.js";
import { Check, Checks, ClockChoice } from "../../parts/practice/check.js";
import { TablesChoice } from "../../parts/practice/choices.js";
import { FetchedQuiz } from "../../parts/practice/quiz.js";
import { option, useOneOff } from "../../parts/settings.js";
import { Page, Switch, Waiting } from "../../parts/ui.js";
import { playing } from "../../store/children.js";

const MOST_FACTS = 50;

/** The facts named in the address. @param {{keys: string}} props */
export function ChosenFacts({ keys }) {
  function wish() {
    const named = new URLSearchParams(`keys=${keys.replaceAll("+", "%2B")}`).get("keys") ?? "";
    return { facts: named.split(",").slice(0, MOST_FACTS) };
  }
  const leave = () => go("practice", true);
  return html`<${FetchedQuiz}
    wish=${wish}
    kind="facts"
    title=${t("quiz-facts")}
    onDone=${leave}
  />`;
}

export function Tables() {
  const { chosen, once } = useOneOff();
  const { tables, division } = chosen;
  const [asking, setAsking] = useStep("quiz", /** @type {boolean} */ (false));
  if (asking) {
    return html`<${FetchedQuiz}
      wish=${() => ({ tables, division })}
      kind="tables"
      title=${t("quiz-tables")}
      onDone=${() => setAsking(false)}
    />`;
  }
  return html`
    <${Page} title=${t("quiz-tables")}>
      <section class="panel">
        <${TablesChoice} ...${once("tables")} />
        <${Switch} label=${t("quiz-division")} ...${option("division")} />
        <button class="primary large" onClick=${() => setAsking(true)}>
          ${t("practice-start")}
        </button>
      </section>
    <//>
  `;
}

/** @param {{seconds: number, onDone: () => void}} props */
function FetchedCheck(props) {
  const ask = () => insist("POST", "practice/questions", { body: { check: true } });
  const { answer, problem } = useAnswer(ask, []);
  if (!answer) return html`<${Waiting} problem=${problem} />`;
  return html`<${Check} paper=${answer} ...${props} />`;
}

function PastChecks() {
  const { diary } = useDiary();
  return html`<${Checks} checks=${diary?.checks ?? []} />`;
}

export function CheckPage() {
  const [taking, setTaking] = useStep("check", /** @type {boolean} */ (false));
  if (taking) {
    return html`<${FetchedCheck}
      seconds=${Number(playing().seconds)}
      onDone=${() => setTaking(false)}
    />`;
  }
  return html`
    <${Page} title=${t("check-title")}>
      <section class="panel">
        <p>${t("check-how")}</p>
        <${ClockChoice} ...${option("seconds")} />
        <button class="primary large" onClick=${() => setTaking(true)}>
          ${t("practice-start")}
        </button>
        <small>${t("check-unofficial")}</small>
      </section>
      <${PastChecks} />
    <//>
  `;
}
