"""`fstc distance`."""

import click

from fstcompile.cli import options


@click.command("distance")
@click.argument("forms", nargs=-1, metavar="[A B]")
@click.option("--pairs", metavar="FILE", help="A table with the columns a and b.")
@click.option("--matrix", metavar="FILE", help="Compare all with all: one form a line, or a lexicon.")
@click.option("--far", metavar="FILE", help="Write the edit transducer for --phones to an archive.")
@click.option("--phones", default="english", show_default=True, help="For --far: an inventory, or a list of phones.")
@options.metric
@options.notation
@options.skip_bad
@options.table
def command(
    forms: tuple[str, ...],
    pairs: str | None,
    matrix: str | None,
    far: str | None,
    phones: str,
    metric: str,
    notation: str,
    skip_bad: bool,
    output: str,
    as_json: bool,
) -> None:
    """Measure the phonetic distance between forms, and align them.

    The cost is that of the cheapest edits, and the distance is the cost for each phone of the longer form.
    """
    if sum(map(bool, (forms, pairs, matrix, far))) != 1 or len(forms) not in (0, 2):
        raise click.UsageError("give two forms (quote those with spaces), or one of --pairs, --matrix and --far")
    from fstcompile.comparison.distance import Comparison, compare
    from fstcompile.comparison.distance_files import compare_pairs, read_matrix
    from fstcompile.io.tables import write_table

    if far:
        from fstcompile.comparison.edit_transducer import edit_transducer

        edit_transducer(phones, metric).write(far)
    elif matrix:
        names, cells, skipped = read_matrix(matrix, metric, notation=notation, skip_bad=skip_bad)
        rows = ([name, *row.tolist()] for name, row in zip(names[1:], cells, strict=True))
        write_table(output, names, rows, as_json=as_json)
        options.list_skipped(skipped)
    elif pairs:
        found = compare_pairs(pairs, metric, notation=notation, skip_bad=skip_bad)
        write_table(output, Comparison._fields, found, as_json=as_json)
        options.list_skipped(found.skipped)
    else:
        write_table(
            output, Comparison._fields, [compare(forms[0], forms[1], metric, notation=notation)], as_json=as_json
        )
