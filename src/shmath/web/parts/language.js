// Choosing a language, and reading aloud.
import { html } from "../lib/html.js";
import { languages, t } from "../lib/words.js";
import { option, useChoices } from "./settings.js";
import { Choice, Switch } from "./ui.js";
import { useSpoken, useVoice } from "./voice.js";

/** @param {{label?: string, choice?: "language" | "partnerLanguage"}} props */
export const LanguageChoice = ({ label = t("language-label"), choice = "language" }) => html`
  <${Choice}
    label=${label}
    options=${[["", t(choice === "language" ? "language-browser" : "language-same")], ...Object.entries(languages)]}
    ...${option(choice)}
  />
  ${choice === "language" && html`<small>${t("language-unchecked")}</small>`}
`;

export function AloudSwitch() {
  const [{ aloud }, heard] = [useChoices(), useVoice()];
  useSpoken(t("aloud-on"));
  return html`
    <${Switch} label=${t("aloud-label")} ...${option("aloud")} />
    <p class="notice" role="status">${aloud && !heard && t("aloud-none")}</p>
  `;
}
