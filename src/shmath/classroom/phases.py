"""What a class is doing: its phase, and the lesson that is open."""

from dataclasses import dataclass, field
from typing import Literal, get_args

Pair = tuple[str | None, str | None]  # by seat; None is the computer
Step = Literal["warm-up", "first round", "together", "second round", "summary"]
STEPS: tuple[Step, ...] = get_args(Step)
Team = Literal["sun", "moon"]
TEAMS: tuple[Team, ...] = get_args(Team)


@dataclass(frozen=True)
class Phase:
    """What the screens show. It needs no lesson: pupils may warm up, or be paused, before one."""

    step: Step | None = None
    warm_up: bool = False
    paused: bool = False  # over the warm-up or the games, which then go on

    @property
    def is_play(self) -> bool:
        return not (self.paused or self.warm_up)

    @property
    def is_summary(self) -> bool:
        return self.step == "summary" and self.paused


@dataclass
class Stint:
    """Who played a game's events before this number, and after any earlier stint."""

    until: int
    pupils: Pair
    freed: set[int] = field(default_factory=set)  # the seats whose names were freed at its end


@dataclass
class Share:
    """The team that a seat plays for."""

    seat: int
    team: Team
    worth: float = 1  # of each new point: more than 1 while the team has fewer players
    since: int = 0  # the seat's points when that last changed
    banked: float = 0  # and their extra

    def extra(self, points: int) -> float:
        return self.banked + (points - self.since) * (self.worth - 1)


@dataclass
class TeamPoints:
    won: int
    extra: int  # to even out the numbers


@dataclass
class TeamResult:
    """Of a lesson that has ended."""

    at: float
    points: dict[Team, TeamPoints]
    devices: dict[str, tuple[Team, int]]  # by digest: its pupil's team, and her own points


@dataclass
class Pairing:
    game: str
    pupils: Pair
    same_deal: bool = False
    credited: Pair | None = None  # where the seats were played under the wrong names
    earlier: list[Stint] = field(default_factory=list)  # where a seat changed hands in the game
    shares: list[Share] = field(default_factory=list)
    by_card: set[str] = field(default_factory=set)  # who had come with her card, at the deal


@dataclass
class Spotlight:
    """A table on the projector: as it is now, or at the turn where a capture was missed."""

    game: str
    turn: int | None = None


@dataclass
class Lesson:
    """The open lesson. All of this ends with it, so a year's lessons make a class no slower."""

    day: str
    rounds: list[list[Pairing]] = field(default_factory=list)
    waiting: set[str] = field(default_factory=set)  # for a partner, in the middle of a round
    spotlight: Spotlight | None = None
    resumed: float = 0  # when its games last went on after a pause or a warm-up
    warm_ups: dict[str, int] = field(default_factory=dict)  # how many each pupil has begun
    changed_hands: set[str] = field(default_factory=set)  # names whose device left after playing
    teams: dict[str, Team] | None = None  # by pupil, once the teacher has asked for them
    shows_teams: bool = False  # if not they are still kept up, so that they return as they were

    @property
    def pairings(self) -> list[Pairing]:
        return [pairing for each in self.rounds for pairing in each]
