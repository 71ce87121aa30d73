import click

from fstcompile.cli import options

LISTED_MISFITS = 20


@click.command("derive")
@click.argument("grammar")
@click.argument("a")
@click.argument("lexicon_a")
@click.argument("b")
@click.argument("lexicon_b")
@click.option("--misfits", metavar="FILE", help="Write the words that do not fit, with their forms and the reason.")
@options.notation
@options.table
def command(
    grammar: str,
    a: str,
    lexicon_a: str,
    b: str,
    lexicon_b: str,
    misfits: str | None,
    notation: str,
    output: str,
    as_json: bool,
) -> None:
    """Derive keyword codings from the lexicons of two accents.

    Each shared word gets the likeliest coding from which accent A gives its form in LEXICON_A, and accent B its form
    in LEXICON_B. The result is a lexicon for GRAMMAR.
    """
    from fstcompile.io.tables import write_table
    from fstcompile.words.codings import Misfit, derive_codings

    codings = derive_codings(grammar, a, lexicon_a, b, lexicon_b, notation=notation)
    write_table(output, ("word", "phones"), codings.lexicon, as_json=as_json)
    if misfits:
        write_table(misfits, Misfit._fields, codings.misfits, as_json=as_json)
    else:
        for word, first, second, reason in codings.misfits[:LISTED_MISFITS]:
            options.say(f"misfit {word}: /{first}/ and /{second}/: {reason}")
        if len(codings.misfits) > LISTED_MISFITS:
            options.say(f"--misfits FILE lists all {len(codings.misfits):,} misfits")
    options.say(codings.summary())
