import click

from fstcompile.cli import options


@click.command("apply")
@click.argument("grammar")
@click.argument("words", nargs=-1)
@options.lexicon
@options.phones
@options.accents
@options.count("How many variants to give for each pronunciation.")
@options.notation
@click.option("--output-notation", type=options.NOTATIONS, default="ipa", help="How to write the variants' phones.")
@options.skip_bad
@options.table
def command(
    grammar: str,
    words: tuple[str, ...],
    lexicon: str | None,
    phones: tuple[str, ...],
    accents: tuple[str, ...],
    n: int,
    notation: str,
    output_notation: str,
    skip_bad: bool,
    output: str,
    as_json: bool,
) -> None:
    """Give the variants of words, phrases or a whole lexicon.

    GRAMMAR is a bundled name, a YAML file or a FAR. Put a phrase in quotes. The word - reads one word or phrase
    from each line of standard input. With --lexicon and no words, the whole lexicon is done.
    """
    from fstcompile.engine.grammar import load
    from fstcompile.words.table import write_variants

    if not (words or phones or lexicon):
        raise click.UsageError("give some words, --phones, or --lexicon to do a whole lexicon")
    skipped = write_variants(
        load(grammar),
        output,
        words=options.with_standard_input(words) if words else None,
        phones=options.with_standard_input(phones),
        lexicon=lexicon,
        accents=accents,
        n=n,
        notation=notation,
        output_notation=output_notation,
        skip_bad=skip_bad,
        as_json=as_json,
    )
    options.list_skipped(skipped)
