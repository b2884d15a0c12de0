"""A pupil's facts by table, and those that the class finds hardest."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from shmath.classroom.markbook.views import HardFactView, TopicView
from shmath.core.equations import Operator
from shmath.learning.facts import FACTS
from shmath.learning.mastery import Level
from shmath.learning.practice import fact_view
from shmath.learning.ways import way

HARDEST = 4
# A fact is shown under each times table that it is in, or else under its sign.
_TOPICS = {
    key: [str(n) for n in sorted(fact.tables - {1})] or [str(fact.operator)]
    for key, fact in FACTS.items()
    if fact.tables != {1}
}
_ORDER = [*map(str, range(2, 14)), Operator.ADD.value, Operator.SUBTRACT.value]


def topics(levels: Mapping[str, Level]) -> list[TopicView]:
    found: dict[str, TopicView] = {}
    for key in sorted(levels, key=FACTS.__getitem__):
        level = levels[key]
        if level in ("quick", "known", "slow", "missed"):
            for name in _TOPICS.get(key, ()):
                if name not in found:
                    found[name] = TopicView(topic=name, quick=0, known=0, slow=0, missed=[])
                if level == "missed":
                    found[name]["missed"].append(FACTS[key].in_numbers())
                else:
                    found[name][level] += 1
    return [found[name] for name in _ORDER if name in found]


def hardest(everyone: Iterable[Mapping[str, Level]]) -> Iterator[HardFactView]:
    counts = Counter(pair for levels in everyone for pair in levels.items())
    met: Counter[str] = Counter()
    for (key, level), pupils in counts.items():
        met[key] += pupils * (level != "fresh")
    hard = [key for key in met if key in _TOPICS and counts[key, "missed"] + counts[key, "slow"]]
    hard.sort(key=lambda key: (-counts[key, "missed"], -counts[key, "slow"], met[key], FACTS[key]))
    for key in hard[:HARDEST]:
        yield {
            "question": fact_view(FACTS[key]),
            "way": way(FACTS[key]),
            "missed": counts[key, "missed"],
            "slow": counts[key, "slow"],
            "met": met[key],
        }
