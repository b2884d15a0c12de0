// Which screen an address shows. Addresses live in the fragment, which never reaches a server.
import { build } from "./lib/build.js";
import { html } from "./lib/html.js";
import { speak, t } from "./lib/words.js";
import { useAnswer } from "./parts/hooks.js";
import { RulesPage } from "./parts/rules.js";
import { useChoices } from "./parts/settings.js";
import { NeedsServer, Waiting } from "./parts/ui.js";
import { Home } from "./screens/home/home.js";
import { Setup } from "./screens/home/setup.js";
import { hasChosen, playing } from "./store/profiles.js";
import { render } from "./vendor/preact.js";

/**
 * A screen whose code is fetched when it is first opened, to keep the first load small.
 * @param {() => Promise<Record<string, any>>} load @param {string} name its export
 */
const lazy = (load, name) => (/** @type {object} */ props) => {
  const { answer, problem } = useAnswer(load, []);
  return answer
    ? html`<${answer[name]} ...${props} />`
    : html`<${Waiting} problem=${problem && t("not-loaded")} />`;
};

const Who = lazy(() => import("./screens/profile/who.js"), "Who");

/** One child alone is never asked who is playing. */
function Start() {
  useChoices();
  return html`<${hasChosen() ? Home : Who} />`;
}

const loadGame = () => import("./screens/table/screen.js");
const GameReview = lazy(() => import("./screens/review/screen.js"), "GameReview");
const Pupil = lazy(() => import("./screens/lesson/pupil.js"), "PupilScreen");
const NEEDS_SERVER = /^(new\/friend$|join|class\/|teach\/|projector|cards|key)/;

/** A pattern's named groups become the screen's props. @type {[RegExp, Function][]} */
const SCREENS = [
  [/^$/, Start],
  [/^who$/, Who],
  [/^profile$/, lazy(() => import("./screens/profile/who.js"), "ProfilePage")],
  [/^today$/, lazy(() => import("./screens/today/today.js"), "Today")],
  [/^map$/, lazy(() => import("./screens/today/map.js"), "MapPage")],
  [/^grown-up$/, lazy(() => import("./screens/grown-up/screen.js"), "GrownUp")],
  [/^(today\/facts|facts\/(?<keys>.+))$/, lazy(() => import("./parts/practice/quiz.js"), "Facts")],
  [/^tables$/, lazy(() => import("./parts/practice/quiz.js"), "Tables")],
  [/^check$/, lazy(() => import("./parts/practice/check.js"), "CheckPage")],
  [/^rules$/, RulesPage],
  [/^new\/(?<kind>computer|local|friend)$/, Setup],
  [/^game\/(?<id>\w+)$/, lazy(loadGame, "GameScreen")],
  [/^review$/, lazy(() => import("./screens/review/screen.js"), "RecordReview")],
  [/^review\/(?<id>\w+)$/, GameReview],
  [/^study(\/(?<text>.+))?$/, lazy(() => import("./screens/study/screen.js"), "Study")],
  [/^practice$/, lazy(() => import("./screens/practice/screen.js"), "Practice")],
  [/^((?<back>today)\/)?daily$/, lazy(() => import("./screens/practice/daily.js"), "Daily")],
  [/^worksheet$/, lazy(() => import("./screens/practice/worksheet.js"), "Worksheet")],
  [/^join(\/(?<code>\w+))?$/, lazy(() => import("./screens/lesson/join.js"), "JoinClass")],
  [
    /^class\/(?<code>\w+)(\/review\/(?<review>\w+))?$/,
    (/** @type {object} */ props) => html`<${Pupil} ...${props} Review=${GameReview} />`,
  ],
  [/^teach$/, lazy(() => import("./screens/lesson/start.js"), "Classes")],
  [
    /^teach\/(?<code>\w+)(\/(?<secret>[\w-]+))?$/,
    lazy(() => import("./screens/lesson/teacher.js"), "Teacher"),
  ],
  [/^cards\/(?<code>\w+)$/, lazy(() => import("./screens/lesson/cards.js"), "Cards")],
  [/^key\/(?<code>\w+)$/, lazy(() => import("./screens/lesson/cards.js"), "Key")],
  [/^task$/, lazy(() => import("./screens/markbook/set.js"), "SetTask")],
  [/^task\/(?<text>.+)$/, lazy(() => import("./screens/homework/do.js"), "DoTask")],
  [
    /^(hand-ins|(?<opened>hand-in\/.*))$/,
    lazy(() => import("./screens/markbook/marks.js"), "Marks"),
  ],
  [/^projector\/(?<code>\w+)$/, lazy(() => import("./screens/lesson/projector.js"), "Projector")],
];

function show() {
  const path = location.hash.replace(/^#\/?/, "");
  const [pattern, screen] = SCREENS.find(([each]) => each.test(path)) ?? [];
  const page = pattern
    ? html`
        <${build && NEEDS_SERVER.test(path) ? NeedsServer : screen}
          key=${path}
          ...${pattern.exec(path)?.groups}
        />
      `
    : html`<${Waiting} problem=${t("not-found")} />`;
  render(page, /** @type {HTMLElement} */ (document.getElementById("app")));
}

/**
 * The second half of a double tap would land on whatever the first brought up.
 * @param {MouseEvent} event
 */
function dropSecondTap(event) {
  const tapped = /** @type {Element} */ (event.target).closest("button, a");
  if (event.detail !== 2 || !tapped || tapped.closest(".stepper, .keypad, .repeats")) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", dropSecondTap, { capture: true });
speak(playing().language).then(
  () => {
    addEventListener("hashchange", () => (show(), scrollTo(0, 0)));
    addEventListener("words", show);
    addEventListener("choices", () => speak(playing().language));
    show();
    // The rest follows once the first screen is drawn.
    if (build) setTimeout(() => import("./device/app.js"));
    setTimeout(() => loadGame().catch(() => {}), 300);
  },
  () => setTimeout(() => location.reload(), 5000), // with no words there is nothing to say
);
