// A child's Home: Today, Play and her things. The rest is behind one door.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { isInstalled } from "../../parts/home-screen.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { LanguageChoice } from "../../parts/language.js";
import { Picture, nameOf } from "../../parts/picture.js";
import { Example } from "../../parts/rules.js";
import { Problem, StorageTrouble, Tile } from "../../parts/ui.js";
import { DoneButton } from "../../parts/visit.js";
import { useSpoken } from "../../parts/voice.js";
import { playing, profiles } from "../../store/children.js";
import { hasRows, rowsOf } from "../../store/diary.js";
import { gamesOf } from "../../store/seats.js";
import { useEffect } from "../../vendor/hooks.js";

const FIRST_ROWS = 200; // whoever has so many is not new, even with no game among them

/** On any device: her diary travels, and her games do not. @param {string} child */
async function hasPlayed(child) {
  const rows = await rowsOf(child, { most: FIRST_ROWS });
  return rows.length === FIRST_ROWS || rows.some(({ kind, done }) => kind === "game" && done);
}

const scanOrPaste = () => html`
  <a class="button" href="#/link">
    <${Icon} name="scan" />
    ${t("pasted-title")}
  </a>
`;

function PlayingNow() {
  const child = playing();
  const several = profiles().length > 1;
  const name = child.name || several ? nameOf(child) : t("profile-make");
  return html`
    <div class="spread playing-now">
      <a href="#/profile">
        <${Picture} child=${child} />
        <bdi translate=${false}>${name}</bdi>
      </a>
      ${several && html`<a class="button" href="#/who">${t("profile-switch")}</a>`}
      <${DoneButton} />
    </div>
  `;
}

export function Home() {
  const errand = useErrand();
  const child = playing();
  const hasGames = gamesOf(child.id).some((game) => game.title);
  // A visitor's games stay nowhere, so only her diary tells whether she is new.
  const { answer: played = child.visitor } = useAnswer(
    () => (child.visitor ? hasRows : hasPlayed)(child.id),
    [child.id],
  );
  const isNew = !hasGames && !child.learned && !played;
  const { answer: later } = useAnswer(() => import("./notices.js"), []);
  const { answer: games } = useAnswer(
    async () => hasGames && import("./unfinished.js"),
    [hasGames],
  );
  const { answer: tallies } = useAnswer(async () => played && import("./rivals.js"), [played]);
  const learn = () =>
    errand.run(async () => (await import("../../parts/game/start.js")).startGame("guide"));
  useEffect(() => {
    document.title = t("title");
  }, []);
  useSpoken(t(isNew ? "aloud-home-new" : "aloud-home"));

  return html`
    <div class="screen home">
      <header class="hero">
        <h1>${t("title")}</h1>
        <${Example} />
        ${isNew && html`<p>${t("tagline")}</p>`}
      </header>
      <main>
        <${StorageTrouble} />
        <${PlayingNow} />
        <div class="tiles single choices">
          ${
            isNew &&
            html`<${Tile}
              primary
              icon="book"
              title=${t("start-learn")}
              about=${t("start-learn-about")}
              onClick=${learn}
            />`
          }
          <${Tile}
            primary=${!isNew}
            icon="sun"
            title=${t("today-title")}
            about=${!isNew && t("today-about")}
            href="#/today"
          />
          <${Tile} icon="play" title=${t("start-play")} href="#/new/computer" />
          <${Tile} icon="gift" title=${t("things-title")} href="#/things" />
        </div>
        <${Problem} message=${errand.problem} />
        ${later && html`<${later.Notices} />`} ${isInstalled() && scanOrPaste()}
        ${games && html`<${games.Unfinished} />`} ${tallies && html`<${tallies.Rivals} />`}
      </main>
      <footer>
        <nav class="links">
          <a href="#/join">${t("start-join")}</a>
          ${!child.visitor && html`<a href="#/more">${t("grown-title")}</a>`}
        </nav>
        <div class="language"><${LanguageChoice} /></div>
      </footer>
    </div>
  `;
}
