"""The commands for writing a grammar and looking into it."""

import os
from typing import Any

import click

import fstcompile
from fstcompile.cli import options
from fstcompile.cli.options import Output, list_skipped, say, with_standard_input
from fstcompile.io.files import write_make_rule, write_text
from fstcompile.io.tables import is_workbook

group = click.Group("Write and inspect grammars")


@group.command("list")
@options.table
def catalogue(out: Output) -> None:
    """List the bundled grammars, lexicons, inventories and metrics."""
    from fstcompile.inspection.catalogue import Item

    out.table(Item._fields, fstcompile.catalogue())


@group.command("warm")
@click.argument("grammars", nargs=-1)
@click.option("--lookup", is_flag=True, help="Also build each grammar's index for `lookup`, which is slow and large.")
def warm(grammars: tuple[str, ...], lookup: bool) -> None:
    """Compile now what first commands would wait for.

    That is the kernels, and the grammars with their lexicons and guessers. With no GRAMMARS, it is all bundled ones.
    """
    if lookup and not grammars:
        raise click.UsageError("name the grammars to build an index for")
    fstcompile.warm(grammars, lookup=lookup)


@group.command("check")
@options.together(options.grammar, options.lexicon, options.accents, options.reading, options.table)
def check(grammar: str, out: Output, **settings: Any) -> None:
    """Run a grammar's examples, and find rules that can never fire.

    With --lexicon, also write a table of the entries in which each rule fires. Any problem gives exit status 1.
    A note is no problem: it names the phones that a rule writes outside the inventory, or that it cannot change.
    """
    from fstcompile.inspection.firings import Firing

    loaded = fstcompile.load(grammar)
    loaded.chosen(settings["accents"])
    rules, examples, problems = report = fstcompile.check(loaded)
    if settings["lexicon"]:
        firings = fstcompile.count_firings(loaded, **settings)
        out.table(Firing._fields, firings)
        list_skipped(firings.skipped)
    elif out.path != "-":
        say(f"{out.path} is not written: there is a table only with --lexicon")
    say(*report.notes, *problems, f"{loaded.name}: rules: {rules}, examples: {examples}, problems: {len(problems)}")
    if problems:
        raise SystemExit(1)


@group.command("explain")
@options.together(options.grammar_and_syllables, options.words, options.lexicon, options.phones, options.accents)
@options.count("How many variants to explain for each pronunciation.")
@click.option("--rule", "--why", "rules", multiple=True, metavar="NAME", help="Say why this rule did or did not fire.")
@options.together(options.guessing, options.notation, options.table)
def explain(
    words: tuple[str, ...], phones: tuple[str, ...], rules: tuple[str, ...], out: Output, **settings: Any
) -> None:
    """Show which rule changed what, and at what cost.

    The word - reads one word or phrase from each line of standard input.
    """
    from fstcompile.inspection.derivation import COLUMNS, derivation_rows

    if not (words or phones):
        raise click.UsageError("give a word, or --phones")
    found = fstcompile.explain(words=with_standard_input(words), phones=with_standard_input(phones), **settings)
    if rules:
        reasons = [(d.word, d.accent, d.phones, rule, fstcompile.why_not(d, rule)) for d in found for rule in rules]
        out.table(("word", "accent", "phones", "rule", "reason"), reasons)
    else:
        out.table(COLUMNS, derivation_rows(found))


@group.command("tree")
@options.together(options.grammar, options.accents)
@click.option("--rule", "rules", multiple=True, help="Show this rule's setting in every accent; may be repeated.")
@click.option("--inherited", is_flag=True, help="Show every accent's inherited settings too.")
@click.option("--table", "as_table", is_flag=True, help="Write TSV, not a drawing.")
@options.table
def tree(as_table: bool, out: Output, **settings: Any) -> None:
    """Show the tree of accents, with each setting and where it comes from.

    Each accent has the settings that it makes itself. With -a, the accent has all of its settings, under its ancestors.
    """
    from fstcompile.inspection.tree import TreeSetting

    found = fstcompile.accent_tree(**settings)
    if as_table or out.as_json or is_workbook(out.path):
        out.table(TreeSetting._fields, found.settings)
    else:
        write_text(out.path, f"{found}\n")


@group.command("diff")
@options.together(options.grammar, click.argument("a"), click.argument("b"), options.words)
@click.option("--all-words", is_flag=True, help="Compare every word of the lexicon.")
@options.together(options.lexicon, options.guessing, options.notation, options.table)
def diff(grammar: str, a: str, b: str, words: tuple[str, ...], all_words: bool, out: Output, **settings: Any) -> None:
    """Show the rules, or the words, in which two accents differ.

    With no words, the rules are listed. With words, --all-words or --lexicon, the words that differ are.
    """
    from fstcompile.inspection.differences import RuleDifference, WordDifference

    if words and all_words:
        raise click.UsageError("give some words or --all-words, not both")
    if words or all_words or settings["lexicon"]:
        wanted = with_standard_input(words) if words else None
        out.table(WordDifference._fields, fstcompile.differing_words(grammar, a, b, wanted, **settings))
    else:
        out.table(RuleDifference._fields, fstcompile.differing_rules(grammar, a, b))


@group.command("draw")
@options.together(options.grammar, click.argument("rule", required=False))
@click.option("--rule", "named_rule", metavar="NAME", help="The rule to draw; the same as RULE.")
@click.option("-a", "--accent", help="The accent to draw, or whose setting of the rule to draw.")
@options.output("A .svg, .png or .pdf picture, or else DOT text.")
def draw(grammar: str, rule: str | None, named_rule: str | None, accent: str | None, output: str) -> None:
    """Draw a rule, or a small accent, as a transducer. Pictures need Graphviz."""
    fstcompile.draw(grammar, output, rule=rule or named_rule, accent=accent)


@group.command("compile")
@options.together(options.grammar_and_syllables, options.accents)
@options.output("The archive to write.", metavar="OUT.far", required=True)
@options.written("--depfile", help="Also write a make rule that lists every file the grammar reads.")
def compile_far(grammar: Any, accents: tuple[str, ...], output: str, depfile: str | None) -> None:
    """Compile a grammar to a FAR, with one transducer for each accent."""
    grammar = fstcompile.load(grammar)
    for accent, stages in grammar.save(output, accents).items():
        if stages > 1:
            say(f"{accent} is too large for one transducer: compose {accent}, then {accent}~2 to {accent}~{stages}")
    if grammar.inventory.open and not grammar.manifest.letters_only:
        say("the grammar is open, but a FAR reads only the phones that the grammar lists or names")
    if depfile:
        write_make_rule(depfile, output, filter(os.path.exists, grammar.files))
