"""The commands that compare forms."""

from itertools import chain
from typing import Any

import click

import fstcompile
from fstcompile.cli import options
from fstcompile.cli.options import Output, list_skipped, with_standard_input

group = click.Group("Compare forms")


@group.command("distance")
@click.argument("forms", nargs=-1, metavar="[A B]")
@click.option("--pairs", metavar="FILE", help="A table with the columns a and b.")
@click.option("--matrix", metavar="FILE", help="Compare all with all: one form a line, or a lexicon.")
@options.written("--far", help="Write the edit transducer for --phones to an archive.")
@click.option("--phones", default="english", show_default=True, help="For --far: an inventory, or a list of phones.")
@options.together(options.metric, options.reading, options.table)
def distance(
    forms: tuple[str, ...], pairs: str, matrix: str, far: str, phones: str, out: Output, **settings: Any
) -> None:
    """Measure the phonetic distance between forms, and align them.

    The cost is that of the cheapest edits, and the distance is the cost for each phone of the longer form.
    """
    if sum(map(bool, (forms, pairs, matrix, far))) != 1 or len(forms) not in (0, 2):
        raise click.UsageError("give two forms (quote those with spaces), or one of --pairs, --matrix and --far")
    from fstcompile.comparison.distance import Comparison

    if far:
        fstcompile.edit_transducer(phones, settings["metric"]).write(far)
    elif matrix:
        names, cells, skipped = fstcompile.read_matrix(matrix, **settings)
        out.table(names, ([name, *row.tolist()] for name, row in zip(names[1:], cells, strict=True)))
        list_skipped(skipped)
    elif pairs:
        found = fstcompile.compare_pairs(pairs, **settings)
        out.table(Comparison._fields, found)
        list_skipped(found.skipped)
    else:
        del settings["skip_bad"]
        out.table(Comparison._fields, [fstcompile.compare(forms[0], forms[1], **settings)])


@group.command("fit-metric")
@click.argument("pairs")
@click.option("--aligned", is_flag=True, help="The rows are alignments, with a token for each column and - for a gap.")
@options.named("--metric", default="default", help="The metric to start from, and to keep to where pairs are few.")
@click.option("--prior", type=float, default=1.0, show_default=True, help="How firmly to keep to that metric.")
@options.together(options.reading, options.with_output(options.output("The metric file to write.", required=True)))
def fit_metric(out: Output, **settings: Any) -> None:
    """Learn a metric from pairs of forms that belong together.

    PAIRS is a table with the columns a and b, or canonical and observed. Plain pairs give costs for the phones that
    they have. With --aligned, the weights of features and gaps are fitted. The table lists what changed.
    """
    from fstcompile.metrics.fitting import Change

    fitted = fstcompile.fit_metric(**settings)
    out.save(fitted, Change._fields, fitted.changes())
    list_skipped(fitted.skipped)


@group.command("lookup")
@click.argument("heard", nargs=-1)
@click.option("--queries", metavar="FILE", help="One form a line, or a table with a column heard or observed.")
@options.lexicon
@options.named("-g", "--grammar", help="Search the words as this grammar's accents say them.")
@options.together(options.accents, options.count("How many words to give for each form."))
@click.option("--rule-weight", type=float, default=0.0, show_default=True, help="How much of a variant's cost to add.")
@options.together(options.metric, options.reading, options.table)
def lookup(heard: tuple[str, ...], queries: str | None, n: int, out: Output, **settings: Any) -> None:
    """Find the words of a lexicon that are nearest to what was heard.

    The cost is that of the edits from the heard form to the word's nearest variant, as `distance` gives it.
    The form - reads one form from each line of standard input.
    """
    if not (heard or queries):
        raise click.UsageError("give some forms, or --queries")
    if not (settings["lexicon"] or settings["grammar"]):
        raise click.UsageError("give --lexicon, such as cmudict, or a --grammar that names one")
    from fstcompile.comparison.lookup import Match

    batches = [(with_standard_input(heard), None), *([fstcompile.read_queries(queries)] if queries else [])]
    index, reading = fstcompile.Index(**settings), {name: settings[name] for name in ("notation", "skip_bad")}
    found = [index.lookup_all(forms, n, place=place, **reading) for forms, place in batches if forms]
    out.table(Match._fields, chain.from_iterable(chain.from_iterable(found)))
    list_skipped(chain(index.skipped, *(batch.skipped for batch in found)))
