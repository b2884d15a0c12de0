"""How much the engine gives away: python -m benchmarks.accuracy [fresh positions]."""

import sys
import time
from collections.abc import Callable, Container
from itertools import islice
from statistics import mean

from benchmarks.load import percentile
from benchmarks.positions import from_play, is_a_choice
from shmath import Action, Capture, Position, analyze, read_position
from shmath.analysis import Analysis
from shmath.analysis.packing import TO_THE_END
from shmath.engine import NATIVE
from tests.support import cases

Truths = list[tuple[Position, dict[str, float]]]


def name(action: Action) -> str:
    return ",".join(card.name for card in action.cards) if isinstance(action, Capture) else action


def searched(count: int, unseen: Container[int], turns: int, within: float = 1) -> Truths:
    """Only the actions that the quick search puts `within` so much of its best."""
    truths = []
    chosen = (each for each in from_play(1) if len(each.unseen) in unseen and is_a_choice(each))
    for position in islice(chosen, count):
        quick = NATIVE.analyze(position)
        close = [action for action, value in quick.actions if value >= quick.best - within]
        deep = NATIVE.weigh(position, turns if close[1:] else 1, close)
        truths.append((position, {name(action): value for action, value in deep.actions}))
    return truths


def judge(analyst: Callable[[Position], Analysis], truths: Truths) -> str:
    losses, errors, times = [], [], []
    for position, truth in truths:
        start = time.perf_counter()
        found = {name(action): value for action, value in analyst(position).actions}
        times.append(time.perf_counter() - start)
        top, *rest = (each for each in found if each in truth)
        losses.append(max(truth.values()) - truth[top])
        errors += [abs(found[top] - found[each] - truth[top] + truth[each]) for each in rest]
    return (
        f"mean loss {mean(losses):.5f}; error in a gap: 95% under {percentile(errors, 0.95):.3f}; "
        f"mean {mean(times):.3f} s, worst {max(times):.2f} s"
    )


if __name__ == "__main__":
    wanted = int(sys.argv[1]) if sys.argv[1:] else 200
    stored = [(read_position(each["position"]), each["values"]) for each in cases("deep.jsonl")]
    analyze(stored[0][0])
    for title, truths in {
        "deep.jsonl": lambda: stored,
        "10 or 11 unseen, against the solver": lambda: searched(wanted, (10, 11), TO_THE_END),
        "12 unseen, against the solver": lambda: searched(wanted // 4, [12], TO_THE_END, 0.08),
    }.items():
        known = truths()
        print(f"{title}, {len(known)} positions\n  analyze: {judge(analyze, known)}")
        print(f"  quick:   {judge(NATIVE.analyze, known)}", flush=True)
