"""The command that opens the studio."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from fstcompile.errors import missing_extra

group = click.Group("Work in the browser")


@group.command("studio")
@click.argument("grammar", default="", metavar="[GRAMMAR]")
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 8631, or the next that is free. 0 is any.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--voice", metavar="NAME|FOLDER", help="The voice, as for speak. Default: one for each accent's locale.")
@click.option(
    "--time-limit",
    type=click.FloatRange(1, 3600),
    default=15,
    show_default=True,
    metavar="SECONDS",
    help="Stop a grammar that compiles for longer.",
)
def studio(grammar: str, port: int | None, no_browser: bool, voice: str | None, time_limit: float) -> None:
    """Hear accents side by side, and write a grammar with live results.

    GRAMMAR is a file in this folder, or a bundled grammar to start from. The studio listens only on this machine, and
    opens and saves files only in this folder.
    """
    if not all(map(find_spec, ("nicegui", "starlette", "uvicorn"))):
        raise missing_extra("studio", "the studio")
    from fstcompile.studio.server import serve
    from fstcompile.studio.settings import Settings

    # With no screen, Python would start a text browser in this terminal.
    has_screen = sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    serve(Settings(Path.cwd(), grammar, time_limit, voice), port, browser=has_screen and not no_browser)
