"""Choosing a question in the browser, with a year of history: python -m benchmarks.next_step."""

import tempfile
from dataclasses import asdict
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.teaching import KINDS, Child
from shmath.publish import runtime, site
from tests.browser.conftest import find_chromium
from tests.browser.hosts import hosting

SITTING = """async (body) => {
  const { call } = await import("./lib/api.js");
  const timed = async (...request) => {
    const start = performance.now();
    return [await call(...request), performance.now() - start];
  };
  await call("GET", "health");
  const [answers, steps, bare] = [[], [], []];
  for (;;) {
    const [{ step }, ms] = await timed("POST", "practice/next", { body: { ...body, answers } });
    steps.push(ms);
    bare.push((await timed("GET", "health"))[1]);
    if (!step) return [steps, bare];
    answers.push({ fact: step.key, said: step.result + (answers.length % 6 === 2), ms: 2000 });
  }
}"""

if __name__ == "__main__":
    child = Child(KINDS["careless"], Random(1))
    for child.day in range(365):
        child.sit()
    history = asdict(child.history())
    facts = {
        key: {how: [*days] for how, days in own.items()} for key, own in history["facts"].items()
    }
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        parts = runtime.python(scratch) | runtime.engine(scratch)
        site.write(site.assemble(parts, None), scratch / "site")
        with hosting(scratch / "site") as host, sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
            page.goto(host.url)
            (first, *steps), bare = page.evaluate(
                SITTING, {"facts": facts, "rules": "times-tables"}
            )
    days = sum(len(each) for own in facts.values() for each in own.values())
    print(f"{days} days of facts; the first call, which schedules them all: {first:.0f} ms")
    print(f"then median {median(steps):.0f} ms, worst {max(steps):.0f} ms;", end=" ")
    print(f"{median(steps) / median(bare):.0f} times an empty call")
