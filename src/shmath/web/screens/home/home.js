import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { dateOf, pupilName, t } from "../../lib/words.js";
import { titleOf } from "../../parts/game/names.js";
import { startGame } from "../../parts/game/start.js";
import { useErrand } from "../../parts/hooks.js";
import { KeepProgress } from "../../parts/keeping.js";
import { LanguageChoice } from "../../parts/language.js";
import { Picture, nameOf } from "../../parts/picture.js";
import { Example } from "../../parts/rules.js";
import { Problem, StorageTrouble, Tile } from "../../parts/ui.js";
import { useSpoken } from "../../parts/voice.js";
import { playing, profiles } from "../../store/children.js";
import { classesOf, keptClasses } from "../../store/school.js";
import { gamesOf } from "../../store/seats.js";
import { useEffect } from "../../vendor/hooks.js";

/** @param {{games: KeptGame[]}} props */
function Games({ games }) {
  /** @param {KeptGame} game */
  const line = ({ id, token, people, title, day, at, score, over }) => html`
    <li>
      <a href="#/${token ? "game" : "review"}/${id}">
        <b>
          ${people ? titleOf(people) : title}${" "}
          <small>${dateOf(day ?? dayOf(at))}</small>
        </b>
        <span dir="auto">${score}</span>
        <span class=${over ? "badge" : "badge on"}
          >${t(over ? "start-finished" : "start-resume")}</span
        >
      </a>
    </li>
  `;
  return html`
    <section class="panel">
      <h2>${t("start-games")}</h2>
      <ul class="list">
        ${games.map(line)}
      </ul>
    </section>
  `;
}

function Classes() {
  /** @param {string} path @param {string} label */
  const link = (path, label) =>
    html`<a class="button" href="#/${path}"><${Icon} name="board" />${label}</a>`;
  /** @param {KeptClass} key */
  const joined = ({ code, name, title }) =>
    link(`class/${code}`, t("pupil-back", { name: pupilName(name), code: title || code }));
  /** @param {KeptClass} key */
  const taught = ({ code, title }) =>
    link(`teach/${code}`, t("teacher-back", { title: title || code }));
  return [
    classesOf(playing().id).slice(0, 2).map(joined),
    keptClasses("teacher").slice(0, 3).map(taught),
  ];
}

export function Home() {
  const errand = useErrand();
  const child = playing();
  const games = gamesOf(child.id).filter((game) => game.title);
  const isNew = !games.length && !child.learned;
  const several = profiles().length > 1;
  useEffect(() => {
    document.title = t("title");
  }, []);
  useSpoken(t(isNew ? "aloud-home-new" : "aloud-home"));

  const learn = html`<${Tile}
    icon="book"
    title=${t("start-learn")}
    about=${isNew && t("start-learn-about")}
    primary=${isNew}
    onClick=${() => errand.run(() => startGame("guide"))}
  />`;
  const today = html`<${Tile}
    icon="sun"
    title=${t("today-title")}
    about=${!isNew && t("today-about")}
    primary=${!isNew}
    href="#/today"
  />`;
  return html`
    <div class="screen home">
      <header class="hero">
        <h1>${t("title")}</h1>
        <${Example} />
        ${isNew && html`<p>${t("tagline")}</p>`}
      </header>
      <main>
        <${StorageTrouble} />
        <div class="spread playing-now">
          <a href="#/profile">
            <${Picture} child=${child} />
            <bdi translate=${false}
              >${child.name || several ? nameOf(child) : t("profile-make")}</bdi
            >
          </a>
          <a
            class="round gift"
            href="#/things"
            aria-label=${t("things-title")}
            title=${t("things-title")}
          >
            <${Icon} name="gift" />
          </a>
          ${several && html`<a class="button" href="#/who">${t("profile-switch")}</a>`}
        </div>
        <div class="tiles pairs">
          ${isNew ? learn : today}
          <${Tile} icon="robot" title=${t("start-computer")} href="#/new/computer" />
          <${Tile} icon="map" title=${t("map-title")} href="#/map" />
          <${Tile} icon="people" title=${t("start-local")} href="#/new/local" />
          <${Tile} icon="phone" title=${t("start-friend")} href="#/new/friend" />
          <${Tile} icon="target" title=${t("start-practice")} href="#/practice" />
          <${Tile} icon="board" title=${t("start-join")} href="#/join" />
          ${isNew ? today : learn}
          <${Tile} icon="tutor" title=${t("grown-title")} href="#/grown-up" />
        </div>
        <${Problem} message=${errand.problem} />
        <${KeepProgress} />
        <${Classes} />
        ${games.length > 0 && html`<${Games} games=${games} />`}
      </main>
      <footer>
        <nav class="links">
          <a href="#/rules">${t("start-rules")}</a>
          <a href="#/review">${t("start-record")}</a>
          <a href="#/study">${t("study-title")}</a>
          <a href="#/teach">${t("start-teach")}</a>
        </nav>
        <div class="language"><${LanguageChoice} /></div>
        <small>${t("start-credit")}</small>
      </footer>
    </div>
  `;
}
