"""`fstc recognise`."""

from typing import Any

import click

from fstcompile.cli import options

_SHOWN_WORDS = 8


@click.command("recognise")
@options.recordings
@click.option(
    "--lexicon",
    "lexicons",
    multiple=True,
    default=["cmudict"],
    show_default=True,
    metavar="NAME-OR-FILE",
    help="A lexicon to decode with; repeat it to compare. In a path, {COLUMN} stands for each recording's cell.",
)
@click.option("--by", metavar="COLUMN", help="Also give the figures for each value of a column, such as speaker.")
@click.option("--sentences", metavar="FILE", help="Build the language model from these, one on each line.")
@click.option("--language-model", metavar="FILE", help="Use this ARPA or Sphinx language model, and whole lexicons.")
@click.option("--isolated", is_flag=True, help="Each recording is one word; use no language model.")
@click.option(
    "--language-weight",
    type=click.FloatRange(1, 30),
    default=12.0,
    show_default=True,
    help="The language model's weight against the sound. About 7 suits fluent speech.",
)
@click.option("--transcripts", metavar="FILE", help="Also write what was heard in each recording.")
@options.table
def command(
    recordings: str,
    speakers: str | None,
    by: str | None,
    transcripts: str | None,
    output: str,
    as_json: bool,
    **settings: Any,
) -> None:
    """Compare lexicons by word accuracy in PocketSphinx.

    RECORDINGS is a table with the columns speaker, audio and text. Each later lexicon is tested against the first.
    By default, each speaker's language model is built from other speakers' texts.
    """
    from fstcompile.io.tables import write_table
    from fstcompile.observed.recordings import read_recordings
    from fstcompile.speech.recognition import Accuracy, Transcript, recognise

    listed = read_recordings(recordings, speakers)
    if by:
        listed[0].cell(by)
    recognition = recognise(listed, **settings)
    options.list_skipped(recognition.skipped)
    for name, words in recognition.missing.items():
        if words:
            shown = ", ".join(words[:_SHOWN_WORDS]) + (", …" if len(words) > _SHOWN_WORDS else "")
            options.say(f"{name} lacks {len(words):,} of the texts' words, which count as errors: {shown}")
    if transcripts:
        write_table(transcripts, Transcript._fields, recognition.transcripts(), as_json=as_json)
    options.write_grouped(output, by, Accuracy._fields, recognition.table(by), as_json=as_json)
