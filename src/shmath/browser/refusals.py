"""What only the static site refuses. The worker's JavaScript gives the device's own causes."""

from shmath.core.errors import Cause

NEEDS_SERVER = Cause("needs-server", "Playing across devices needs a Shmath server")
STORAGE_FULL = Cause("storage-full", "This device has no room to keep the game")
STORAGE_LOST = Cause("storage-lost", "This browser's storage cannot be reached")
NO_ENGINE = Cause("no-engine", "The engine did not load")
NEWER_GAME = Cause(
    "newer-game", "A newer Shmath stored this game. Close its tabs, and open it again"
)
NEWER_CLASS = Cause(
    "newer-class", "A newer Shmath stored this class. Close its tabs, and open it again"
)
