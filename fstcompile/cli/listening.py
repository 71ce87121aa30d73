"""The commands that listen to recordings."""

from typing import Any

import click

import fstcompile
from fstcompile.cli import options
from fstcompile.cli.options import Output, list_skipped, say
from fstcompile.io.cells import tab_separated
from fstcompile.io.files import write_lines

group = click.Group("Work with recordings")

RECORDINGS = "RECORDINGS is a table with the columns speaker, audio and text."
_SHOWN_WORDS = 8
_SPEAKERS = "A table with a row for each speaker, whose columns (such as l1) are added to their recordings'."
listed = options.together(click.argument("recordings"), click.option("--speakers", metavar="FILE", help=_SPEAKERS))


@group.command("align", epilog=RECORDINGS)
@options.together(listed, options.named("-g", "--grammar", help="Choose among this grammar's variants too."))
@options.together(options.lexicon, options.accents, options.guessing, options.acoustic_model)
@options.count("How many variants of each pronunciation PocketSphinx tries in each accent.", default=8)
@options.written("--textgrids", metavar="FOLDER", help="Also write a TextGrid for each recording.")
@options.written("--heard-lexicon", help="Also write the lexicon with the variants that were often heard.")
@options.table
def align(
    recordings: str, speakers: str | None, textgrids: str, heard_lexicon: str, out: Output, **settings: Any
) -> None:
    """Find which form of each word was spoken, and when.

    The result is a table of observations, which diagnose, fit and evaluate read. A recording that cannot be read, or
    does not fit its text, is listed, and the rest go on. One with no text is recognised first. A neural model also
    hears phones that no rule explains, and scores each phone.
    """
    aligned = fstcompile.align_recordings(fstcompile.read_recordings(recordings, speakers), **settings)
    list_skipped(aligned.skipped)
    if textgrids:
        aligned.write_textgrids(textgrids)
    if heard_lexicon:
        write_lines(heard_lexicon, map(tab_separated, aligned.heard_lexicon()))
    columns = aligned.columns
    out.table(columns, ([row[column] for column in columns] for row in aligned.rows()))


@group.command("recognise", epilog=RECORDINGS)
@listed
@options.named(
    "--lexicon",
    "lexicons",
    multiple=True,
    default=["cmudict"],
    show_default=True,
    help="A lexicon to decode with; repeat it to compare. In a path, {COLUMN} stands for each recording's cell.",
)
@options.acoustic_model
@options.by("Also give the figures for each value of a column, such as speaker.")
@click.option("--sentences", metavar="FILE", help="Build the language model from these, one on each line.")
@click.option("--language-model", metavar="FILE", help="Use this ARPA or Sphinx language model, and whole lexicons.")
@click.option("--no-language-model", is_flag=True, help="Allow any of the texts' words in any order, all alike.")
@click.option("--isolated", is_flag=True, help="Each recording is one word.")
@click.option(
    "--language-weight",
    type=click.FloatRange(0.1, 30),
    help="The language model's weight against the sound. Default: 12 for PocketSphinx, where about 7 suits fluent "
    "speech, and 1.5 for a neural model.",
)
@options.together(options.written("--transcripts", help="Also write what was heard in each recording."), options.table)
def recognise(recordings: str, speakers: str | None, by: str, transcripts: str, out: Output, **settings: Any) -> None:
    """Compare lexicons by word accuracy in a recogniser.

    Each later lexicon is tested against the first. By default, each speaker's language model is built from other
    speakers' texts. A neural model weighs each form by its probability in the lexicon.
    """
    from fstcompile.speech.recognition import Accuracy, Transcript

    read = fstcompile.read_recordings(recordings, speakers)
    if by:
        read[0].cell(by)
    recognition = fstcompile.recognise(read, **settings)
    list_skipped(recognition.skipped)
    for name, words in recognition.missing.items():
        if words:
            shown = ", ".join(words[:_SHOWN_WORDS]) + (", …" if len(words) > _SHOWN_WORDS else "")
            say(f"{name} lacks {len(words):,} of the texts' words, which count as errors: {shown}")
    if transcripts:
        Output(transcripts, out.as_json).table(Transcript._fields, recognition.transcripts())
    out.grouped(by, Accuracy._fields, recognition.table(by))


@group.command("train-phones", epilog=RECORDINGS)
@options.together(listed, options.named("-g", "--grammar", help="Allow this grammar's variants of each text."))
@options.together(options.lexicon, options.accents)
@options.named("--inventory", help="The phones to tell apart. Default: those of the lexicon.")
@click.option("--fresh", is_flag=True, help="Start from nothing, not from the layer of wav2vec2.")
@click.option("--epochs", type=click.IntRange(min=1), default=10, show_default=True, help="Passes over the recordings.")
@options.output("The file to write, for --model.", metavar="LAYER.npz", required=True)
def train_phones(recordings: str, speakers: str | None, output: str, **settings: Any) -> None:
    """Train the neural model's phone layer on recordings.

    With a grammar, each word is learned in whichever variant is heard.
    """
    layer = fstcompile.train_phones(fstcompile.read_recordings(recordings, speakers), **settings)
    list_skipped(layer.skipped)
    layer.save(output)
    say(f"trained a layer for {len(layer.units) - 1} phones")


@group.command("acoustics", epilog=RECORDINGS)
@options.together(
    listed, options.lexicon, options.by("Give the distances for each value of a column, such as speaker.")
)
@options.together(options.html, options.table)
def acoustics(recordings: str, speakers: str | None, html: str | None, out: Output, **settings: Any) -> None:
    """Measure how far apart phones sound in recordings.

    Each pair of phones gets the symmetric KL divergence of their Gaussian models, and a cost from 0 to 1. Without --by,
    the result is a table of costs for distance and map.
    """
    distances = fstcompile.acoustic_distances(fstcompile.read_recordings(recordings, speakers), **settings)
    list_skipped(distances.skipped)
    if html:
        fstcompile.write_acoustics_report(distances, html)
    out.table(distances.columns, distances.rows())
