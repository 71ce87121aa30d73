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
@options.table
def command(
    forms: tuple[str, ...],
    pairs: str | None,
    matrix: str | None,
    far: str | None,
    phones: str,
    metric: str,
    notation: str,
    output: str,
    as_json: bool,
) -> None:
    """Measure the phonetic distance between forms, and align them.

    The cost is that of the cheapest edits, and the distance is the cost for each phone of the longer form.
    """
    if sum(map(bool, (forms, pairs, matrix, far))) != 1 or len(forms) not in (0, 2):
        raise click.UsageError("give two forms (quote those with spaces), or one of --pairs, --matrix and --far")
    from fstcompile.assess import distance
    from fstcompile.io.tables import read_table, write_table

    if far:
        from fstcompile.assess.transducer import edit_transducer

        edit_transducer(phones, metric).write(far)
    elif matrix:
        names, cells = distance.read_matrix(matrix, metric, notation=notation)
        rows = ([name, *row.tolist()] for name, row in zip(names[1:], cells, strict=True))
        write_table(output, names, rows, as_json=as_json)
    else:
        table = read_table(pairs, ("a", "b")) if pairs else None
        a, b = (forms[:1], forms[1:]) if table is None else (table["a"], table["b"])
        found = distance.compare_all(a, b, metric, notation=notation, place=None if table is None else table.place)
        write_table(output, distance.Comparison._fields, found, as_json=as_json)
