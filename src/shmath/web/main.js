// Which screen an address shows. Addresses live in the fragment, which never reaches a server.
import { call, sleep } from "./lib/api.js";
import { build } from "./lib/build.js";
import { eachNewDay } from "./lib/days.js";
import { html } from "./lib/html.js";
import { mend } from "./lib/links.js";
import "./lib/presses.js";
import { go } from "./lib/steps.js";
import { speak, t } from "./lib/words.js";
import { inSafariTab } from "./parts/home-screen.js";
import { useAnswer } from "./parts/hooks.js";
import { RulesPage } from "./parts/rules.js";
import { loadSite } from "./parts/site.js";
import { Hers, NeedsServer, Waiting } from "./parts/ui.js";
import { watchVisits } from "./parts/visit.js";
import { Home } from "./screens/home/home.js";

import { hasChosen, playing, profiles } from "./store/children.js";
import { whenFull } from "./store/database.js";
import { followOtherTabs, kept } from "./store/kept.js";
import { openStore } from "./store/open.js";
import { render } from "./vendor/preact.js";

/**
 * A screen whose code is fetched when it is first opened, to keep the first load small.
 * @param {() => Promise<Record<string, any>>} load
 * @param {string} name its export
 */
const lazy = (load, name) => (/** @type {object} */ props) => {
  const { answer, problem } = useAnswer(load, []);
  if (!answer) return html`<${Waiting} problem=${problem && t("not-loaded")} />`;
  return html`<${answer[name]} ...${props} />`;
};

const Who = lazy(() => import("./screens/profile/who.js"), "Who");
const Profile = lazy(() => import("./screens/profile/screen.js"), "ProfilePage");
const HomeScreenFirst = lazy(() => import("./parts/app-first.js"), "HomeScreenFirst");
const GameReview = lazy(() => import("./screens/review/screen.js"), "GameReview");
const Pupil = lazy(() => import("./screens/pupil/lesson.js"), "PupilScreen");
const Join = lazy(() => import("./screens/pupil/join.js"), "JoinClass");
const loadSync = () => import("./parts/family/sync.js");
const loadTable = () => import("./screens/table/screen.js");
const NEEDS_SERVER = /^(new\/friend$|class\/|teach\/\w+\/|projector|key)/;

/** @typedef {[RegExp, Function][]} Screens a pattern's named groups become the screen's props */

/** These are one child's, so a tab first asks who is playing. @type {Screens} */
const HERS = [
  [/^$/, Home],
  [/^more$/, lazy(() => import("./screens/home/door.js"), "Door")],
  [/^profile$/, inSafariTab() ? () => html`<${HomeScreenFirst}><${Profile} /><//>` : Profile],
  [/^profile\/(?<step>next)$/, Profile],
  [/^today$/, lazy(() => import("./screens/today/today.js"), "Today")],
  [/^map$/, lazy(() => import("./screens/today/map.js"), "MapPage")],
  [/^things$/, lazy(() => import("./screens/things/screen.js"), "Things")],
  [/^grown-up$/, lazy(() => import("./screens/grown-up/screen.js"), "GrownUp")],
  [
    /^((?<fresh>today)\/)?certificate\/(?<id>[\w-]+)$/,
    lazy(() => import("./screens/certificate/screen.js"), "Certificate"),
  ],
  [/^today\/facts$/, lazy(() => import("./screens/today/sitting.js"), "Sitting")],
  [/^facts\/(?<keys>.+)$/, lazy(() => import("./screens/practice/quizzes.js"), "ChosenFacts")],
  [/^tables$/, lazy(() => import("./screens/practice/quizzes.js"), "Tables")],
  [/^check$/, lazy(() => import("./screens/practice/quizzes.js"), "CheckPage")],
  [/^new\/computer$/, lazy(() => import("./screens/home/setup.js"), "Setup")],
  [/^new\/(?<kind>local|friend)$/, lazy(() => import("./screens/home/together.js"), "Together")],
  [/^game\/(?<id>\w+)$/, lazy(loadTable, "GameScreen")],
  [/^practice$/, lazy(() => import("./screens/practice/screen.js"), "Practice")],
  [/^((?<back>today)\/)?daily$/, lazy(() => import("./screens/practice/daily.js"), "Daily")],
  [/^my-task\/(?<text>.+)$/, lazy(() => import("./screens/homework/screen.js"), "MyTask")],
  [
    /^class\/(?<code>\w+)(\/review\/(?<review>\w+))?$/,
    (/** @type {object} */ props) => html`<${Pupil} ...${props} Review=${GameReview} />`,
  ],
];

