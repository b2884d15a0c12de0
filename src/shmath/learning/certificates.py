"""The certificates in her diary. One names all that she finished at one time."""

from collections.abc import Iterable, Sequence

from shmath.core.equations import Operator
from shmath.formats.views import TypedDict
from shmath.learning.activities import Activity
from shmath.learning.facts import Group


class CertificateView(TypedDict):
    id: str  # of its row, and the same on every device
    ago: int
    finished: list[Group]
    untimed: bool  # so it says "known", and not "quick"


def certificate(ago: int, finished: list[Group], *, untimed: bool) -> CertificateView:
    names = (it if it.isdigit() else Operator(it).name.lower() for it in finished)
    return {
        "id": "-".join(["finished", *names]),
        "ago": ago,
        "finished": finished,
        "untimed": untimed,
    }


def certified(certificates: Iterable[CertificateView]) -> set[Group]:
    return {group for each in certificates for group in each["finished"]}


def certificates_after(
    before: Sequence[CertificateView], activities: Iterable[Activity]
) -> list[CertificateView]:
    """The oldest first. Of two devices that were out of touch, the first to celebrate counts."""
    given = [
        certificate(it.ago, it.finished, untimed=it.untimed) for it in activities if it.finished
    ]
    kept: list[CertificateView] = []
    for each in sorted([*before, *given], key=lambda it: -it["ago"]):
        if not certified(kept).issuperset(each["finished"]):
            kept.append(each)
    return kept
