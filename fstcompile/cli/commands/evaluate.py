"""`fstc evaluate`."""

from typing import Any

import click

from fstcompile.cli import options


@click.command("evaluate")
@options.speakers
@click.option("--by", metavar="COLUMN", help="Give the figures for each value of a column, such as speaker.")
@options.count("Measure to the nearest of this many variants.")
@click.option("--broad", is_flag=True, help="Ignore narrow detail, such as length and aspiration.")
@options.html
@options.table
def command(grammar: str, by: str | None, html: str | None, output: str, as_json: bool, **settings: Any) -> None:
    """Measure how near each accent comes to real speakers.

    For the canonical form and each accent: the share of words to which it is the best approximation, its perfect
    matches and its mean distance, with 95% intervals over speakers. OBSERVED is a table with the columns word and
    observed, a TextGrid, or a folder of them.
    """
    from fstcompile.assess.evaluation import Result, evaluate
    from fstcompile.io.tables import write_table

    evaluation = evaluate(grammar, **settings)
    options.list_left_out(evaluation.expected.skipped, evaluation.expected.unsaid)
    results = evaluation.table(by)
    if html:
        from fstcompile.report.evaluation import write_evaluation_report

        write_evaluation_report(evaluation, html, by=by)
    if by:
        # A column of the user's may be called accent, as ours is.
        group = f"{by.casefold()}_observed" if by.casefold() in Result._fields[1:] else by.casefold()
        write_table(output, [group, *Result._fields[1:]], results, as_json=as_json)
    else:
        write_table(output, Result._fields[1:], (result[1:] for result in results), as_json=as_json)
