import click

from fstcompile.cli import options


@click.command("check")
@click.argument("grammar")
@options.lexicon
@options.accents
@options.notation
@options.skip_bad
@options.table
def command(
    grammar: str,
    lexicon: str | None,
    accents: tuple[str, ...],
    notation: str,
    skip_bad: bool,
    output: str,
    as_json: bool,
) -> None:
    """Run a grammar's examples, and find rules that can never fire.

    With --lexicon, also write a table of the entries in which each rule fires. Any problem gives exit status 1.
    """
    from fstcompile.engine.grammar import load
    from fstcompile.inspection.checks import check
    from fstcompile.inspection.firings import Firing, count_firings
    from fstcompile.io.tables import write_table

    loaded = load(grammar)
    loaded.chosen(accents)
    rules, examples, problems = check(loaded)
    if lexicon:
        firings = count_firings(loaded, lexicon, accents, notation=notation, skip_bad=skip_bad)
        write_table(output, Firing._fields, firings, as_json=as_json)
        options.list_skipped(firings.skipped)
    elif output != "-":
        options.say(f"{output} is not written: there is a table only with --lexicon")
    for problem in problems:
        options.say(str(problem))
    options.say(f"{loaded.name}: rules: {rules}, examples: {examples}, problems: {len(problems)}")
    if problems:
        raise SystemExit(1)
