"""The command that trains a letter-to-sound model."""

from typing import Any

import click

import fstcompile
from fstcompile.cli import options
from fstcompile.cli.options import Output, list_skipped, say

group = click.Group("Guess from spelling")


@group.command("g2p")
@click.argument("lexicon")
@click.option(
    "--hold-out",
    type=float,
    default=0.1,
    show_default=True,
    metavar="SHARE",
    help="The share of the words on which to measure accuracy. 0 skips that, and its second training.",
)
@click.option("--ipa", is_flag=True, help="Make a model that writes IPA, and not the file's own symbols.")
@options.together(options.reading, options.with_output(options.output("The FAR to write.", required=True)))
def g2p(out: Output, **settings: Any) -> None:
    """Train a letter-to-sound transducer on a lexicon.

    LEXICON is a name or a file, in any script and phone set. The model is trained on all of it, and `fstc apply
    MODEL.far WORD...` runs it. The table has the accuracy of a second model, on words that were kept from it.
    """
    from fstcompile.g2p.accuracy import Accuracy

    trained = fstcompile.train_g2p(**settings)
    out.save(trained, Accuracy._fields, [trained.accuracy] if trained.accuracy else [])
    list_skipped([*trained.skipped, *trained.unaligned])
    say(trained.summary())
    if settings["hold_out"] and not trained.accuracy:
        say("there are too few words to hold any out")
