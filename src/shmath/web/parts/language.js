// Choosing a language, and reading aloud.
import { html } from "../lib/html.js";
import { languages, t } from "../lib/words.js";
import { playing } from "../store/children.js";
import { option } from "./settings.js";
import { Choice, Switch } from "./ui.js";
import { useSpoken, useVoice } from "./voice.js";

export function LanguageChoice() {
  const options = [["", t("language-browser")], ...Object.entries(languages)];
  const translated = document.documentElement.lang !== "en";
  return html`
    <${Choice} label=${t("language-label")} options=${options} ...${option("language")} />
    ${translated && html`<small>${t("language-unchecked")}</small>`}
  `;
}

export function PartnerLanguageChoice() {
  const options = [["", t("language-same")], ...Object.entries(languages)];
  return html`<${Choice}
    label=${t("language-partner")}
    options=${options}
    ...${option("partnerLanguage")}
  />`;
}

export function AloudSwitch() {
  const heard = useVoice();
  useSpoken(t("aloud-on"));
  return html`
    <${Switch} label=${t("aloud-label")} ...${option("aloud")} />
    <p class="notice" role="status">${playing().aloud && !heard && t("aloud-none")}</p>
  `;
}
