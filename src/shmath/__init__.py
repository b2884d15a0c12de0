"""Shmath: capture your opponent's cards by adding, subtracting, multiplying or dividing."""

from shmath.bots import BOTS, Bot
from shmath.bots.match import MatchResult, match
from shmath.core.captures import Capture
from shmath.core.cards import Card
from shmath.core.errors import IllegalError, ShmathError, UnreadableError
from shmath.core.game import Game
from shmath.core.position import Action, Call, Phase, Position, read_action
from shmath.core.rules import Rules
from shmath.engine import analyze
from shmath.formats.positions import read_position, write_position
from shmath.formats.records import read_record, write_record

__all__ = [
    "BOTS",
    "Action",
    "Bot",
    "Call",
    "Capture",
    "Card",
    "Game",
    "IllegalError",
    "MatchResult",
    "Phase",
    "Position",
    "Rules",
    "ShmathError",
    "UnreadableError",
    "analyze",
    "match",
    "read_action",
    "read_position",
    "read_record",
    "write_position",
    "write_record",
]
