import io
import json
import re
from datetime import date, timedelta

import openpyxl
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from shmath.server.app import WEB, languages
from tests.browser.player import LAPTOP, play
from tests.classroom.homework import link, task
from tests.server.test_classes import Lesson
from tests.servers import until

# Letters become Cyrillic, which is a little wider, and every word grows by 40%.
PSEUDO = r"""transform: (text) => text.replace(/[a-z]+/gi, (word) => word === "ltr" ? word
  : [...word.padEnd(Math.round(1.4 * word.length), word)]
    .map((c) => "\u0430\u0441\u0435\u0456\u043e"[c.charCodeAt() % 5]).join("")), unused:"""
STRAY = """[...document.querySelectorAll("body *")]
  .filter((each) => each.checkVisibility() && !each.closest("code, input, option, .code"))
  .flatMap((each) => [
    ...[...each.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
    each.getAttribute("aria-label") ?? "",
  ])
  .map((text) => text.replace(/\\b(Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec|and)\\b/g, ""))
  .filter((text) => /[a-z]{2}/.test(text))"""
CUT = """[...document.querySelectorAll("button, .button, .prompt, .badge, .bubble, .steps li")]
  .filter((each) => each.checkVisibility() && !each.closest(".on-focus, .slot, .sideways, .trail"))
  .filter((each) => {
    const { left, right } = each.getBoundingClientRect();
    const spills = each.scrollWidth > each.clientWidth + 2
      || each.scrollHeight > each.clientHeight + 4;
    return spills || left < 0 || right > innerWidth;
  })
  .map((each) => each.outerHTML.slice(0, 150))"""
# As Chrome does it.
TRANSLATE = """() => { for (const each of document.querySelectorAll("body *")) {
  for (const node of [...each.childNodes]) if (node.nodeType === 3 && each.translate) {
    const font = document.createElement("font");
    node.replaceWith(Object.assign(font, { innerText: node.data.trim() && `«${node.data}»` }));
  }
} }"""
# As iOS does, it drops all speech until some has begun within a gesture.
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [{ lang: "en-US", localService: false },
      { lang: "de-DE", localService: false }, { lang: "en_GB", localService: true }],
    speak(said) {
      this.awake ||= ["click", "keydown"].includes(window.event?.type);
      if (!this.awake) return;
      spoken.push([said.text, said.voice.localService]);
      setTimeout(() => said.onend?.());
    },
    cancel() {},
  } });"""


def settling(player):
    """Gives a way to wait until the page has every answer but a long poll's, and has drawn it."""
    asked, answered = set(), set()
    player.page.on("request", lambda it: "?cursor=" in it.url or asked.add(it))
    for end in ("requestfinished", "requestfailed"):
        player.page.on(end, lambda it: answered.add(it))

    def is_quiet():
        before, waiting = len(asked), asked - answered
        player.catch_up()
        return not waiting and len(asked) == before

    return lambda: until(is_quiet, seconds=20)


@pytest.mark.parametrize(
    "locale",
    [
        "ar-EG",
        *(pytest.param(each, marks=pytest.mark.slow) for each in ("es-MX", "fr-CA", "de-AT")),
    ],
)
def test_a_game_and_a_worksheet_in_each_language(api, engine, device, locale):
    child, code = device(api.url, locale=locale), locale[:2]
    child.wait("() => document.querySelector('.home')")
    expect(child.page.locator("html")).to_have_attribute("lang", code)
    expect(child.page.locator("html")).to_have_attribute("dir", "rtl" if code == "ar" else "ltr")

    def check(name, **how):
        child.check(f"{code}-{name}", **how)
        assert child.page.evaluate(CUT) == [], name

    check("home")
    child.press(child.word("start-play"))
    child.page.locator(".characters .tile").first.wait_for()
    check("setup")
    child.page.locator(".characters .tile").first.click()
    child.tap_move(child.table())
    child.tap_sum("2s", "-", "10h")
    child.sees(re.compile(r"8\s−\s2"))
    check("table", fits=True)
    child.press(child.word("controls-clear"))
    play([child])
    check("result", fits=True)
    child.press(child.word("result-review"))
    child.press(child.word("review-more"))
    check("review")
    child.page.goto(f"{api.url}/#/worksheet")
    child.press(child.word("set-times-tables"))
    expect(child.page.locator(".key")).to_contain_text("·" if code == "de" else "×")
    check("worksheet")
    assert len(PdfReader(io.BytesIO(child.page.pdf(format="A4"))).pages) == 2


@pytest.mark.slow
def test_a_longer_language_finds_no_stray_or_cut_off_text(api, engine, device):
    child, lesson = device("about:blank"), Lesson(api)
    source = (WEB / "lib/words.js").read_text(encoding="utf-8")
    assert "transform:" in source
    pseudo = source.replace("transform:", PSEUDO)
    child.page.route(
        "**/words.js", lambda it: it.fulfill(body=pseudo, content_type="text/javascript")
    )
    faults, settle = {}, settling(child)

    def look(name):
        settle()
        child.page.locator(".screen main :is(button, .button, h2, .rules)").first.wait_for()
        child.shoot(f"pseudo-{name.replace('/', '-')[:20]}")
        wide = child.page.evaluate("document.documentElement.scrollWidth > 360")
        if found := child.page.evaluate(STRAY) + child.page.evaluate(CUT) + ["too wide"] * wide:
            faults[name] = found

    paths = "profile more things who today map grown-up practice tables check today/facts daily"
    paths += " worksheet rules new/local new/friend review study join teach task hand-ins"
    for path in ("", *paths.split(), f"task/{task()}", f"teach/{lesson.code}/{lesson.teacher}"):
        child.page.goto(f"{api.url}/#/{path}")
        look(path)
    lesson.join()
    for tab in range(5):
        child.page.locator(".tabs button").nth(tab).click()
        look(f"tab{tab}")
    child.page.goto(f"{api.url}/#/new/computer")
    child.page.locator(".characters .tile").nth(3).click()
    for number, line in enumerate(("draw", "8-2=10", "hint", "8+2=10", "resign")):
        child.page.locator(".acting.near").wait_for()
        look(f"table{number}")
        assert child.page.evaluate("document.documentElement.scrollHeight") <= 640
        child.type(line)
    child.page.locator(".result").wait_for()
    look("result")
    assert faults == {}, json.dumps(faults, ensure_ascii=False)


