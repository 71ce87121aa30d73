"""The commands that write dictionaries, transducers and phone sets for other tools."""

from dataclasses import replace
from typing import Any

import click

import fstcompile
from fstcompile.cli import options
from fstcompile.cli.options import Output, given, list_skipped, say

group = click.Group("Export to speech systems")

FORMATS = ("far", "far-bytes", "far-words", "openfst", "kaldi", "k2", "mfa", "sphinx", "htk", "festival", "pls")
_SHARE = click.FloatRange(0, 1)
expanding = options.together(
    options.lexicon,
    click.option("--words", metavar="FILE", help="Take only these words, which stand one on each line."),
    options.accents,
    options.named(
        "--inventory",
        help="The phone set to write: an inventory, `ipa` for the grammar's phones, or `lexicon` for the lexicon's.",
    ),
    click.option("-n", "n", type=click.IntRange(min=1), help="The most forms of a word."),
    click.option("--min-probability", type=_SHARE, help="Drop rarer variants; a word's best has 1."),
    click.option(
        "--collisions",
        type=click.Choice(["demote", "drop", "keep"]),
        help="What becomes of a variant that is another word's canonical form.",
    ),
    click.option(
        "--canonical/--no-canonical",
        default=None,
        help="Keep the lexicon's forms even if no accent has them. Default: only in the lexicon's own phone set.",
    ),
)


def _pruning(format: str, settings: dict[str, Any]) -> "fstcompile.Pruning":
    """A format's defaults, with the options of pruning that were given. They are taken out of `settings`."""
    from fstcompile.export.formats import default_pruning

    names = "n", "min_probability", "collisions", "near"
    return replace(default_pruning(format), **given({name: settings.pop(name, None) for name in names}))


@group.command("export")
@options.grammar
@click.option("-f", "--format", required=True, type=click.Choice(FORMATS, case_sensitive=False), help="What to write.")
@options.together(
    options.output("A file or, for kaldi, k2 and openfst, a folder.", metavar="PATH", default="-"), expanding
)
@click.option("--near", type=_SHARE, help="A variant also collides within one edit of this cost.")
@click.option("--symbols", metavar="FILE", help="For far and openfst: your model's phones.txt, for labels and phones.")
@click.option(
    "--output-only", is_flag=True, help="For far and openfst: write --inventory, but read the grammar's phones."
)
@click.option("--silence-probability", default=0.5, show_default=True, help="Between words, in the L of kaldi and k2.")
@click.option(
    "--language", metavar="TAG", help="The language of a PLS file, such as en-GB. Default: the accents' locale."
)
@options.reading
def export(grammar: str, format: str, output: str, **settings: Any) -> None:
    """Write a dictionary with accent variants, or the transducers, for another tool.

    The accents are merged and their variants pruned. Your own MFA or Kaldi dictionary, given with --lexicon, comes
    back in its own phone set. far, far-bytes and openfst hold a transducer of phones for each accent, and far-words
    one from words to phones.
    """
    pruning = _pruning(format, settings)
    done = fstcompile.export_grammar(grammar, format, output, pruning=pruning, **settings)
    list_skipped(done.skipped)
    if done.mapped:
        say("mapped: " + ", ".join(f"{phone} -> {written}" for phone, written in sorted(done.mapped.items())))
    say(done.summary)


@group.command("confusability")
@options.together(options.grammar, expanding)
@click.option("--near", type=_SHARE, help="The most that the one edit between near-homophones costs.")
@options.together(options.reading, options.table)
def confusability(near: float | None, out: Output, **settings: Any) -> None:
    """List the homophones and near-homophones that accent variants add to a lexicon.

    The lexicon is expanded and pruned as by `fstc export --format kaldi`. --near 0 lists only homophones.
    """
    from fstcompile.export.confusability import Confusion

    pruning = _pruning("kaldi", settings)
    expanded = fstcompile.expand_lexicon(pruning=pruning, **settings)
    found = fstcompile.confusions(expanded, **given({"near": near}))
    out.table(Confusion._fields, found)
    list_skipped(expanded.skipped)
    say(expanded.summary(), found.summary())


@group.command("symbols")
@options.together(options.grammar, click.argument("lexicon"), options.saved_reading, options.notation)
@options.with_output(options.output("Save the reading in this folder, to edit for --reading.", metavar="FOLDER"))
def symbols(grammar: str, lexicon: str, reading: str | None, notation: str, out: Output) -> None:
    """Show how a grammar reads each symbol of your dictionary.

    With -o, the mapping into the grammar's phones and the one back are saved as grammars. Edit them, and give their
    folder to any command as --reading.
    """
    from fstcompile.export.symbols import SymbolReading

    found = fstcompile.dictionary_symbols(grammar, options.with_reading(lexicon, reading) or "", notation=notation)
    out.save(found, SymbolReading._fields, found.readings)
    list_skipped(found.skipped)
    say(found.summary())


@group.command("map")
@options.together(click.argument("source", metavar="FROM"), click.argument("target", metavar="TO"))
@click.option("--table", metavar="FILE", help="Your own substitutes, with the columns phone and substitute.")
@options.named("-g", "--grammar", help="Substitute as an accent of this grammar does.")
@click.option("-a", "--accent", help="That accent.")
@click.option("--confusions", metavar="FILE", help="How often a was taken for b, with the columns a, b and count.")
@click.option("--custom/--no-custom", default=True, help="Use the bundled customary substitutes before features.")
@options.together(options.metric, options.with_output(options.output("The grammar to write.", metavar="OUT.yaml")))
def map_phones(out: Output, **settings: Any) -> None:
    """Map one phone inventory to another, and write the mapping as a grammar.

    FROM and TO are bundled inventories or inventory files; FROM may also be a lexicon file. Each phone's substitute
    and collisions are listed. `fstc merge` makes a multilingual inventory to map to.
    """
    if settings["accent"] and not settings["grammar"]:
        raise click.UsageError("-a names an accent of --grammar")
    found = fstcompile.map_inventory(**settings)
    out.save(found, found.substitutions[0]._fields, found.substitutions)
    say(found.summary())


@group.command("merge")
@click.argument("inventories", nargs=-1, required=True)
@click.option("--tagged", is_flag=True, help="Keep shared phones apart by language, as a@german and a@italian.")
@options.with_output(options.output("The inventory to write.", metavar="OUT.yaml"))
def merge(inventories: tuple[str, ...], tagged: bool, out: Output) -> None:
    """Merge inventories into a multilingual phone set, and list what they share."""
    merged = fstcompile.merge_inventories(inventories, tagged=tagged)
    out.save(merged, merged.coverage[0]._fields, merged.coverage)
    say(merged.summary())
