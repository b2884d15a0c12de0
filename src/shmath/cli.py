"""The command line: arguments in, one call out. The server and the engine load only when used."""

import io
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from shmath.bots import BOTS
from shmath.core.errors import ShmathError
from shmath.core.game import MAX_HEAD_START
from shmath.core.rules import Rules
from shmath.core.text import printable
from shmath.terminal import files, reports
from shmath.terminal.own_bots import BotError

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

_BOT = f"One of {', '.join(BOTS)}; or your own, as FILE.py:FUNCTION or MODULE:FUNCTION"
RuleSet = Annotated[Rules, typer.Option(case_sensitive=False, help="The rule set.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same cards.")]
PositionWords = Annotated[
    list[str],
    typer.Argument(
        metavar="POSITION",
        help='Such as "mine=5,2,9,K theirs=10,3,3,7 drawn=5"; - reads one a line from stdin.',
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="SHMATH_DATABASE",
        help="sqlite:///FILE or postgresql://…; default: SQLite in your data folder.",
    ),
]
BackupFile = Annotated[Path, typer.Argument(metavar="FILE", help="The copy.")]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A .shmath record; - is stdin.")]


@app.callback(invoke_without_command=True)
def shmath(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Capture cards by adding, subtracting, multiplying or dividing.

    With no command, Shmath opens in your browser.
    """
    if show_version:
        print(f"shmath {version('shmath')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from shmath.server.launch import open_game

        open_game()


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="Where to listen; 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(metavar="P", min=0, max=65535, help="Default: the one used last time."),
    ] = None,
    database: DatabaseUrl = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address to put in links, behind a reverse proxy."),
    ] = None,
) -> None:
    """Serve the game to browsers, on this computer or a network."""
    from shmath.server import launch

    launch.serve(host, port, database, public_url)


@app.command()
def backup(file: BackupFile, database: DatabaseUrl = None) -> None:
    """Save a checked copy of an SQLite database, even while games are in play."""
    from shmath.server.launch import database_or_usual
    from shmath.server.storage import backups

    print(printable(backups.backup(database_or_usual(database), file.expanduser())))


@app.command()
def restore(file: BackupFile, database: DatabaseUrl = None) -> None:
    """Put a backup in place of an SQLite database, which is kept. Stop Shmath first."""
    from shmath.server.launch import database_or_usual
    from shmath.server.storage import backups

    print(printable(backups.restore(database_or_usual(database), file.expanduser())))


@app.command()
def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="An empty folder, or an old site.")],
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", help="A Shmath server to link to, for friends and classes."),
    ] = None,
) -> None:
    """Write the game as a static site, for any web host."""
    from shmath.publish.site import publish

    publish(folder, server, lambda news: print(printable(news), flush=True))


@app.command()
def play(
    opponent: Annotated[
        str | None,
        typer.Option(metavar="BOT|human", help=f"{_BOT}; or human. Default: beginner."),
    ] = None,
    rules: Annotated[
        Rules | None, typer.Option(case_sensitive=False, help="Default: standard.")
    ] = None,
    second_rules: Annotated[
        Rules | None,
        typer.Option(case_sensitive=False, help="Player 2's own, in a game of two people."),
    ] = None,
    head_start: Annotated[
        int | None,
        typer.Option(
            metavar="STARS",
            min=-MAX_HEAD_START,
            max=MAX_HEAD_START,
            help="For you, or Player 1; if negative, for the other.",
        ),
    ] = None,
    seed: Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Default: a new file in your data folder.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    hints: Annotated[
        bool, typer.Option("--hints", help="Tell the true result after a wrong equation.")
    ] = False,
) -> None:
    """Play in the terminal. The game is saved after every action."""
    from shmath.terminal.play import play

    play(
        opponent=opponent,
        rules=rules,
        second_rules=second_rules,
        head_start=head_start,
        seed=seed,
        save=save,
        resume=resume,
        hints=hints,
    )


@app.command()
def moves(position: PositionWords, as_json: Json = False) -> None:
    """List the legal actions in a position."""
    for each in reports.positions(position):
        reports.moves(each, as_json)


@app.command()
def replay(file: RecordFile, as_json: Json = False) -> None:
    """Check a game record, and print its result."""
    reports.replay(files.load(file), as_json)


@app.command()
def review(file: RecordFile, as_json: Json = False) -> None:
    """Go through a game with the coach: arithmetic, strategy and luck."""
    from shmath.terminal.review import show

    show(files.load(file), as_json)


@app.command()
def analyze(position: PositionWords, as_json: Json = False) -> None:
    """Rank the actions in a position.

    Each value is the expected result: 1 for a win, 0.5 for a tie. Near the end it is exact.
    """
    from shmath.terminal import engine_reports

    for each in reports.positions(position):
        engine_reports.analyze(each, as_json)


@app.command()
def match(
    a: Annotated[str, typer.Argument(metavar="A", help=f"{_BOT}.")],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    games: Annotated[int, typer.Option(metavar="N", help="Two on each deal.")] = 1000,
    rules: RuleSet = Rules.STANDARD,
    seed: Seed = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="Default: all cores; 1 with your own bot.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Play two bots against each other.

    Prints A's score (1 for a win, 0.5 for a tie) with a 95% interval.
    """
    from shmath.terminal import engine_reports

    engine_reports.match(a, b, games, rules, seed, jobs, as_json)


@app.command()
def tournament(
    bots: Annotated[list[str], typer.Argument(metavar="A B C…", help=f"{_BOT}.")],
    games: Annotated[int, typer.Option(metavar="N", help="For each pair; two on each deal.")] = 100,
    rules: RuleSet = Rules.STANDARD,
    seed: Seed = None,
    move_seconds: Annotated[float, typer.Option(metavar="S", help="A slower move forfeits.")] = 5,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Save every game.")] = None,
    as_json: Json = False,
) -> None:
    """Play all against all, each bot in a process of its own.

    This is no sandbox: a bot can do whatever you can. Run only code that you have read.
    """
    from shmath.terminal.tournament import tournament

    tournament(bots, games, rules, seed, move_seconds, records, as_json)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console lacks ★ and ♥
    try:
        app(prog_name="shmath")
    except BotError as error:
        reports.complain(str(error))
        sys.exit(2)
    except (ShmathError, OSError) as error:  # such as a full disk under standard output
        print(printable(str(error)), file=sys.stderr)
        sys.exit(2)
