import click

from fstcompile.cli import options


@click.command("lexicon")
@click.argument("grammar")
@click.argument("words", nargs=-1)
@options.accents
@options.lexicon
@options.filling
@options.count("How many variants to take from each accent.")
@click.option("--coded", is_flag=True, help="Write the forms that the rules start from, such as keysymbols.")
@click.option("--plain", is_flag=True, help="Write just words and phones, with no header.")
@options.notation
@options.skip_bad
@options.table
def command(
    grammar: str,
    words: tuple[str, ...],
    accents: tuple[str, ...],
    lexicon: str | None,
    fill: str | None,
    mapping: str | None,
    n: int,
    coded: bool,
    plain: bool,
    notation: str,
    skip_bad: bool,
    output: str,
    as_json: bool,
) -> None:
    """Write the lexicon of one accent, or of several with duplicates joined.

    With no words, the whole lexicon is written. The word - reads one word from each line of standard input.
    Words that no lexicon has are listed and counted.
    """
    from fstcompile.engine.grammar import load
    from fstcompile.words.lexicons import accent_lexicon

    loaded = load(grammar)
    merged = accent_lexicon(
        loaded,
        accents,
        words=options.with_standard_input(words) if words else None,
        lexicon=loaded.lexicon(lexicon, notation=notation, skip_bad=skip_bad),
        fill=fill,
        mapping=mapping,
        n=n,
        coded=coded,
        skip_bad=skip_bad,
    )
    merged.save(output, plain=plain or coded, as_json=as_json)
    options.list_skipped(merged.skipped)
    for word in merged.missing:
        options.say(f"missing {word}")
    options.say(merged.summary())
