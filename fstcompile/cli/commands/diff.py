import click

from fstcompile.cli import options


@click.command("diff")
@click.argument("grammar")
@click.argument("a")
@click.argument("b")
@click.argument("words", nargs=-1)
@click.option("--all-words", is_flag=True, help="Compare every word of the lexicon.")
@options.lexicon
@options.notation
@options.table
def command(
    grammar: str,
    a: str,
    b: str,
    words: tuple[str, ...],
    all_words: bool,
    lexicon: str | None,
    notation: str,
    output: str,
    as_json: bool,
) -> None:
    """Show the rules, or the words, in which two accents differ.

    With no words, the rules are listed. With words, --all-words or --lexicon, the words that differ are.
    """
    from fstcompile.engine.grammar import load
    from fstcompile.inspection.differences import RuleDifference, WordDifference, differing_rules, differing_words
    from fstcompile.io.tables import write_table

    if words and all_words:
        raise click.UsageError("give some words or --all-words, not both")
    if words or all_words or lexicon:
        loaded = load(grammar)
        source = loaded.lexicon(lexicon, notation=notation) if lexicon else None
        found = differing_words(loaded, a, b, options.with_standard_input(words) if words else None, lexicon=source)
        write_table(output, WordDifference._fields, found, as_json=as_json)
    else:
        write_table(output, RuleDifference._fields, differing_rules(grammar, a, b), as_json=as_json)
