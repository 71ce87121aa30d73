"""The commands that say words and text in an accent."""

from typing import Any

import click

import fstcompile
from fstcompile.cli import options
from fstcompile.cli.options import Output, list_skipped, say, with_standard_input
from fstcompile.io.pipes import is_live

group = click.Group("Say words in an accent")

LISTED_MISFITS = 20
filling = options.together(
    options.named("--fill", help="A second lexicon, for missing words."),
    click.option("--mapping", metavar="GRAMMAR", help="Rewrites its phones as those that the grammar reads."),
)


@group.command("apply")
@options.together(options.grammar_and_syllables, options.words, options.lexicon, options.phones, options.accents)
@options.count("How many variants to give for each pronunciation.")
@click.option("--output-notation", type=options.NOTATIONS, default="ipa", help="How to write the variants' phones.")
@options.together(options.guessing, options.reading, options.table)
def apply(words: tuple[str, ...], phones: tuple[str, ...], out: Output, **settings: Any) -> None:
    """Give the variants of words, texts or a whole lexicon.

    GRAMMAR is a bundled name, a YAML file, or a FAR from `compile` or `g2p`. Put a text in quotes. The word - reads
    one word or text from each line of standard input, and in a pipe answers each as it comes. With --lexicon and no
    words, the whole lexicon is done.
    """
    if not (words or phones or settings["lexicon"]):
        raise click.UsageError("give some words, --phones, or --lexicon to do a whole lexicon")
    if (*words, *phones) == ("-",) and out == Output("-", as_json=False) and is_live():
        from fstcompile.words.table import answer_lines

        for error in answer_lines(as_phones=bool(phones), **settings):
            list_skipped([error])
        return
    settings |= {"words": with_standard_input(words) if words else None, "phones": with_standard_input(phones)}
    list_skipped(fstcompile.write_variants(**out._asdict(), **settings))


@group.command("lexicon")
@options.together(options.grammar_and_syllables, options.words, options.accents, options.lexicon, filling)
@options.count("How many variants to take from each accent.")
@click.option("--coded", is_flag=True, help="Write the forms that the rules start from, such as keysymbols.")
@click.option("--plain", is_flag=True, help="Write just words and phones, with no header.")
@options.together(options.guessing, options.reading, options.table)
def lexicon(words: tuple[str, ...], plain: bool, out: Output, **settings: Any) -> None:
    """Write the lexicon of one accent, or of several with duplicates joined.

    With no words, the whole lexicon is written. The word - reads one word from each line of standard input.
    Words that no lexicon has are guessed, or else listed as missing.
    """
    merged = fstcompile.accent_lexicon(words=with_standard_input(words) if words else None, **settings)
    merged.save(out.path, plain=plain or settings["coded"], as_json=out.as_json)
    list_skipped(merged.skipped)
    say(*(f"missing {word}" for word in merged.missing), merged.summary())


@group.command("transcribe")
@options.together(options.grammar_and_syllables, click.argument("corpus"))
@click.option("--speakers", metavar="FILE", help="A table with the columns speaker and accent.")
@click.option("-a", "--accent", help="The accent of utterances that have no other.")
@click.option("--words", is_flag=True, help="Write a row for each word, with its place and where its form is from.")
@options.together(options.lexicon, filling, options.guessing, options.reading, options.table)
def transcribe(out: Output, **settings: Any) -> None:
    """Transcribe a text corpus, each utterance in its speaker's accent.

    CORPUS is a table with the column text, and speaker or accent. Its columns are kept, and accent and phones added.
    """
    done = fstcompile.transcribe(**settings)
    out.table(done.columns, done.rows)
    list_skipped(done.skipped)
    say(done.summary())


@group.command("derive")
@options.together(options.grammar, *map(click.argument, ("a", "lexicon_a", "b", "lexicon_b")))
@options.written("--misfits", help="Write the words that do not fit, with their forms and the reason.")
@options.together(options.notation, options.table)
def derive(misfits: str | None, out: Output, **settings: Any) -> None:
    """Derive keyword codings from the lexicons of two accents.

    Each shared word gets the likeliest coding from which accent A gives its form in LEXICON_A, and accent B its form
    in LEXICON_B. The result is a lexicon for GRAMMAR.
    """
    from fstcompile.words.codings import Misfit

    codings = fstcompile.derive_codings(**settings)
    out.table(("word", "phones"), codings.lexicon)
    if misfits:
        Output(misfits, out.as_json).table(Misfit._fields, codings.misfits)
    else:
        say(*(f"misfit {word}: /{a}/ and /{b}/: {reason}" for word, a, b, reason in codings.misfits[:LISTED_MISFITS]))
        if len(codings.misfits) > LISTED_MISFITS:
            say(f"--misfits FILE lists all {len(codings.misfits):,} misfits")
    say(codings.summary())
