"""The options that commands share, so that each has one name and one meaning."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import click

from fstcompile.errors import FstcError
from fstcompile.io.files import read_text

F = TypeVar("F", bound=Callable[..., Any])

NOTATIONS = click.Choice(["ipa", "arpabet", "xsampa"], case_sensitive=False)

phones = click.option("--phones", multiple=True, metavar="FORM", help="A form, in place of a word; may be repeated.")
accents = click.option("-a", "--accent", "accents", multiple=True, help="An accent; may be repeated. Default: all.")
lexicon = click.option(
    "--lexicon", metavar="NAME-OR-FILE", help="A lexicon's name, or a plain, CMUdict, Kaldi or MFA file."
)
notation = click.option(
    "--notation",
    type=NOTATIONS,
    default="ipa",
    help="How the phones in your arguments and files are written. The default, ipa, also reads ARPAbet in capitals.",
)
metric = click.option(
    "--metric",
    default="default",
    metavar="NAME-OR-FILE",
    help="default, paper or levenshtein; a metric file; or a table with the columns a, b and cost.",
)
skip_bad = click.option("--skip-bad", is_flag=True, help="List entries that cannot be used, and go on without them.")
output = click.option("-o", "--output", default="-", metavar="FILE", help="Write to a file, not to standard output.")
as_json = click.option("--json", "as_json", is_flag=True, help="Write JSON, not TSV.")


def count(help: str, default: int = 1) -> Callable[[F], F]:
    return click.option("-n", "n", type=click.IntRange(min=1), default=default, show_default=True, help=help)


def grammar(help: str) -> Callable[[F], F]:
    """For a command that can do without a grammar."""
    return click.option("-g", "--grammar", metavar="NAME-OR-FILE", help=help)


def table(function: F) -> F:
    """`-o` and `--json`, for a command that writes a table."""
    return output(as_json(function))


def _conditions(context: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> dict[str, list[str]]:
    conditions: dict[str, list[str]] = {}
    for text in texts:
        column, equals, value = text.partition("=")
        if not equals:
            raise click.BadParameter(f"write COLUMN=VALUE, such as l1=german, not {text!r}")
        conditions.setdefault(column.strip().casefold(), []).append(value.strip())
    return conditions


where = click.option(
    "--where",
    multiple=True,
    metavar="COLUMN=VALUE",
    callback=_conditions,
    help="Use only these rows. Repeat it for further values or columns.",
)
broad = click.option("--broad", is_flag=True, help="Ignore narrow detail, such as length and aspiration.")
html = click.option("--html", metavar="FILE", help="Also write a self-contained report.")


def speakers(function: F) -> F:
    """GRAMMAR, OBSERVED and their options, for a command that holds a grammar against speakers."""
    observed = click.argument("observed", nargs=-1, required=True)
    for decorator in (skip_bad, notation, metric, accents, where, lexicon, observed, click.argument("grammar")):
        function = decorator(function)
    return function


def filling(function: F) -> F:
    """`--fill` and `--mapping`, for a command that can take missing words from a second lexicon."""
    mapping = click.option("--mapping", metavar="GRAMMAR", help="Rewrites its phones as those that the grammar reads.")
    return click.option("--fill", metavar="NAME-OR-FILE", help="A second lexicon, for missing words.")(
        mapping(function)
    )


def say(message: str) -> None:
    """A message for the person at the terminal, kept out of the results."""
    click.echo(message, err=True)


def list_skipped(errors: Iterable[FstcError]) -> None:
    for error in errors:
        say(f"skipped {error}")


def list_left_out(errors: Iterable[FstcError], unsaid: int) -> None:
    """The observations that were skipped, and how many had nothing to measure."""
    list_skipped(errors)
    if unsaid:
        say(f"left out {unsaid:,} {'row' if unsaid == 1 else 'rows'} with an empty observed cell")


def with_standard_input(items: Iterable[str]) -> list[str]:
    """The items, with the lines of standard input in the place of `-`."""
    lines = (read_text("-").split("\n") if item == "-" else [item] for item in items)
    return [line for group in lines for line in group if line.strip()]


def recordings(function: F) -> F:
    """RECORDINGS and `--speakers`, for a command that listens."""
    about = "A table with a row for each speaker, whose columns (such as l1) are added to their recordings'."
    return click.argument("recordings")(click.option("--speakers", metavar="FILE", help=about)(function))


def write_grouped(
    output: str, by: str | None, columns: Sequence[str], rows: Iterable[Sequence[Any]], *, as_json: bool
) -> None:
    """A table whose first column is a group: it is named after the column `by`, and left out if there is none."""
    from fstcompile.io.tables import write_table

    if by:
        # A column of the user's may have the name of one of ours, such as accent.
        group = f"{by.casefold()}_observed" if by.casefold() in columns[1:] else by.casefold()
        write_table(output, [group, *columns[1:]], rows, as_json=as_json)
    else:
        write_table(output, columns[1:], (row[1:] for row in rows), as_json=as_json)
