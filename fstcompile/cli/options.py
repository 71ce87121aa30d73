"""The options that commands share, so that each has one name and one meaning."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from fstcompile.errors import FstcError

F = TypeVar("F", bound=Callable[..., Any])

accents = click.option("-a", "--accent", "accents", multiple=True, help="An accent; may be repeated. Default: all.")
lexicon = click.option(
    "--lexicon", metavar="NAME-OR-FILE", help="A lexicon's name, or a plain, CMUdict, Kaldi or MFA file."
)
notation = click.option(
    "--notation",
    type=click.Choice(["ipa", "arpabet", "xsampa"], case_sensitive=False),
    default="ipa",
    help="How the input's phones are written. The default, ipa, also reads ARPAbet in capitals.",
)
skip_bad = click.option("--skip-bad", is_flag=True, help="List entries that cannot be used, and go on without them.")
output = click.option("-o", "--output", default="-", metavar="FILE", help="Write to a file, not to standard output.")
as_json = click.option("--json", "as_json", is_flag=True, help="Write JSON, not TSV.")


def count(help: str, default: int = 1) -> Callable[[F], F]:
    return click.option("-n", "n", type=click.IntRange(min=1), default=default, show_default=True, help=help)


def table(function: F) -> F:
    """`-o` and `--json`, for a command that writes a table."""
    return output(as_json(function))


def say(message: str) -> None:
    """A message for the person at the terminal, kept out of the results."""
    click.echo(message, err=True)


def list_skipped(errors: Iterable[FstcError]) -> None:
    for error in errors:
        say(f"skipped {error}")
