"""`fstc align`."""

from typing import Any

import click

from fstcompile.cli import options


@click.command("align")
@options.recordings
@options.grammar("Choose among this grammar's variants too.")
@options.lexicon
@options.accents
@options.count("How many variants of each pronunciation to try in each accent.", default=8)
@click.option("--textgrids", metavar="FOLDER", help="Also write a TextGrid for each recording.")
@click.option("--heard-lexicon", metavar="FILE", help="Also write the lexicon with the variants that were often heard.")
@options.table
def command(
    recordings: str,
    speakers: str | None,
    textgrids: str | None,
    heard_lexicon: str | None,
    output: str,
    as_json: bool,
    **settings: Any,
) -> None:
    """Find which form of each word was spoken, and when.

    RECORDINGS is a table with the columns speaker, audio and text. The result is a table of observations, which
    diagnose, fit and evaluate read. A recording that cannot be read or aligned is listed, and the rest go on.
    """
    from fstcompile.io.files import write_text
    from fstcompile.io.tables import write_table
    from fstcompile.observed.recordings import read_recordings
    from fstcompile.speech.alignment import align_recordings

    aligned = align_recordings(read_recordings(recordings, speakers), **settings)
    options.list_skipped(aligned.skipped)
    if textgrids:
        aligned.write_textgrids(textgrids)
    if heard_lexicon:
        write_text(heard_lexicon, "".join(f"{word}\t{form}\n" for word, form in aligned.heard_lexicon()))
    columns = aligned.columns
    write_table(output, columns, ([row[column] for column in columns] for row in aligned.rows()), as_json=as_json)
