// The line under the table, which is also read aloud.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { classes } from "../ui.js";
import { say, useSpoken, useVoice } from "../voice.js";
import { describeTable } from "./speech.js";
import { sentenceOf } from "./wording.js";

/**
 * @param {object} props
 * @param {import("./wording.js").Wording} props.wording
 * @param {Position} props.position
 * @param {BySeat<string | null>} props.names
 */
export function Prompt({ wording, position, names }) {
  const { before, main, after, refused, advice } = wording;
  const sentence = sentenceOf(wording);
  const spoken = useVoice();
  useSpoken(sentence);

  const sayAgain = () => say(`${sentence} ${describeTable(position, names)}`);

  return html`
    <p id="prompt" class=${classes({ prompt: true, refused, advice, spoken })} role="status">
      <span key=${sentence}>
        ${before && html`<em>${before}</em>${" "}`}${main}${" "}
        ${after && html`<small>${after}</small>`}
      </span>
      ${spoken && html`<${SayAgain} onClick=${sayAgain} />`}
    </p>
  `;
}

/** @param {{onClick: () => void}} props */
const SayAgain = ({ onClick }) => html`
  <button class="round repeats" aria-label=${t("aloud-again")} onClick=${onClick}>
    <${Icon} name="sound" />
  </button>
`;