/** @type {Screens} */
const ANYONES = [
  [/^who$/, () => html`<${Who} then=${() => go("")} />`],
  [
    /^profile\/new(\/(?<then>task\/.+))?$/,
    lazy(() => import("./screens/profile/screen.js"), "NewProfile"),
  ],
  [/^task\/(?<text>.+)$/, lazy(() => import("./screens/homework/screen.js"), "TaskLink")],
  [
    /^join(\/(?<code>\w+)(\/(?<name>.+))?)?$/,
    (/** @type {object} */ props) => html`<${Join} ...${props} Who=${Who} />`,
  ],
  [/^link$/, lazy(() => import("./screens/link/screen.js"), "OpenLink")],
  [/^family$/, lazy(() => import("./screens/family/share.js"), "Share")],
  [/^family(-link|\/(?<text>.*))$/, lazy(() => import("./screens/family/arrive.js"), "Arrive")],
  [/^rules$/, RulesPage],
  [/^keen$/, lazy(() => import("./screens/study/keen.js"), "Keen")],
  [/^review$/, lazy(() => import("./screens/review/screen.js"), "RecordReview")],
  [/^review\/(?<id>\w+)$/, GameReview],
  [/^study(\/(?<text>.+))?$/, lazy(() => import("./screens/study/screen.js"), "Study")],
  [/^worksheet$/, lazy(() => import("./screens/practice/worksheet.js"), "Worksheet")],
  [/^teach$/, lazy(() => import("./screens/teacher/classes.js"), "Classes")],
  [
    /^teach\/(?<code>\w+)(\/(?<secret>[\w-]+))?$/,
    lazy(() => import("./screens/teacher/class.js"), "Class"),
  ],
  [
    /^cards\/(?<code>\w+)(\/(?<pupil>[\w-]+))?$/,
    lazy(() => import("./screens/teacher/cards.js"), "Cards"),
  ],
  [/^key\/(?<code>\w+)$/, lazy(() => import("./screens/teacher/cards.js"), "Key")],
  [/^projector\/(?<code>\w+)$/, lazy(() => import("./screens/teacher/projector.js"), "Projector")],
  [/^markbook\/(?<id>[\w-]+)$/, lazy(() => import("./parts/teacher/backups.js"), "MarkbookPage")],
  [
    /^((?<task>task)|hand-ins|(?<opened>hand-in\/.*))$/,
    lazy(() => import("./screens/teacher/which-class.js"), "WhichClass"),
  ],
];

/** Null is a link that was cut short. */
function address() {
  const path = mend(location.href);
  // A family's keys stay neither in the address bar nor behind the Back button.
  const shown = path?.startsWith("family/") ? "#/family-link" : `#/${path}`;
  if (path && location.hash !== shown) history.replaceState(history.state, "", shown);
  return path;
}

/** @param {{path: string | null}} props */
function Screen({ path }) {
  if (path === null) return html`<${Waiting} problem=${t("refusal-damaged-link")} />`;
  const found = [...HERS, ...ANYONES].find(([pattern]) => pattern.test(path));
  if (!found) return html`<${Waiting} problem=${t("not-found")} />`;
  if (build && NEEDS_SERVER.test(path)) return html`<${NeedsServer} />`;
  const [pattern, screen] = found;
  const props = pattern.exec(path)?.groups;
  if (!HERS.includes(found)) return html`<${screen} ...${props} />`;
  if (!hasChosen()) return html`<${Who} />`;
  // The key ends whatever one child began, when another takes over.
  return html`
    <${Hers.Provider} value=${true}>
      <${screen} key=${playing().id} ...${props} />
    <//>
  `;
}

const syncOnceLoaded = () =>
  loadSync().then(
    ({ startSyncing }) => startSyncing(),
    () => addEventListener("online", syncOnceLoaded, { once: true }),
  );

/** A new store's first screen waits a moment for any children whom the cookie brings back. */
async function restoreFamily() {
  if (build || kept("device", "cookie")) return;
  const look = async () => {
    const { tokens } = await call("GET", "children/family", {});
    if (tokens.length) await (await loadSync()).restoreFamily();
  };
  await Promise.race([look().catch(() => {}), sleep(3000)]);
}

function start() {
  watchVisits();
  let path = address();
  let [drawing, hadChild] = [false, false];
  function draw() {
    drawing = false;
    const [only, other] = profiles();
    // One child alone is never asked, but she does not inherit a deleted sibling's tab.
    if (!other && !only.visitor && !(hadChild && window.name)) window.name = only.id;
    hadChild ||= hasChosen() && !only.visitor;
    const { language, back, cloth } = playing();
    speak(language);
    Object.assign(document.documentElement.dataset, { back, cloth }); // for style/things.css
    render(
      html`<${Screen} key=${path} path=${path} />`,
      /** @type {HTMLElement} */ (document.getElementById("app")),
    );
  }
  function redraw() {
    if (!drawing) queueMicrotask(draw);
    drawing = true;
  }
  addEventListener("hashchange", () => {
    path = address();
    draw();
    scrollTo(0, 0);
  });
  for (const news of ["words", "kept"]) addEventListener(news, redraw);
  eachNewDay(redraw);
  followOtherTabs();
  draw();
  // The rest follows once the first screen is drawn.
  setTimeout(syncOnceLoaded, 300);
  if (build) setTimeout(() => import("./device/app.js"));
  setTimeout(() => loadTable().catch(() => {}), 300);
}

// Before the store opens, since that may write.
if (build) whenFull(async () => (await import("./device/snapshot.js")).makeRoom());
Promise.all([
  openStore()
    .then(() => speak(playing().language))
    .then(restoreFamily),
  loadSite(),
]).then(
  start,
  () => setTimeout(() => location.reload(), 5000), // with no words there is nothing to say
);
