"""`fstc diagnose`."""

from typing import Any

import click

from fstcompile.cli import options


@click.command("diagnose")
@options.speakers
@click.option(
    "--native", metavar="NAME-OR-FILE", help="The variation that is no error, or none. Default: the language's."
)
@click.option("--summary", is_flag=True, help="Give a row for each speaker: the nearest level and the problem phones.")
@options.html
@options.table
def command(grammar: str, summary: bool, html: str | None, output: str, as_json: bool, **settings: Any) -> None:
    """Tell a learner's accent errors from lexical errors.

    Each word is correct, accent (the grammar's rules explain it), lexical (it is misread, or has an edit that no rule
    explains) or both. OBSERVED is a table with the columns word and observed, a TextGrid, or a folder of them.
    """
    from fstcompile.assess.diagnosis import Summary, Verdict, diagnose
    from fstcompile.io.tables import write_table

    diagnosis = diagnose(grammar, **settings)
    options.list_left_out(diagnosis.expected.skipped, diagnosis.expected.unsaid)
    if html:
        from fstcompile.report.diagnosis import write_diagnosis_report

        write_diagnosis_report(diagnosis, html)
    if summary:
        write_table(output, Summary._fields, diagnosis.summary(), as_json=as_json)
    else:
        write_table(output, Verdict._fields, diagnosis.table(), as_json=as_json)
