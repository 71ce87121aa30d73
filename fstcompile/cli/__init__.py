"""The `fstc` command. Each module in `commands/` is one subcommand, which only parses, calls and prints.

A command module imports the library inside its function, so that `--help` loads neither pynini nor Numba.
"""

import io
import os
import pkgutil
import signal
import sys
from importlib import import_module
from typing import Any

import click

import fstcompile
from fstcompile.cli import commands
from fstcompile.errors import FstcError


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return import_module(f"{commands.__name__}.{cmd_name}").command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FstcError as error:
            raise click.ClickException(str(error)) from None


@click.group("fstc", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(fstcompile.__version__, prog_name="fstc")
def fstc() -> None:
    """Compile accents, written as YAML rewrite rules, into weighted transducers, and put them to work."""


def main() -> None:
    # Phones are UTF-8 whatever the locale says.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Leave by an exception, so that unfinished output is cleared away.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    fstc([os.fsencode(argument).decode(errors="replace") for argument in sys.argv[1:]], prog_name="fstc")
