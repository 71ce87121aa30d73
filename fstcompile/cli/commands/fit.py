"""`fstc fit`."""

from typing import Any

import click

from fstcompile.cli import options


@click.command("fit")
@options.speakers
@click.option("--by", metavar="COLUMN", help="Make an accent for each value of a column, such as speaker.")
@click.option("--levels", is_flag=True, help="Fit the grammar's own accents, each to the speakers nearest to it.")
@click.option("--name", default="fitted", show_default=True, help="What to call a single new accent.")
@click.option("--parent", metavar="ACCENT", help="The accent to inherit from. Default: the nearest.")
@click.option("--rule", "rules", multiple=True, help="Fit only this rule; may be repeated.")
@click.option("--own-rules", is_flag=True, help="Fit only the rules that the parent has on, in its versions.")
@click.option(
    "--smoothing", type=float, metavar="PLACES", help="How much the parent's probability weighs. Default: 0.5."
)
@options.broad
@click.option("-o", "--output", default="-", metavar="FILE", help="Write the grammar here, and print the estimates.")
@options.as_json
def command(grammar: str, smoothing: float | None, output: str, as_json: bool, **settings: Any) -> None:
    """Estimate the probabilities of a grammar's rules from speakers.

    Writes a small grammar that extends GRAMMAR, with one new accent unless --by or --levels is given. OBSERVED is a
    table with the columns word and observed, a TextGrid, or a folder of them.
    """
    if as_json and output == "-":
        raise click.UsageError("--json is for the estimates, which are printed when -o names the grammar's file")
    from fstcompile.assess.fitted import Estimate
    from fstcompile.assess.fitting import SMOOTHING, fit
    from fstcompile.io.tables import write_table

    fitted = fit(grammar, smoothing=SMOOTHING if smoothing is None else smoothing, **settings)
    options.list_left_out(fitted.skipped, fitted.unsaid)
    fitted.save(output)
    if output != "-":
        write_table("-", Estimate._fields, fitted.table(), as_json=as_json)
