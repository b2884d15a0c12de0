// The picture that a child knows their profile by.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { Wears } from "./wears.js";

/** Each icon, with its colour. @type {Record<string, string>} */
export const PICTURES = {
  star: "#3554b5",
  h: "#c9305a",
  rocket: "#5b3fb5",
  flower: "#b5359a",
  bolt: "#b8430e",
  moon: "#22305e",
  balloon: "#0d7a8c",
  gem: "#17614c",
};

/** @param {{child: {picture: string, wears?: string}}} props */
export function Picture({ child: { picture, wears } }) {
  const known = Object.keys(PICTURES).includes(picture) ? picture : "star"; // a file may name any
  return html`
    <span class="portrait" style=${{ background: PICTURES[known] }}>
      <${Icon} name=${known} />
      <${Wears} name=${wears} />
    </span>
  `;
}

/** @param {{name: string}} profile */
export const nameOf = ({ name }) => name || t("profile-unnamed");
