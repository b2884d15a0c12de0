"""What a review comes to for one player, in a word each."""

from typing import Literal

from shmath.coach.choices import Verdict
from shmath.coach.views import ReviewView
from shmath.core.position import Call, Seat
from shmath.formats.views import TypedDict

SHORT = 4  # turns
EVEN = 0.2  # of winning chances
Skill = Literal["spotting", "sums", "hints", "choices", "short", "nothing"]
Luck = Literal["kind", "even", "unkind"]


class TakeawayView(TypedDict):
    work_on: Skill
    turn: int | None  # of the costliest choice
    luck: Luck | None


def takeaway(review: ReviewView, seat: Seat) -> TakeawayView:
    totals = review["totals"][seat]
    own = [
        (turn["turn"], choice)
        for turn in review["turns"]
        for choice in turn["choices"]
        if choice["player"] == seat
    ]
    missed = [each["played"]["action"] for _, each in own if each["verdict"] is Verdict.MISSED]
    losses = {turn: each["loss"] or 0 for turn, each in own if each["verdict"] is Verdict.MISTAKE}
    needs: dict[Skill, object] = {
        "spotting": Call.PASS in missed,
        "sums": totals["arithmetic"]["wrong"] > 1,
        "hints": totals["arithmetic"]["hinted"],
        "choices": losses,
        "short": len(review["turns"]) < SHORT,
        "nothing": True,
    }
    return {
        "work_on": next(skill for skill, needed in needs.items() if needed),
        "turn": max(losses, key=lambda turn: losses[turn], default=None),
        "luck": None if totals["net_luck"] is None else _luck(totals["net_luck"]),
    }


def _luck(moved: float) -> Luck:
    return "kind" if moved > EVEN else "unkind" if moved < -EVEN else "even"