def test_each_player_has_their_own_language_and_a_profile_keeps_it(api, device):
    pair = device(api.url, locale="ja-JP")
    options = pair.page.get_by_label("Language").locator("option")
    expect(options).to_contain_text([*languages().values()])
    pair.page.get_by_label("Language").select_option("Deutsch")
    expect(pair.page.locator("html")).to_have_attribute("lang", "de")
    pair.reload()
    pair.press(pair.word("start-play"))
    pair.press(pair.word("start-local"))
    pair.page.get_by_label(pair.word("setup-name"), exact=True).fill("سلمى")
    pair.page.get_by_label(pair.word("language-partner")).select_option("Français")
    pair.press(pair.word("setup-go"))
    pair.tap_move(pair.table())
    expect(pair.page.locator("#prompt")).to_contain_text("\u2068سلمى\u2069")
    pair.tap_sum("2s", "+", "10h")
    expect(pair.page.locator("html")).to_have_attribute("lang", "fr")
    expect(pair.page.locator('[data-card^="K"] .rank').first).to_have_text("R")


def test_a_browsers_own_translation_freezes_no_words(api, device):
    pair = device(f"{api.url}/#/new/local")
    pair.press("Deal the cards")
    pair.table()
    pair.page.evaluate(TRANSLATE)
    pair.page.locator("[data-call=draw]").click()
    pair.sees("Can the 8 capture?")
    pair.tap_sum("2s", "+", "10h")
    expect(pair.page.locator(".near .stars")).to_have_text("1")
    expect(pair.page.locator(".stack b")).to_have_text("13")

    pair.page.goto(f"{api.url}/#/check")
    pair.press("Start")
    pair.asked()
    heading = pair.page.locator("h1")
    first = heading.inner_text()
    pair.page.evaluate(TRANSLATE)
    pair.page.keyboard.type("1")
    expect(heading).to_have_text(f"«{first}»")
    pair.page.keyboard.press("Enter")
    expect(heading).to_have_text(first.replace("1", "2"))


@pytest.mark.slow
def test_a_child_who_cannot_read_is_read_to_by_the_devices_own_voice(api, device):
    child = device("about:blank")
    child.page.add_init_script(VOICES)
    settle = settling(child)
    child.page.goto(f"{api.url}/#/profile")
    child.press("Adding and taking away")
    assert child.page.evaluate("spoken") == []
    child.page.get_by_label("Read aloud").check()
    child.press("Done")
    child.page.locator(".tile.primary").click()
    # Only ever taps what stands out, until the guide leaves them to find one.
    marked = ".slot.pointed:not(.picked, .discard), .controls .pointed:not([aria-pressed=true])"
    while "Your turn to find one" not in (before := child.page.locator("#prompt").inner_text()):
        state = child.page.locator("main").inner_html()
        child.page.locator(marked).or_(child.page.locator(".desk .primary")).first.click()
        child.wait("(old) => document.querySelector('main').innerHTML !== old", state)
        settle()
    child.check("aloud", fits=True)
    child.press("Say it again")
    said = child.page.evaluate("spoken")
    heard = " ".join(text for text, _ in said)
    assert all(is_local for _, is_local in said)
    assert before.split(".")[0] in heard
    assert re.search(r"\d (plus|minus) \d+ equals \d.*Your cards", heard)
    assert not re.search("[−+=]", heard)
    child.page.goto(f"{api.url}/#/profile")
    child.page.get_by_label("Language").select_option("Deutsch")
    child.sees(re.compile("Stimme"))


def test_a_workbook_has_the_pages_language_and_names_stay_text(api, device, monkeypatch):
    monkeypatch.undo()
    lesson, today = Lesson(api), date.today()
    lesson.join()
    lesson.teach("POST", "/pupils", json={"name": "=1+1"})
    lesson.teach("POST", "/lessons")
    lesson.teach("POST", "/hand-ins", content=link(task(kind="check"), "=1+1", 1, today))
    teacher = device(f"{api.url}/#/teach/{lesson.code}/{lesson.teacher}", LAPTOP, locale="ar")
    teacher.press(teacher.word("markbook-marks"))
    teacher.page.locator(".weeks").wait_for()
    teacher.check("ar-markbook")
    teacher.press(teacher.word("markbook-detail"))
    teacher.page.locator(".heat .grid").wait_for()
    teacher.check("ar-report")
    teacher.press(teacher.word("markbook-back"))
    with teacher.page.expect_download() as download:
        teacher.press(teacher.word("workbook-save"))
    sheets = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes()))
    _, checks, _, pupils, _, _ = sheets
    name, _, week, _, right, *_ = checks[2]
    assert (name.value, name.data_type, week.value.date(), right.value) == (
        "=1+1",
        "s",
        today - timedelta(today.weekday()),
        24,
    )
    assert pupils["A1"].value == teacher.word("report-name")
    assert not re.search("[a-z]", "".join(cell.value for cell in pupils["A"]))
