"""Play the strongest computer on a running server: python scripts/play_served.py URL."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.servers import Api


def play(api: Api) -> None:
    assert "main.js" in api.get(api.url).text
    assert api.get(f"{api.url}/vendor/preact.js").is_success
    strongest = api.ok("GET", "/site")["bots"][-1]
    assert api.finish(*api.new_game(strongest))["result"]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with Api(sys.argv[1]) as server:
        play(server)
    print(f"Played a game at {server.url}.")
