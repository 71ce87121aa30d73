import click

from fstcompile.cli import options


@click.command("map")
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
@click.option("-o", "--output", metavar="OUT.yaml", help="The grammar to write.")
@click.option("--table", metavar="FILE", help="Your own substitutes, with the columns phone and substitute.")
@options.grammar("Substitute as an accent of this grammar does.")
@click.option("-a", "--accent", help="That accent.")
@click.option("--confusions", metavar="FILE", help="How often a was taken for b, with the columns a, b and count.")
@options.metric
@click.option("--custom/--no-custom", default=True, help="Use the bundled customary substitutes before features.")
@options.as_json
def command(
    source: str,
    target: str,
    output: str | None,
    table: str | None,
    grammar: str | None,
    accent: str | None,
    confusions: str | None,
    metric: str,
    custom: bool,
    as_json: bool,
) -> None:
    """Map one phone inventory to another, and write the mapping as a grammar.

    FROM and TO are bundled inventories or inventory files; FROM may also be a lexicon file. Each phone's substitute
    and collisions are listed. `fstc merge` makes a multilingual inventory to map to.
    """
    from fstcompile.io.tables import write_table
    from fstcompile.phonesets.mapping import Substitution, map_inventory

    if accent and not grammar:
        raise click.UsageError("-a names an accent of --grammar")
    found = map_inventory(
        source, target, table=table, grammar=grammar, accent=accent, confusions=confusions, metric=metric, custom=custom
    )
    if output:
        found.save(output)
    if output != "-":
        write_table("-", Substitution._fields, found.substitutions, as_json=as_json)
    options.say(found.summary())
