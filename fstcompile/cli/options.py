"""The options and the output that commands share, so that each has one name and one meaning."""

import os
import shlex
from collections.abc import Callable, Iterable, Sequence
from functools import reduce, wraps
from typing import Any, NamedTuple

import click

import fstcompile
from fstcompile.errors import FstcError
from fstcompile.io.files import read_text
from fstcompile.io.ledger import declare_output
from fstcompile.io.tables import write_table

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

NOTATIONS = click.Choice(["ipa", "arpabet", "xsampa"], case_sensitive=False)


def together(*decorators: Decorator) -> Decorator:
    return lambda command: reduce(lambda done, decorator: decorator(done), reversed(decorators), command)


def named(*names: str, help: str, **settings: Any) -> Decorator:
    return click.option(*names, metavar="NAME-OR-FILE", help=help, **settings)


def written(*names: str, help: str, metavar: str = "FILE", **settings: Any) -> Decorator:
    """An option that names an output. No file that the command reads may be given to one."""

    def declared(context: click.Context, option: click.Parameter, path: str | None) -> str | None:
        declare_output(path or "-")
        return path

    return click.option(*names, metavar=metavar, help=help, callback=declared, **settings)


def output(help: str = "Write to a file, not to standard output.", **settings: Any) -> Decorator:
    return written("-o", "--output", help=help, **settings or {"default": "-"})


def count(help: str, default: int = 1) -> Decorator:
    return click.option("-n", "n", type=click.IntRange(min=1), default=default, show_default=True, help=help)


def by(help: str, **settings: Any) -> Decorator:
    return click.option("--by", metavar="COLUMN", help=help, **settings)


def _conditions(context: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> dict[str, list[str]]:
    conditions: dict[str, list[str]] = {}
    for text in texts:
        column, equals, value = text.partition("=")
        if not equals:
            raise click.BadParameter(f"write COLUMN=VALUE, such as l1=german, not {text!r}")
        conditions.setdefault(column.strip().casefold(), []).append(value.strip())
    return conditions


grammar = click.argument("grammar")


def grammar_and_syllables(command: Command) -> Command:
    """GRAMMAR and --syllables. With that option, the command is handed the loaded grammar."""

    @wraps(command)
    def run(grammar: str, syllables: bool, **settings: Any) -> None:
        command(grammar=fstcompile.load(grammar, syllables=True) if syllables else grammar, **settings)

    return grammar(click.option("--syllables", is_flag=True, help="Write the syllable boundaries too.")(run))


words = click.argument("words", nargs=-1)
observed = click.argument("observed", nargs=-1, required=True)
phones = click.option("--phones", multiple=True, metavar="FORM", help="A form, in place of a word; may be repeated.")
accents = click.option("-a", "--accent", "accents", multiple=True, help="An accent; may be repeated. Default: all.")
notation = click.option(
    "--notation",
    type=NOTATIONS,
    default="ipa",
    help="How the phones in your arguments and files are written. The default, ipa, also reads ARPAbet in capitals.",
)
skip_bad = click.option("--skip-bad", is_flag=True, help="List entries that cannot be used, and go on without them.")


saved_reading = click.option(
    "--reading", metavar="FOLDER", help="Read the lexicon's symbols as the files that `fstc symbols` saved there say."
)


def with_reading(lexicon: str | None, reading: str | None) -> "str | fstcompile.Dictionary | None":
    if reading and not lexicon:
        raise click.UsageError("--reading is for the file that --lexicon names")
    return fstcompile.Dictionary(lexicon, reading) if lexicon and reading else lexicon


def lexicon(command: Command) -> Command:
    """--lexicon and --reading. The command is handed both as `lexicon`."""

    @wraps(command)
    def run(lexicon: str | None, reading: str | None, **settings: Any) -> None:
        command(lexicon=with_reading(lexicon, reading), **settings)

    return named("--lexicon", help="A lexicon's name, or your dictionary's file or folder.")(saved_reading(run))


def guessing(command: Command) -> Command:
    """--no-guess and --g2p. The command is handed both as `guess`."""

    @wraps(command)
    def run(no_guess: bool, g2p: str | None, **settings: Any) -> None:
        if no_guess and g2p:
            raise click.UsageError("give --g2p or --no-guess, not both")
        command(guess=g2p or not no_guess, **settings)

    return together(
        click.option("--no-guess", is_flag=True, help="Do not guess the words that the lexicon lacks."),
        click.option("--g2p", metavar="MODEL", help="Guess them with a model that `fstc g2p` wrote."),
    )(run)


reading = together(notation, skip_bad)
_METRICS = "default, cognates, paper or levenshtein; a metric file; or a table with the columns a, b and cost."
metric = named("--metric", default="default", help=_METRICS)
_WHERE = "Use only these rows. Repeat it for further values or columns."
where = click.option("--where", multiple=True, metavar="COLUMN=VALUE", callback=_conditions, help=_WHERE)
_MODELS = "pocketsphinx (the default), wav2vec2, a file from train-phones, or a CTC phone model's folder or hub name."
acoustic_model = named("--model", help=f"The acoustic model: {_MODELS}")
html = written("--html", help="Also write a self-contained report.")
as_json = click.option("--json", "as_json", is_flag=True, help="Write JSON, not TSV.")


class Output(NamedTuple):
    path: str
    as_json: bool

    def table(self, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
        write_table(self.path, columns, rows, as_json=self.as_json)

    def grouped(self, by: str | None, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
        """A table whose first column is a group: it is named after the column `by`, and left out if there is none."""
        if not by:
            return self.table(columns[1:], (row[1:] for row in rows))
        # A column of the user's may have the name of one of ours, such as accent.
        self.table([f"{by.casefold()}_observed" if by.casefold() in columns[1:] else by.casefold(), *columns[1:]], rows)

    def save(self, result: Any, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
        """Save a result if there is a path, and print its table unless the result has gone to standard output."""
        if self.path:
            result.save(self.path)
        if self.path != "-":
            Output("-", self.as_json).table(columns, rows)


def with_output(option: Decorator) -> Decorator:
    """Adds `option`, which is -o, and --json, and hands both to the command as `out`."""

    def decorated(command: Command) -> Command:
        @wraps(command)
        def run(output: str, as_json: bool, **settings: Any) -> None:
            command(out=Output(output, as_json), **settings)

        return option(as_json(run))

    return decorated


table = with_output(output("Write to a file, not to standard output. A name in .xlsx makes a workbook."))


def say(*messages: object) -> None:
    """Messages for the person at the terminal, kept out of the results."""
    for message in messages:
        click.echo(message, err=True)


def list_skipped(errors: Iterable[FstcError], unsaid: int = 0) -> None:
    """What was skipped, and how many observations had nothing to measure."""
    say(*(f"skipped {error}" for error in errors))
    if unsaid:
        say(f"left out {unsaid:,} {'row' if unsaid == 1 else 'rows'} with an empty observed cell")


def with_standard_input(items: Sequence[str]) -> list[str]:
    """The items, with the lines of standard input in the place of `-`."""
    for item in items:
        if "." in item and os.path.isfile(item):  # or its name would be said as words
            raise click.UsageError(f"{item} is a file; to read its lines, write - < {shlex.quote(item)}")
    lines = (read_text("-").split("\n") if item == "-" else [item] for item in items)
    return [line for group in lines for line in group if line.strip()]


def given(settings: dict[str, Any]) -> dict[str, Any]:
    """The options that were given, so that the library's defaults hold for the others."""
    return {name: value for name, value in settings.items() if value is not None}
