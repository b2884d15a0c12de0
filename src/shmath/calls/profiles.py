"""Reading saved profiles. Nothing is kept."""

import json

from shmath.calls.declaring import Calls
from shmath.calls.sites import Site
from shmath.learning.profile_files import MAX_FILE, read_profiles

calls = Calls()


@calls("POST", "profiles/read", rate="profiles", media="application/json", most_bytes=MAX_FILE)
async def read_saved(site: Site, file: bytes) -> bytes:
    """A profile file of any format, checked and written in the newest."""
    for _ in range(len(file) // 10**6):  # each megabyte counts as one more file
        site.spend("profiles")
    return await site.work(lambda: json.dumps(read_profiles(file), separators=(",", ":")).encode())
