import click

from fstcompile.cli import options, pruning


@click.command("confusability")
@click.argument("grammar")
@options.lexicon
@options.accents
@pruning.options
@click.option("--near", type=click.FloatRange(0, 1), help="The most that the one edit between near-homophones costs.")
@options.notation
@options.skip_bad
@options.table
def command(
    grammar: str,
    lexicon: str | None,
    accents: tuple[str, ...],
    inventory: str | None,
    n: int | None,
    min_probability: float | None,
    collisions: str | None,
    canonical: bool | None,
    near: float | None,
    notation: str,
    skip_bad: bool,
    output: str,
    as_json: bool,
) -> None:
    """List the homophones and near-homophones that accent variants add to a lexicon.

    The lexicon is expanded and pruned as by `fstc export --format kaldi`. --near 0 lists only homophones.
    """
    from fstcompile.export.confusability import NEAR, Confusion, confusions
    from fstcompile.export.expansion import expand_lexicon
    from fstcompile.export.pruning import Pruning
    from fstcompile.io.tables import write_table

    expansion = expand_lexicon(
        grammar,
        lexicon,
        accents=accents,
        inventory=inventory,
        pruning=pruning.chosen(Pruning(), n=n, min_probability=min_probability, collisions=collisions),
        canonical=canonical,
        notation=notation,
        skip_bad=skip_bad,
    )
    found = confusions(expansion, NEAR if near is None else near)
    write_table(output, Confusion._fields, found, as_json=as_json)
    options.list_skipped(expansion.skipped)
    options.say(expansion.summary())
    options.say(found.summary())
