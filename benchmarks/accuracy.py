"""How much the evaluator gives away: python -m benchmarks.accuracy [fresh positions]."""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from statistics import mean

from benchmarks.load import percentile
from benchmarks.positions import from_play, is_a_choice
from shmath import Action, Capture, Position, read_position
from shmath.analysis.packing import TO_THE_END
from shmath.engine import NATIVE
from tests.support import cases


def name(action: Action) -> str:
    return ",".join(card.name for card in action.cards) if isinstance(action, Capture) else action


def searched(position: Position, turns: int) -> tuple[Position, dict[str, float]]:
    return position, {name(a): value for a, value in NATIVE.weigh(position, turns).values.items()}


def report(title: str, truths: list[tuple[Position, dict[str, float]]]) -> None:
    losses, errors, unfair = [], [], [0.0]
    for position, truth in truths:
        found = {name(action): value for action, value in NATIVE.analyze(position).values.items()}
        top, *rest = found
        losses.append(max(truth.values()) - truth[top])
        errors += [abs(found[top] - found[each] - truth[top] + truth[each]) for each in rest]
        unfair += [found[top] - found[each] for each in rest if truth[each] >= truth[top]]
    print(f"{title}: {len(truths)} positions, mean loss {mean(losses):.5f}")
    print(f"  error in a gap: mean {mean(errors):.4f}, 95% under {percentile(errors, 0.95):.4f}")
    print(f"  largest gap shown against a move that is truly as good: {max(unfair):.4f}")


if __name__ == "__main__":
    wanted = int(sys.argv[1]) if sys.argv[1:] else 200
    report("deep.jsonl", [(read_position(c["position"]), c["values"]) for c in cases("deep.jsonl")])
    late = (p for p in from_play(1) if len(p.unseen) in (10, 11) and is_a_choice(p))
    with ThreadPoolExecutor(2) as threads:
        report(
            "fresh, against the solver",
            [*threads.map(searched, islice(late, wanted), [TO_THE_END] * wanted)],
        )
