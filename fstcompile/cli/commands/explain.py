import click

from fstcompile.cli import options


@click.command("explain")
@click.argument("grammar")
@click.argument("words", nargs=-1)
@options.lexicon
@options.phones
@options.accents
@options.count("How many variants to explain for each pronunciation.")
@click.option("--rule", "--why", "rules", multiple=True, metavar="NAME", help="Say why this rule did or did not fire.")
@options.notation
@options.table
def command(
    grammar: str,
    words: tuple[str, ...],
    lexicon: str | None,
    phones: tuple[str, ...],
    accents: tuple[str, ...],
    n: int,
    rules: tuple[str, ...],
    notation: str,
    output: str,
    as_json: bool,
) -> None:
    """Show which rule changed what, and at what cost.

    The word - reads one word or phrase from each line of standard input.
    """
    from fstcompile.inspection.derivation import COLUMNS, derivation_rows, explain
    from fstcompile.inspection.reasons import why_not
    from fstcompile.io.tables import write_table

    if not (words or phones):
        raise click.UsageError("give a word, or --phones")
    wanted = options.with_standard_input(words)
    derivations = explain(grammar, wanted, accents, n, phones=phones, lexicon=lexicon, notation=notation)
    if rules:
        reasons = [(d.word, d.accent, d.phones, rule, why_not(d, rule)) for d in derivations for rule in rules]
        write_table(output, ("word", "accent", "phones", "rule", "reason"), reasons, as_json=as_json)
    else:
        write_table(output, COLUMNS, derivation_rows(derivations), as_json=as_json)
