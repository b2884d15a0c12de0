"""Someone at a browser, who knows only what the page shows."""

import os
from pathlib import Path

from playwright.sync_api import expect

from shmath.core.equations import Operator
from shmath.learning.facts import Fact
from tests.servers import captures, until
from tests.support import ROOT, need

PHONE, LANDSCAPE, TABLET, LAPTOP = (
    {"width": w, "height": h} for w, h in ((360, 640), (640, 360), (768, 1024), (1280, 800))
)
LAN_NAME = "shmath.test"
OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "divide"}
AXE = ROOT / "node_modules/axe-core/axe.min.js"

# The table once it is this player's move, or "over".
LOOK = """() => {
  if (document.querySelector(".result")) return "over";
  const enabled = (name) => Boolean(document.querySelector(`[data-call=${name}]:enabled`));
  const drawn = document.querySelector(".slot.drawn [data-card]");
  const phase = enabled("draw") ? (drawn ? "challenge" : "choose")
    : enabled("pass") ? "capture" : enabled("allow") ? "challenge" : null;
  if (!phase) return null;
  const cards = (where) =>
    [...document.querySelectorAll(`${where} [data-card]`)].map((c) => c.dataset.card);
  const actor = document.querySelector(".acting .layout").dataset.seat;
  return {
    phase, actor, letting_go: enabled("draw") && Boolean(drawn),
    mover: phase !== "challenge" ? actor : actor === "first" ? "second" : "first",
    layouts: {first: cards('[data-seat="first"]'), second: cards('[data-seat="second"]')},
    drawn: cards(".slot.drawn")[0] ?? null, discard: cards(".discard")[0] ?? null,
    stack: document.querySelector(".stack b").textContent,
    rules: document.querySelector(".board").dataset.rules,
  };
}"""
TINY = """[...document.querySelectorAll("body *")]
  .filter((each) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 13.9)
  .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .map((each) => each.outerHTML)"""
CALL = """async ([method, path, token, body, file]) => {
  const { call } = await import("./lib/api.js");
  try {
    const sent = file ? new Blob([Uint8Array.from(file)]) : body ?? undefined;
    const answer = await call(method, path, { token, body: sent });
    return ["ok", answer instanceof Blob ? await answer.text() : answer];
  } catch ({ status, code, facts, message }) {
    return [status, { code, facts, message }];
  }
}"""
# A change shows before it is stored. A reader waits for every write that has begun.
STORED = """async () => {
  const { transact } = await import("./store/database.js");
  const names = ["children", "diary", "attempts", "seats", "classes", "device"];
  await transact(names, "readonly", async () => {});
}"""
VIOLATIONS = """axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
  violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]))"""


