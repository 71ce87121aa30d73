import click

from fstcompile.cli import options


@click.command("transcribe")
@click.argument("grammar")
@click.argument("corpus")
@click.option("--speakers", metavar="FILE", help="A table with the columns speaker and accent.")
@click.option("-a", "--accent", help="The accent of utterances that have no other.")
@options.lexicon
@options.filling
@options.skip_bad
@options.table
def command(
    grammar: str,
    corpus: str,
    speakers: str | None,
    accent: str | None,
    lexicon: str | None,
    fill: str | None,
    mapping: str | None,
    skip_bad: bool,
    output: str,
    as_json: bool,
) -> None:
    """Transcribe a text corpus, each utterance in its speaker's accent.

    CORPUS is a table with the column text, and speaker or accent. Its columns are kept, and accent and phones added.
    """
    from fstcompile.io.tables import write_table
    from fstcompile.words.corpus import transcribe

    done = transcribe(
        grammar, corpus, accent, speakers=speakers, lexicon=lexicon, fill=fill, mapping=mapping, skip_bad=skip_bad
    )
    write_table(output, done.columns, done.rows, as_json=as_json)
    options.list_skipped(done.skipped)
    options.say(done.summary())
