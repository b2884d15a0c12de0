// Which screen an address shows. Addresses live in the fragment, which never reaches a server.
import { build } from "./lib/build.js";
import { useAnswer } from "./lib/hooks.js";
import { html } from "./lib/html.js";
import { hasChosen } from "./lib/profiles.js";
import { useChoices } from "./lib/settings.js";
import { NeedsServer, Waiting } from "./lib/ui.js";
import { Home } from "./pages/home.js";
import { RulesPage } from "./pages/rules.js";
import { Setup } from "./pages/setup.js";
import { t, wordsLoaded } from "./lib/words.js";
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

const Who = lazy(() => import("./journey/who.js"), "Who");

/** One child alone is never asked who is playing. */
function Start() {
  useChoices();
  return html`<${hasChosen() ? Home : Who} />`;
}

const loadGame = () => import("./game/screen.js");
const NEEDS_SERVER = /^(new\/friend$|join|class\/|teach\/|projector|cards|key)/;

/** A pattern's named groups become the screen's props. @type {[RegExp, Function][]} */
const SCREENS = [
  [/^$/, Start],
  [/^who$/, Who],
  [/^profile$/, lazy(() => import("./journey/who.js"), "ProfilePage")],
  [/^today$/, lazy(() => import("./journey/today.js"), "Today")],
  [/^map$/, lazy(() => import("./journey/map.js"), "MapPage")],
  [/^grown-up$/, lazy(() => import("./journey/grown-up.js"), "GrownUp")],
  [/^(today\/facts|facts\/(?<keys>.+))$/, lazy(() => import("./practice/quiz.js"), "Facts")],
  [/^tables$/, lazy(() => import("./practice/quiz.js"), "Tables")],
  [/^check$/, lazy(() => import("./practice/check.js"), "CheckPage")],
  [/^rules$/, RulesPage],
  [/^new\/(?<kind>computer|local|friend)$/, Setup],
  [/^game\/(?<id>\w+)$/, lazy(loadGame, "GameScreen")],
  [/^review$/, lazy(() => import("./review/screen.js"), "RecordReview")],
  [/^review\/(?<id>\w+)$/, lazy(() => import("./review/screen.js"), "GameReview")],
  [/^study(\/(?<text>.+))?$/, lazy(() => import("./study/screen.js"), "Study")],
  [/^practice$/, lazy(() => import("./practice/screen.js"), "Practice")],
  [/^((?<back>today)\/)?daily$/, lazy(() => import("./practice/daily.js"), "Daily")],
  [/^worksheet$/, lazy(() => import("./practice/worksheet.js"), "Worksheet")],
  [/^join(\/(?<code>\w+))?$/, lazy(() => import("./classes/join.js"), "JoinClass")],
  [
    /^class\/(?<code>\w+)(\/review\/(?<review>\w+))?$/,
    lazy(() => import("./classes/pupil.js"), "PupilScreen"),
  ],
  [/^teach$/, lazy(() => import("./classes/start.js"), "Classes")],
  [
    /^teach\/(?<code>\w+)(\/(?<secret>[\w-]+))?$/,
    lazy(() => import("./classes/teacher.js"), "Teacher"),
  ],
  [/^cards\/(?<code>\w+)$/, lazy(() => import("./classes/cards.js"), "Cards")],
  [/^key\/(?<code>\w+)$/, lazy(() => import("./classes/cards.js"), "Key")],
  [/^task$/, lazy(() => import("./tasks/set.js"), "SetTask")],
  [/^task\/(?<text>.+)$/, lazy(() => import("./tasks/do.js"), "DoTask")],
  [/^(hand-ins|(?<opened>hand-in\/.*))$/, lazy(() => import("./tasks/marks.js"), "Marks")],
  [/^projector\/(?<code>\w+)$/, lazy(() => import("./classes/projector.js"), "Projector")],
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
wordsLoaded.then(
  () => {
    addEventListener("hashchange", () => (show(), scrollTo(0, 0)));
    addEventListener("words", show);
    show();
    // The rest follows once the first screen is drawn.
    if (build) setTimeout(() => import("./device/app.js"));
    setTimeout(() => loadGame().catch(() => {}), 300);
  },
  () => setTimeout(() => location.reload(), 5000), // with no words there is nothing to say
);