class Player:
    def __init__(self, page, url):
        self.page, self.errors = page, []
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._console)
        page.on("dialog", lambda dialog: dialog.accept())
        page.add_init_script(
            """if (origin !== "null" && !localStorage.length) {
              localStorage["shmath.choices"] = '{"pace": "0"}';
            }"""
            f"window.look = {LOOK}"
        )
        page.goto(url)

    def _console(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def call(self, method, path, token=None, body=None, file=None):
        """Through lib/api.js, as [status of a refusal or "ok", the answer]."""
        return self.page.evaluate(CALL, [method, path, token, body, file and list(file)])

    def word(self, message):
        """In the page's language."""
        return self.page.evaluate(
            """async (id) => {
              const words = await import("./lib/words.js");
              return words.wordsLoaded.then(() => words.t(id));
            }""",
            message,
        )

    def kept(self, shelf):
        """Everything on one of the store's shelves."""
        return self.page.evaluate(
            """async (name) => {
              const { transact } = await import("./store/database.js");
              return transact([name], "readonly", (shelves) => shelves[name].getAll());
            }""",
            shelf,
        )

    def catch_up(self):
        """Until the page has drawn, run its effects and stored its changes, as it has long before
        a person's next move. Playwright counts real frames even while a test's clock is paused."""
        root = self.page.query_selector("html")
        for _ in range(2):
            root.wait_for_element_state("stable")
        self.page.evaluate(STORED)

    def reload(self):
        self.catch_up()
        self.page.reload()

    def add_child(self, name):
        """From a profile's page, to Home."""
        self.press("Add another child")
        expect(self.page.get_by_role("heading", name="Add another child")).to_be_visible()
        self.page.get_by_label("First name").fill(name)
        self.press("Done")
        until(lambda: name in [each.get("name") for each in self.kept("children")])

    def hide(self, hidden=True):
        """As when another tab or app is in front."""
        self.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
            }""",
            hidden,
        )

    def button(self, name, exact=True):
        find = self.page.get_by_role
        return find("button", name=name, exact=exact).or_(find("link", name=name, exact=exact))

    def press(self, name, exact=True):
        self.page.mouse.move(0, 0)  # as a hand does, so that this is no bounce of the last press
        self.button(name, exact).click()

    def sees(self, words):
        expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    def wait(self, condition, argument=None):
        """Playwright's own wait_for_function needs eval, which the page's policy forbids."""
        return self.page.evaluate(
            f"""async (argument) => {{
              for (let n = 0; n < 3000; n++) {{
                const found = ({condition})(argument);
                if (found) return found;
                await new Promise((resolve) => setTimeout(resolve, 10));
              }}
              throw new Error("waited in vain: " + document.body.innerText);
            }}""",
            argument,
        )

    def table(self):
        return self.wait("look")

    def wait_past(self, table):
        self.wait("(old) => JSON.stringify(look()) !== JSON.stringify(old)", table)

    def tap_card(self, card):
        self.page.mouse.move(0, 0)
        self.page.locator(f'.layout button:has([data-card="{card}"])').click()

    def tap_sum(self, own, operator, target):
        self.tap_card(own)
        self.press(self.word(f"operator-{OPERATORS[operator]}"))
        self.tap_card(target)

    def tap_number(self, number):
        for digit in str(number):
            self.page.locator(".keypad").get_by_text(digit).click()
        self.press("Check")

    def asked(self):
        """The key and the result of the question on the screen."""
        left, sign, right, *_ = self.page.locator(".asking:has(.blank) .big").inner_text().split()
        fact = Fact.between(int(left), Operator("+-*/"["+−×÷".index(sign)]), int(right))
        return str(fact), fact.result

    def answer(self, wrong=False):
        """Types the answer to the question on the screen, and waits until that has gone."""
        _, result = self.asked()
        question = self.page.locator(".asking:has(.blank)").element_handle()
        self.type(str(result + wrong))
        question.wait_for_element_state("hidden")

    def tap_capture(self, capture):
        equation = capture.equation
        self.tap_card(capture.own)
        if equation.product:
            self.tap_number(equation.product)
            expect(self.page.locator(".picked .product")).to_be_visible()
        else:
            self.press(self.word(f"operator-{OPERATORS[equation.operator]}"))
        self.tap_card(capture.target)

    def tap_move(self, table, overlook=False):
        found = [] if overlook else captures(table)
        if not found:
            calls = {"choose": "draw", "capture": "pass", "challenge": "allow"}
            if table["letting_go"]:
                self.press(self.word("controls-draw"))  # two actions: letting it go, and the draw
                self.wait("() => look() === 'over' || look()?.phase === 'capture'")
            else:
                self.press(self.word(f"controls-{calls[table['phase']]}"))
        else:
            if table["phase"] == "choose":
                self.press(self.word("controls-take"))
            self.tap_capture(found[0])
        self.wait_past(table)

    def type(self, line):
        self.page.keyboard.type(f"{line}\n")

    def tab_to(self, selector):
        self.page.keyboard.press("Shift")
        for _ in range(60):
            if self.page.evaluate("(s) => document.activeElement.matches(s)", selector):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def shoot(self, name):
        """SHMATH_SHOTS names a folder to keep pictures in."""
        if folder := os.environ.get("SHMATH_SHOTS"):
            file = f"{name}-{self.page.viewport_size['width']}.png"
            self.page.screenshot(path=Path(folder) / file, full_page=True)

    def check(self, name, fits=False):
        """The standard for every screen."""
        self.page.locator("h1").first.wait_for(state="attached")
        loading = self.page.get_by_role("status").get_by_text(self.word("loading"), exact=True)
        expect(loading).to_have_count(0)  # or that would be checked in the screen's place
        size = self.page.viewport_size
        self.shoot(name)
        width, height = self.page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        assert width <= size["width"], name
        assert not fits or height <= size["height"], name
        assert self.page.evaluate(TINY) == [], name
        need(AXE.exists(), "axe-core: install Node.js, then run npm install")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        assert self.page.evaluate(VIOLATIONS) == [], name


def whose_move(players):
    def looking():
        return next(((each, t) for each in players if (t := each.page.evaluate("look()"))), None)

    return until(looking)


def play(players, moves=1000):
    """Whoever can act does, until the game is over."""
    for _ in range(moves):
        player, table = whose_move(players)
        if table == "over":
            return
        player.tap_move(table)
