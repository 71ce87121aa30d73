"""`fstc learn`."""

from typing import Any

import click

from fstcompile.cli import options


@click.command("learn")
@click.argument("pairs", nargs=-1, required=True)
@options.lexicon
@options.where
@click.option("--min-score", type=float, help="The least that a rule must mend. Default: 2, or more for much data.")
@click.option("--min-accuracy", type=float, help="The least share of a rule's effects that are right. Default: 0.5.")
@click.option("--max-rules", type=int, help="Stop after so many rules. Default: 1000.")
@click.option(
    "--counting",
    type=click.Choice(["log", "tokens", "types"]),
    help="A word heard n times counts 1 + ln n times (log, the default), n times, or once.",
)
@click.option("--held-out", type=float, metavar="SHARE", help="The share of words to measure on. Default: 0.1.")
@click.option("--inventory", metavar="NAME-OR-FILE", help="Phones that split unspaced forms, and your own symbols.")
@options.notation
@options.skip_bad
@click.option("-o", "--output", default="-", metavar="FILE", help="Write the grammar here, and print its rules.")
@options.as_json
def command(output: str, as_json: bool, **settings: Any) -> None:
    """Learn a grammar from phonemic and phonetic transcriptions.

    PAIRS is a table with the columns word, canonical and observed, a TextGrid with a phonemic and a phonetic tier, or
    a folder of them. With --lexicon, the canonical forms are looked up.
    """
    if as_json and output == "-":
        raise click.UsageError("--json is for the table of rules, which is printed when -o names the grammar's file")
    from fstcompile.io.tables import write_table
    from fstcompile.learn.learner import learn_grammar

    learned = learn_grammar(**{name: value for name, value in settings.items() if value is not None})
    options.list_left_out(learned.skipped, learned.unsaid)
    learned.save(output)
    if output != "-":
        rows = ((*rule[:4], ", ".join(example.word for example in rule.examples)) for rule in learned.rules)
        write_table("-", ["rule", "rewrite", "score", "accuracy", "examples"], rows, as_json=as_json)
    options.say(learned.summary())
