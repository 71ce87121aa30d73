"""The `fstc` command. Each module here but `options` is one group of subcommands, which only parse, call and print.

They import the library on first use, so that `--help` loads neither pynini nor Numba.
"""

import atexit
import gc
import io
import os
import signal
import sys
from typing import Any

import click

import fstcompile
from fstcompile.cli import comparing, exporting, g2p, grammars, listening, speakers, speaking, studio, words
from fstcompile.errors import FstcError
from fstcompile.io.ledger import watching

GROUPS = (
    words.group,
    speaking.group,
    g2p.group,
    grammars.group,
    studio.group,
    comparing.group,
    speakers.group,
    exporting.group,
    listening.group,
)
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


class _Commands(click.CommandCollection):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for group in GROUPS:
            with formatter.section(str(group.name)):
                formatter.write_dl([(name.ljust(13), c.get_short_help_str(90)) for name, c in group.commands.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with watching():
                return super().invoke(ctx)
        except FstcError as error:
            raise click.ClickException(str(error)) from None


@click.group(
    "fstc",
    cls=_Commands,
    sources=GROUPS,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(fstcompile.__version__, prog_name="fstc")
def fstc() -> None:
    """Compile accents, written as YAML rewrite rules, into weighted transducers, and put them to work."""


def main() -> None:
    status: list[int] = []
    # Taking every module apart would be a tenth of a short run. Registered first, this runs after any other handler.
    atexit.register(lambda: status and os._exit(status[0]))
    try:
        _run()
    except SystemExit as end:
        status += [end.code] if isinstance(end.code, int) else []
        raise


def _run() -> None:
    # A command makes many objects and few cycles, so the collector's usual rounds take a fifth of a short run.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Only the grader multiplies large matrices. To other commands, BLAS's threads are a cost at start-up.
    if sys.argv[1:2] != ["grade"]:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Phones are UTF-8 whatever the locale says.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Leave by an exception, so that unfinished output is cleared away.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        fstc([os.fsencode(argument).decode(errors="replace") for argument in sys.argv[1:]], prog_name="fstc")
    except OSError as error:
        sys.exit(f"Error: {error}")
    finally:
        try:
            sys.stdout.flush()
        except OSError:  # it has been reported, and Python would do so again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
