"""`fstc acoustics`."""

import click

from fstcompile.cli import options


@click.command("acoustics")
@options.recordings
@options.lexicon
@click.option("--by", metavar="COLUMN", help="Give the distances for each value of a column, such as speaker.")
@options.html
@options.table
def command(
    recordings: str,
    speakers: str | None,
    lexicon: str | None,
    by: str | None,
    html: str | None,
    output: str,
    as_json: bool,
) -> None:
    """Measure how far apart phones sound in recordings.

    RECORDINGS is a table with the columns speaker, audio and text. Each pair of phones gets the symmetric KL
    divergence of their Gaussian models, and a cost from 0 to 1. Without --by, the result is a table of costs for
    distance and map.
    """
    from fstcompile.io.tables import write_table
    from fstcompile.observed.recordings import read_recordings
    from fstcompile.speech.acoustics import acoustic_distances

    distances = acoustic_distances(read_recordings(recordings, speakers), lexicon=lexicon, by=by)
    options.list_skipped(distances.skipped)
    if html:
        from fstcompile.report.acoustics import write_acoustics_report

        write_acoustics_report(distances, html)
    write_table(output, distances.columns, distances.rows(), as_json=as_json)
