"""The command that makes sound."""

import sys
from typing import Any

import click

import fstcompile
from fstcompile.cli import options
from fstcompile.cli.options import list_skipped, say
from fstcompile.io.files import read_text

group = click.Group("Hear an accent")


def _print_mapping(context: click.Context, option: click.Parameter, wanted: bool) -> None:
    if wanted:
        from fstcompile.voice.spelling import MAPPING

        click.echo(read_text(MAPPING), nl=False)
        context.exit()


@group.command("speak")
@options.together(options.grammar, click.argument("text", nargs=-1))
@click.option("-a", "--accent", help="The accent; in a corpus, that of utterances that have no other.")
@options.output("The WAV file to write or, for a corpus, the folder.", required=True)
@click.option("--corpus", metavar="FILE", help="Say each row of this table, which has the column text.")
@click.option("--speakers", metavar="FILE", help="For a corpus, a table with the columns speaker and accent.")
@click.option("--voice", metavar="NAME-OR-FOLDER", help="A Piper voice. Default: the one for the accent's locale.")
@click.option("--seed", type=click.IntRange(min=0), help="Draw each word's variant by its probability, from this seed.")
@click.option("--speed", type=float, default=1.0, help="How fast to speak, from 0.5 to 2 times the voice's own pace.")
@click.option("--mapping", metavar="GRAMMAR", help="Write phones for the voice with this, not with piper-phones.")
@click.option(
    "--print-mapping",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_mapping,
    help="Print the grammar piper-phones, to edit, and exit.",
)
@options.together(options.lexicon, options.guessing, options.skip_bad)
def speak(
    text: tuple[str, ...], output: str, corpus: str | None, speakers: str | None, skip_bad: bool, **settings: Any
) -> None:
    """Say a text, or a whole corpus, with a neural voice.

    The text - is read from standard input. A corpus gives a folder of recordings, with the table recordings.tsv that
    align reads. A voice is downloaded from Hugging Face when it is first used.
    """
    from fstcompile.voice.speech import check_wav_name

    if bool(text) == bool(corpus):
        raise click.UsageError("give a text or --corpus, and not both")
    if corpus:
        done = fstcompile.speak_corpus(corpus=corpus, folder=output, speakers=speakers, skip_bad=skip_bad, **settings)
        list_skipped(done.skipped)
        _list_substitutes(done.substitutes)
        return say(done.summary())
    if speakers or skip_bad:
        raise click.UsageError("--speakers and --skip-bad are for --corpus")
    if output == "-" and sys.stdout.isatty():
        raise click.UsageError("sound cannot go to a terminal; name a file with -o, or pipe it to a player")
    check_wav_name(output)
    speech = fstcompile.speak(text=" ".join(options.with_standard_input(text)), **settings)
    speech.save(output)
    _list_substitutes(speech.substitutes)
    say(f"words: {len(speech.words):,}, seconds: {speech.seconds:,.1f}, voice: {speech.voice}")


def _list_substitutes(substitutes: set[tuple[str, str]]) -> None:
    if substitutes:
        say("said as the nearest: " + ", ".join(f"{phone} -> {own}" for phone, own in sorted(substitutes)))
