"""`fstc score`."""

import click

from fstcompile.cli import options


@click.command("score")
@click.argument("observed", nargs=-1, required=True)
@click.option(
    "--reference", required=True, metavar="OBSERVED-OR-LEXICON", help="Reference speakers, or a lexicon's name or file."
)
@click.option("--by", default="speaker", show_default=True, metavar="COLUMN", help="The column to group by.")
@options.where
@options.metric
@options.notation
@options.skip_bad
@options.table
def command(
    observed: tuple[str, ...],
    reference: str,
    by: str,
    where: dict[str, list[str]],
    metric: str,
    notation: str,
    skip_bad: bool,
    output: str,
    as_json: bool,
) -> None:
    """Measure how far each speaker is from a lexicon or from reference speakers.

    OBSERVED is a table with the columns word and observed, a TextGrid, or a folder of them.
    """
    from fstcompile.assess.score import score

    scores = score(observed, reference, metric, by=by, where=where, notation=notation, skip_bad=skip_bad)
    options.write_grouped(output, by, ("speaker", "distance"), (row[:2] for row in scores), as_json=as_json)
    options.list_left_out(scores.skipped, scores.unsaid)
