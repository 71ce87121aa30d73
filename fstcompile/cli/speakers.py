"""The commands that work from transcriptions of speakers."""

from typing import Any

import click

import fstcompile
from fstcompile.cli import options
from fstcompile.cli.options import Output, given, list_skipped, say
from fstcompile.errors import shortened

group = click.Group("Assess and learn from speakers")

OBSERVED = "OBSERVED is a table with the columns word and observed, a TextGrid, or a folder of them."
against_speakers = options.together(
    options.grammar, options.observed, options.lexicon, options.where, options.accents, options.metric, options.reading
)
broad = click.option("--broad", is_flag=True, help="Ignore narrow detail, such as length and aspiration.")
ratings = click.option("--ratings", required=True, metavar="FILE", help="A table with the columns speaker and rating.")


def _require_file(out: Output) -> None:
    if out.as_json and out.path == "-":
        raise click.UsageError("--json is for the table, which is printed when -o names the grammar's file")


@group.command("evaluate", epilog=OBSERVED)
@options.together(against_speakers, options.by("Give the figures for each value of a column, such as speaker."))
@options.together(options.count("Measure to the nearest of this many variants."), broad, options.html, options.table)
def evaluate(by: str | None, html: str | None, out: Output, **settings: Any) -> None:
    """Measure how near each accent comes to real speakers.

    For the canonical form and each accent: the share of words to which it is the best approximation, its perfect
    matches and its mean distance, with 95% intervals over speakers.
    """
    from fstcompile.assess.evaluation import Result

    evaluation = fstcompile.evaluate(**settings)
    list_skipped(evaluation.expected.skipped, evaluation.expected.unsaid)
    results = evaluation.table(by)
    if html:
        fstcompile.write_evaluation_report(evaluation, html, by=by)
    out.grouped(by, Result._fields, results)


@group.command("diagnose", epilog=OBSERVED)
@against_speakers
@options.named("--native", help="The variation that is no error, or none. Default: the language's.")
@click.option("--summary", is_flag=True, help="Give a row for each speaker: the nearest level and the problem phones.")
@options.together(options.html, options.table)
def diagnose(summary: bool, html: str | None, out: Output, **settings: Any) -> None:
    """Tell a learner's accent errors from lexical errors.

    Each word is correct, accent (the grammar's rules explain it), lexical (it is misread, or has an edit that no rule
    explains) or both.
    """
    from fstcompile.assess.diagnosis import Summary, Verdict

    diagnosis = fstcompile.diagnose(**settings)
    list_skipped(diagnosis.expected.skipped, diagnosis.expected.unsaid)
    if html:
        fstcompile.write_diagnosis_report(diagnosis, html)
    if summary:
        out.table(Summary._fields, diagnosis.summary())
    else:
        out.table(Verdict._fields, diagnosis.table())


@group.command("score", epilog=OBSERVED)
@options.observed
@click.option("--reference", required=True, metavar="OBSERVED-OR-LEXICON", help="Reference speakers, or a lexicon.")
@options.by("The column to group by.", default="speaker", show_default=True)
@options.named("--metric", help="As for `distance`. Default: default, but against speakers a count of edits.")
@options.together(options.where, options.reading, options.table)
def score(out: Output, **settings: Any) -> None:
    """Measure how far each speaker is from a lexicon or from reference speakers."""
    scores = fstcompile.score(**settings)
    out.grouped(settings["by"], ("speaker", "distance"), (row[:2] for row in scores))
    list_skipped(scores.skipped, scores.unsaid)


@group.command("identify", epilog=OBSERVED)
@options.observed
@click.option("-g", "--grammar", "grammars", multiple=True, help="A candidate; may be repeated. Default: every *-en.")
@options.together(options.lexicon, options.count("How many candidates to give for each speaker.", default=3))
@click.option("--each-accent", is_flag=True, help="Rank every accent, not each grammar with its likeliest accent.")
@click.option("--cues/--no-cues", default=True, help="Between bundled *-en grammars, also use trained cues (default).")
@options.by("Identify each value of a column.", default="speaker", show_default=True)
@options.together(options.where, options.reading, options.table)
def identify(out: Output, **settings: Any) -> None:
    """Rank grammars and accents for each speaker's transcriptions.

    With one grammar, its accents are ranked.
    """
    from fstcompile.assess.identification import Candidate

    ranking = fstcompile.identify(**settings)
    list_skipped(ranking.skipped, ranking.unsaid)
    out.grouped(settings["by"], Candidate._fields, ranking)


