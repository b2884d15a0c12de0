"""What a diary comes to, in a size that does not grow with it.

A device keeps the summary of its older rows, and sends that in their place. Days are so many ago.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal, Self

from shmath.bots import CHARACTERS
from shmath.core.rules import Rules
from shmath.formats.views import TypedDict
from shmath.learning.activities import Activity, ActivityKind, answers_in
from shmath.learning.certificates import CertificateView, certificates_after
from shmath.learning.facts import SPELLINGS
from shmath.learning.ladder import LOOKED_AT, Played
from shmath.learning.mastery import BELIEVED, Dated, Level, Memory, Result, remembered
from shmath.learning.rivals import Rivalry, rivals_after

WEEKS_SHOWN, DAYS_SHOWN, CHECKS_SHOWN = 8, 7, 20
LOOKED_BACK = 7 * (WEEKS_SHOWN - 1)  # days


class TallyView(TypedDict):
    """Of answers."""

    right: int
    of: int


class DidView(TallyView):
    kind: ActivityKind
    rules: Rules | None
    whole: bool  # false if only first tries were kept


class PlayedDayView(TallyView):
    ago: int
    did: list[DidView]
    missed: dict[str, int]  # how often, by fact


class TakenCheckView(TallyView):
    ago: int
    seconds: int


@dataclass(frozen=True)
class Change:
    ago: int
    before: Memory


@dataclass(frozen=True)
class Story:
    """Of one fact."""

    now: Memory = field(default_factory=Memory)
    changes: list[Change] = field(default_factory=list)  # of its level, in the weeks shown
    way: str = ""  # the last that she was shown

    def level_on(self, ago: int) -> Level:
        """At the end of that day."""
        return next((it.before for it in self.changes if it.ago < ago), self.now).level_on(ago)

    def after(self, answers: Sequence[Dated]) -> Self:
        now = remembered((each for each in answers if each[0] >= LOOKED_BACK), self.now)
        changes = [*self.changes]
        lately = sorted((it for it in answers if 0 <= it[0] < LOOKED_BACK), key=lambda it: -it[0])
        for ago, own in groupby(lately, key=lambda each: each[0]):
            before, now = now, remembered(own, now)
            if not before.level == before.level_on(ago) == now.level:
                changes.append(Change(ago, before))
        return replace(self, now=now, changes=changes)

    def later(self, days: int) -> Self:
        changes = [Change(it.ago + days, it.before.later(days)) for it in self.changes]
        shown = [each for each in changes if each.ago < LOOKED_BACK]
        return replace(self, now=self.now.later(days), changes=shown)


@dataclass(frozen=True)
class Summary:
    format: Literal[1]  # raise it when a figure changes, and every device works hers out again
    facts: dict[str, Story] = field(default_factory=dict)
    points: int = 0
    answering: list[str] = field(default_factory=list)  # the last sittings whose answers are kept
    days_played: int = 0
    days: list[PlayedDayView] = field(default_factory=list)  # these and checks: the newest first
    checks: list[TakenCheckView] = field(default_factory=list)
    certificates: list[CertificateView] = field(default_factory=list)
    games: list[Played] = field(default_factory=list)  # those that decide her map and her match
    rivals: dict[str, Rivalry] = field(default_factory=dict)

    def later(self, days: int) -> Self:
        if not days:
            return self
        return replace(
            self,
            facts={key: story.later(days) for key, story in self.facts.items()},
            days=[{**each, "ago": each["ago"] + days} for each in self.days],
            checks=[{**each, "ago": each["ago"] + days} for each in self.checks],
            certificates=[{**each, "ago": each["ago"] + days} for each in self.certificates],
        )

    def after(self, activities: Sequence[Activity]) -> Self:
        """They are the oldest first, and none is older than those summed up so far."""
        dated = [each for each in activities if each.ago in BELIEVED and each.kind != "earlier"]
        dated = [each for each in dated if not each.finished]  # a certificate is no practice
        dated.sort(key=lambda each: -each.ago)
        answered = (each.of for each in activities if each.kind == "sitting" and each.answer)
        answering = list(dict.fromkeys([*self.answering, *filter(None, answered)]))
        by_answer = set(answering)
        new_days = {each.ago for each in dated} - {day["ago"] for day in self.days}
        checks = [_check(each) for each in dated[::-1] if each.kind == "check" and each.done]
        return replace(
            self,
            facts=_facts(self.facts, activities),
            points=self.points + sum(_points(each, by_answer) for each in activities),
            answering=answering[-DAYS_SHOWN:],
            days_played=self.days_played + len(new_days),
            days=_days(self.days, dated),
            checks=[*checks, *self.checks][:CHECKS_SHOWN],
            certificates=certificates_after(self.certificates, activities),
            games=_games(self.games, activities),
            rivals=rivals_after(self.rivals, activities),
        )


def _facts(before: dict[str, Story], activities: Sequence[Activity]) -> dict[str, Story]:
    facts = dict(before)
    for fact, answers in answers_in(activities).items():
        facts[str(fact)] = facts.get(str(fact), Story()).after(answers)
    for key, way in {way.split(" ")[0]: way for it in activities for way in it.ways}.items():
        if key in SPELLINGS:
            facts[key] = replace(facts.get(key, Story()), way=way)
    return facts


def _points(activity: Activity, answering: set[str]) -> int:
    """A sitting earns one for each right answer, whether or not she gets to its end."""
    if activity.kind != "sitting":
        return activity.points
    if answer := activity.answer:
        return answer.fact in SPELLINGS and answer.said == SPELLINGS[answer.fact].result
    return 0 if activity.of in answering else activity.points


def tally_of(activity: Activity) -> TallyView:
    if len(activity.tally) == 2:
        return {"right": activity.tally[0], "of": activity.tally[1]}
    results = [result for _, result in activity.results()]
    # At a table she can try a sum, such as 3 − 8, that is no fact and so is never right.
    other = bool(activity.answer and activity.answer.fact not in SPELLINGS)
    return {"right": len(results) - results.count(Result.MISSED), "of": len(results) + other}


def _check(taken: Activity) -> TakenCheckView:
    """Format 1 kept no score, but all the answers together."""
    tally = tally_of(taken)
    right, of = taken.score if len(taken.score) == 2 else (tally["right"], tally["of"])
    return {"ago": taken.ago, "right": right, "of": of, "seconds": taken.seconds}


def _day(ago: int, so_far: PlayedDayView | None, activities: Sequence[Activity]) -> PlayedDayView:
    did = {(it["kind"], it["rules"]): it.copy() for it in (so_far["did"] if so_far else ())}
    missed = Counter(so_far["missed"] if so_far else ())
    for each in activities:
        kind, rules, tally = each.kind, each.rules if each.kind == "game" else None, tally_of(each)
        own = did.setdefault(
            (kind, rules), DidView(kind=kind, rules=rules, right=0, of=0, whole=True)
        )
        own["right"] += tally["right"]
        own["of"] += tally["of"]
        own["whole"] &= each.is_whole
        missed.update(str(fact) for fact, result in each.results() if result is Result.MISSED)
    return {
        "ago": ago,
        "right": sum(each["right"] for each in did.values()),
        "of": sum(each["of"] for each in did.values()),
        "did": list(did.values()),
        "missed": dict(sorted(missed.items(), key=lambda each: (-each[1], each[0]))),
    }


def _days(before: list[PlayedDayView], activities: Sequence[Activity]) -> list[PlayedDayView]:
    so_far, new = {day["ago"]: day for day in before}, defaultdict(list)
    for each in activities:
        new[each.ago].append(each)
    return [_day(ago, so_far.get(ago), new[ago]) for ago in sorted({*so_far, *new})[:DAYS_SHOWN]]


def _games(before: list[Played], activities: Sequence[Activity]) -> list[Played]:
    """Each star that she has earned, and then her last games in each rule set."""
    ended = [
        (it.ago in BELIEVED, Played(it.rules, it.against, it.won, it.earned, it.margin, it.tried))
        for it in activities
        if it.done and it.rules and it.against in CHARACTERS
    ]
    # A game keeps its star whatever the clock said, but is not taken for the latest.
    games = [it for dated, it in ended if not dated] + before + [it for dated, it in ended if dated]
    last = [game for rules in Rules for game in [g for g in games if g.rules is rules][-LOOKED_AT:]]
    stars = {(it.rules, it.against): it for it in games if it.earned}
    return [*(game for game in stars.values() if game not in last), *last]
