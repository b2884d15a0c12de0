"""What `shmath analyze` and `shmath match` print."""

from dataclasses import asdict

from shmath.analysis import MARGIN
from shmath.bots.match import run_match
from shmath.core.position import Position
from shmath.core.rules import Rules
from shmath.engine import NATIVE
from shmath.terminal.own_bots import NamedBot, is_own
from shmath.terminal.reports import action_facts, progress_bar, say


def analyze(position: Position, as_json: bool) -> None:
    found = NATIVE.deepen(position)
    actions = [action_facts(action) | {"value": value} for action, value in found.values.items()]
    lines = [f"{value:7.2%}  {action}" for action, value in found.values.items()]
    how = "Exact." if found.exact else f"Estimated: gaps under {MARGIN:.0%} may be noise."
    text = "\n".join([*lines, how]) if lines else "The game is over."
    say({"exact": found.exact, "actions": actions}, text, as_json)


def match(
    a: str, b: str, games: int, rules: Rules, seed: int | None, jobs: int | None, as_json: bool
) -> None:
    one, other = (NamedBot(name) if is_own(name) else name for name in (a, b))
    if jobs is None and (is_own(a) or is_own(b)):
        jobs = 1  # it may keep state between moves
    with progress_bar(games) as advance:
        result = run_match(one, other, games, rules, seed, jobs, processes=True, progress=advance)
    low, high = result.interval
    text = (
        f"{a} scored {result.score:.2%} against {b} (95% interval: {low:.2%} to {high:.2%}).\n"
        f"{games:,} games with seed {result.seed}: the starter scored {result.first_score:.2%}, "
        f"{result.ties:.2%} were ties, and a game took {result.turns:.2f} turns."
    )
    say(asdict(result), text, as_json)
