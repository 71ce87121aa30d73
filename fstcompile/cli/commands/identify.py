"""`fstc identify`."""

from typing import Any

import click

from fstcompile.cli import options


@click.command("identify")
@click.argument("observed", nargs=-1, required=True)
@click.option(
    "-g", "--grammar", "grammars", multiple=True, help="A candidate; may be repeated. Default: every bundled *-en."
)
@options.lexicon
@options.count("How many candidates to give for each speaker.", default=3)
@click.option("--each-accent", is_flag=True, help="Rank every accent, not each grammar with its likeliest accent.")
@click.option("--by", default="speaker", metavar="COLUMN", help="Identify each value of a column. Default: speaker.")
@options.where
@options.notation
@options.skip_bad
@options.table
def command(by: str, output: str, as_json: bool, **settings: Any) -> None:
    """Rank grammars and accents for each speaker's transcriptions.

    OBSERVED is a table with the columns word and observed, a TextGrid, or a folder of them. With one grammar, its
    accents are ranked.
    """
    from fstcompile.assess.identification import Candidate, identify

    ranking = identify(by=by, **settings)
    options.list_left_out(ranking.skipped, ranking.unsaid)
    options.write_grouped(output, by, Candidate._fields, ranking, as_json=as_json)
