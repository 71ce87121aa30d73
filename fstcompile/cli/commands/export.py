import click

from fstcompile.cli import options, pruning

FORMATS = ("far", "far-bytes", "openfst", "kaldi", "k2", "mfa", "sphinx", "htk", "festival", "pls")


@click.command("export")
@click.argument("grammar")
@click.option("-f", "--format", required=True, type=click.Choice(FORMATS, case_sensitive=False), help="What to write.")
@click.option("-o", "--output", default="-", metavar="PATH", help="A file or, for kaldi, k2 and openfst, a folder.")
@options.lexicon
@options.accents
@pruning.options
@click.option("--near", type=click.FloatRange(0, 1), help="A variant also collides within one edit of this cost.")
@click.option("--silence-probability", default=0.5, show_default=True, help="Between words, in Kaldi's L.fst.")
@click.option("--language", default="en-US", show_default=True, help="The language tag of a PLS file.")
@options.notation
@options.skip_bad
def command(
    grammar: str,
    format: str,
    output: str,
    lexicon: str | None,
    accents: tuple[str, ...],
    inventory: str | None,
    n: int | None,
    min_probability: float | None,
    collisions: str | None,
    canonical: bool | None,
    near: float | None,
    silence_probability: float,
    language: str,
    notation: str,
    skip_bad: bool,
) -> None:
    """Write a dictionary with accent variants, or the transducers, for another tool.

    The accents are merged and their variants pruned. Your own MFA or Kaldi dictionary, given with --lexicon, comes
    back in its own phone set. far, far-bytes and openfst hold one transducer for each accent, and no lexicon.
    """
    from fstcompile.export.formats import TRANSDUCER_FORMATS, default_pruning, export_grammar

    if lexicon and format in TRANSDUCER_FORMATS:
        options.say(f"{format} holds transducers, which read any form, so the lexicon is not used")
    limits = pruning.chosen(
        default_pruning(format), n=n, min_probability=min_probability, collisions=collisions, near=near
    )
    done = export_grammar(
        grammar,
        format,
        output,
        lexicon=lexicon,
        accents=accents,
        inventory=inventory,
        pruning=limits,
        canonical=canonical,
        silence_probability=silence_probability,
        language=language,
        notation=notation,
        skip_bad=skip_bad,
    )
    options.list_skipped(done.skipped)
    pruning.say_mapped(done.mapped)
    options.say(done.summary)
