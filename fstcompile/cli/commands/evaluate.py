"""`fstc evaluate`."""

from typing import Any

import click

from fstcompile.cli import options


@click.command("evaluate")
@options.speakers
@click.option("--by", metavar="COLUMN", help="Give the figures for each value of a column, such as speaker.")
@options.count("Measure to the nearest of this many variants.")
@options.broad
@options.html
@options.table
def command(grammar: str, by: str | None, html: str | None, output: str, as_json: bool, **settings: Any) -> None:
    """Measure how near each accent comes to real speakers.

    For the canonical form and each accent: the share of words to which it is the best approximation, its perfect
    matches and its mean distance, with 95% intervals over speakers. OBSERVED is a table with the columns word and
    observed, a TextGrid, or a folder of them.
    """
    from fstcompile.assess.evaluation import Result, evaluate

    evaluation = evaluate(grammar, **settings)
    options.list_left_out(evaluation.expected.skipped, evaluation.expected.unsaid)
    results = evaluation.table(by)
    if html:
        from fstcompile.report.evaluation import write_evaluation_report

        write_evaluation_report(evaluation, html, by=by)
    options.write_grouped(output, by, Result._fields, results, as_json=as_json)
