"""`fstc lookup`."""

from itertools import chain

import click

from fstcompile.cli import options


@click.command("lookup")
@click.argument("heard", nargs=-1)
@click.option("--queries", metavar="FILE", help="One form a line, or a table with a column heard or observed.")
@options.lexicon
@options.grammar("Search the words as this grammar's accents say them.")
@options.accents
@options.count("How many words to give for each form.")
@click.option("--rule-weight", type=float, default=0.0, show_default=True, help="How much of a variant's cost to add.")
@options.metric
@options.notation
@options.skip_bad
@options.table
def command(
    heard: tuple[str, ...],
    queries: str | None,
    lexicon: str | None,
    grammar: str | None,
    accents: tuple[str, ...],
    n: int,
    rule_weight: float,
    metric: str,
    notation: str,
    skip_bad: bool,
    output: str,
    as_json: bool,
) -> None:
    """Find the words of a lexicon that are nearest to what was heard.

    The cost is that of the edits from the heard form to the word's nearest variant, as `distance` gives it.
    The form - reads one form from each line of standard input.
    """
    if not (heard or queries):
        raise click.UsageError("give some forms, or --queries")
    if not (lexicon or grammar):
        raise click.UsageError("give --lexicon, such as cmudict, or a --grammar that names one")
    from fstcompile.comparison.distance_files import read_queries
    from fstcompile.comparison.lookup import Index, Match
    from fstcompile.io.tables import write_table

    batches = [(options.with_standard_input(heard), None), *([read_queries(queries)] if queries else [])]
    index = Index(lexicon, grammar, accents, metric, rule_weight=rule_weight, notation=notation, skip_bad=skip_bad)
    found = [
        index.lookup_all(forms, n, notation=notation, place=place, skip_bad=skip_bad)
        for forms, place in batches
        if forms
    ]
    write_table(output, Match._fields, chain.from_iterable(chain.from_iterable(found)), as_json=as_json)
    options.list_skipped(chain(index.skipped, *(batch.skipped for batch in found)))