@group.command("fit", epilog=OBSERVED)
@options.together(against_speakers, options.by("Make an accent for each value of a column, such as speaker."))
@click.option("--levels", is_flag=True, help="Fit the grammar's own accents, each to the speakers nearest to it.")
@click.option("--name", default="fitted", show_default=True, help="What to call a single new accent.")
@click.option("--parent", metavar="ACCENT", help="The accent to inherit from. Default: the nearest.")
@click.option("--rule", "rules", multiple=True, help="Fit only this rule; may be repeated.")
@click.option("--own-rules", is_flag=True, help="Fit only the rules that the parent has on, in its versions.")
@click.option("--smoothing", type=float, metavar="PLACES", help="How much the parent's settings weigh. Default: 0.5.")
@options.together(broad, options.with_output(options.output("Write the grammar here, and print the estimates.")))
def fit(out: Output, **settings: Any) -> None:
    """Estimate the probabilities of a grammar's rules from speakers.

    Writes a small grammar that extends GRAMMAR, with one new accent unless --by or --levels is given.
    """
    from fstcompile.assess.fitted import Estimate

    _require_file(out)
    fitted = fstcompile.fit(**given(settings))
    list_skipped(fitted.skipped, fitted.unsaid)
    out.save(fitted, Estimate._fields, fitted.table())


@group.command("learn")
@options.together(click.argument("pairs", nargs=-1, required=True), options.lexicon, options.where)
@click.option("--min-score", type=float, help="The least that a rule must mend. Default: 2, or more for much data.")
@click.option("--min-accuracy", type=float, help="The least share of a rule's effects that are right. Default: 0.5.")
@click.option("--max-rules", type=int, help="Stop after so many rules. Default: 1000.")
@click.option(
    "--counting",
    type=click.Choice(["log", "tokens", "types"]),
    help="A word heard n times counts 1 + ln n times (log, the default), n times, or once.",
)
@click.option("--held-out", type=float, metavar="SHARE", help="The share of words to measure on. Default: 0.1.")
@options.named("--inventory", help="Phones that split unspaced forms, and your own symbols.")
@options.together(options.reading, options.with_output(options.output("Write the grammar here, and print its rules.")))
def learn(out: Output, **settings: Any) -> None:
    """Learn a grammar from phonemic and phonetic transcriptions.

    PAIRS is a table with the columns word, canonical and observed, a TextGrid with a phonemic and a phonetic tier, or
    a folder of them. With --lexicon, the canonical forms are looked up.
    """
    _require_file(out)
    learned = fstcompile.learn_grammar(**given(settings))
    list_skipped(learned.skipped, learned.unsaid)
    rows = ((*rule[:4], ", ".join(example.word for example in rule.examples)) for rule in learned.rules)
    out.save(learned, ["rule", "rewrite", "score", "accuracy", "examples"], rows)
    say(learned.summary())


@group.group("grade")
def grade() -> None:
    """Learn to rate speakers, from transcriptions or recordings.

    DATA is a table of observations (speaker, word, observed), a folder of TextGrids, or a table of recordings
    (speaker, audio and, if it is known, text).
    """


@grade.command("train")
@options.together(click.argument("data"), ratings, options.lexicon, options.acoustic_model)
@click.option("--reference", metavar="OBSERVED", help="Transcriptions of native speakers, to measure against.")
@options.together(options.reading, options.output("The JSON file to write.", metavar="MODEL", required=True))
def train(output: str, **settings: Any) -> None:
    """Train a grader on the speakers who have a rating."""
    grader = fstcompile.train_grader(**settings)
    list_skipped(grader.skipped)
    grader.save(output)
    fit = f"leaving each out in turn, r = {grader.correlation():.3f}"
    say(f"trained on the {grader.kind} of {len(grader.ratings):,} rated speakers; {fit}")


@grade.command("predict")
@options.together(click.argument("grader", metavar="MODEL"), click.argument("data"), options.lexicon)
@options.named("--model", help="The acoustic model of training, if it has moved.")
@options.together(options.reading, options.table)
def predict(grader: str, out: Output, **settings: Any) -> None:
    """Give each speaker a grade and its standard deviation."""
    from fstcompile.grading.grader import Grade

    grades = fstcompile.load_grader(grader).predict(**settings)
    list_skipped(grades.skipped)
    out.table(Grade._fields, grades)


@grade.command("phones")
@options.together(click.argument("data"), ratings, options.lexicon, options.acoustic_model)
@options.by("A column of the ratings or the data. Default: l1, if there is one.")
@options.together(options.count("How many phones to give for each group.", default=10), options.reading, options.table)
def phones(out: Output, **settings: Any) -> None:
    """Rank phones by how well they predict the rating, for each L1."""
    from fstcompile.grading.predictors import MIN_GROUP, Predictor

    found = fstcompile.predictive_phones(**settings)
    list_skipped(found.skipped)
    if found.small:
        needed = f"a group needs {MIN_GROUP} rated speakers, not all rated alike"
        say(f"{needed}; those that count only towards all: {shortened(', '.join(found.small))}")
    out.grouped(found.by, Predictor._fields, found.rows)
