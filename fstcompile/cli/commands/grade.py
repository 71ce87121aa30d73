"""`fstc grade`."""

from typing import Any

import click

from fstcompile.cli import options
from fstcompile.errors import shortened

ratings = click.option("--ratings", required=True, metavar="FILE", help="A table with the columns speaker and rating.")


@click.group("grade")
def command() -> None:
    """Learn to rate speakers, from transcriptions or recordings.

    DATA is a table of observations (speaker, word, observed), a folder of TextGrids, or a table of recordings
    (speaker, audio, text).
    """


@command.command("train")
@click.argument("data")
@ratings
@options.lexicon
@click.option("--reference", metavar="OBSERVED", help="Transcriptions of native speakers, to measure against.")
@options.notation
@options.skip_bad
@click.option("-o", "--output", required=True, metavar="MODEL", help="The JSON file to write.")
def train(output: str, **settings: Any) -> None:
    """Train a grader on the speakers who have a rating."""
    from fstcompile.grading.grader import train_grader

    grader = train_grader(**settings)
    options.list_skipped(grader.skipped)
    grader.save(output)
    fit = f"leaving each out in turn, r = {grader.correlation():.3f}"
    options.say(f"trained on the {grader.kind} of {len(grader.ratings):,} rated speakers; {fit}")


@command.command("predict")
@click.argument("model")
@click.argument("data")
@options.lexicon
@options.notation
@options.skip_bad
@options.table
def predict(model: str, output: str, as_json: bool, **settings: Any) -> None:
    """Give each speaker a grade and its standard deviation."""
    from fstcompile.grading.grader import Grade, load_grader
    from fstcompile.io.tables import write_table

    grades = load_grader(model).predict(**settings)
    options.list_skipped(grades.skipped)
    write_table(output, Grade._fields, grades, as_json=as_json)


@command.command("phones")
@click.argument("data")
@ratings
@options.lexicon
@click.option("--by", metavar="COLUMN", help="A column of the ratings or the data. Default: l1, if there is one.")
@options.count("How many phones to give for each group.", default=10)
@options.notation
@options.skip_bad
@options.table
def phones(output: str, as_json: bool, **settings: Any) -> None:
    """Rank phones by how well they predict the rating, for each L1."""
    from fstcompile.grading.predictors import MIN_GROUP, Predictor, predictive_phones

    found = predictive_phones(**settings)
    options.list_skipped(found.skipped)
    if found.small:
        needed = f"a group needs {MIN_GROUP} rated speakers, not all rated alike"
        options.say(f"{needed}; those that count only towards all: {shortened(', '.join(found.small))}")
    options.write_grouped(output, found.by, Predictor._fields, found.rows, as_json=as_json)
