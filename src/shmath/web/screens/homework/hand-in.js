// What a pupil shows or sends to her teacher.
import { save } from "../../lib/files.js";
import { html } from "../../lib/html.js";
import { codesOf } from "../../lib/pieces.js";
import { t } from "../../lib/words.js";
import { withCarry } from "../../parts/diary.js";
import { useAnswer } from "../../parts/hooks.js";
import { CopyLink, Qr, linkTo } from "../../parts/share.js";
import { Problem } from "../../parts/ui.js";
import { useEffect, useState } from "../../vendor/hooks.js";

const LONGEST_LINK = 1999;
const EACH_CODE = 400; // several looks for a camera, and under three flashes a second

/** All are drawn at once, so that no blank comes between two. @param {{codes: string[]}} props */
function Codes({ codes }) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((n) => n + 1), EACH_CODE);
    return () => clearInterval(timer);
  }, []);
  return html`
    <div class="codes">
      ${codes.map(
        (code, n) => html`<div hidden=${n !== turns % codes.length}><${Qr} link=${code} /></div>`,
      )}
    </div>
  `;
}

/**
 * @param {{title: string, name: string, work: () => Promise<object>}} props `work` gives the rest
 *   of what is handed in
 */
export function HandIn({ title, name, work }) {
  const write = async () => withCarry("hand-ins", { name, ...(await work()) });
  const { answer, problem } = useAnswer(write, []);
  if (!answer) return html`<${Problem} message=${problem} />`;
  const link = linkTo(`hand-in/${answer.text}`);
  const fits = link.length <= LONGEST_LINK;
  const codes = codesOf(link);
  return html`
    <section class="hand-in">
      <${Codes} codes=${codes} />
      <p>
        ${t(codes.length > 1 ? "task-show-several" : "task-show")}${" "}
        ${t(fits ? "task-send" : "task-send-file")}
      </p>
      ${fits && html`<${CopyLink} link=${link} label=${t("task-hand-in")} />`}
      <button onClick=${() => save(new Blob([link]), "txt", name, title)}>
        ${t("profile-save")}
      </button>
    </section>
  `;
}
