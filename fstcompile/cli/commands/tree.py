import click

from fstcompile.cli import options


@click.command("tree")
@click.argument("grammar")
@options.accents
@click.option("--rule", "rules", multiple=True, help="Show this rule's setting in every accent; may be repeated.")
@click.option("--inherited", is_flag=True, help="Show every accent's inherited settings too.")
@click.option("--table", "as_table", is_flag=True, help="Write TSV, not a drawing.")
@options.table
def command(
    grammar: str,
    accents: tuple[str, ...],
    rules: tuple[str, ...],
    inherited: bool,
    as_table: bool,
    output: str,
    as_json: bool,
) -> None:
    """Show the tree of accents, with each setting and where it comes from.

    Each accent has the settings that it makes itself. With -a, the accent has all of its settings, under its ancestors.
    """
    from fstcompile.inspection.tree import TreeSetting, accent_tree
    from fstcompile.io.files import write_text
    from fstcompile.io.tables import write_table

    tree = accent_tree(grammar, accents, rules, inherited=inherited)
    if as_table or as_json:
        write_table(output, TreeSetting._fields, tree.settings, as_json=as_json)
    else:
        write_text(output, f"{tree}\n")
