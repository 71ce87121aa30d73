import click

from fstcompile.cli import options


@click.command("list")
@options.table
def command(output: str, as_json: bool) -> None:
    """List the bundled grammars, lexicons, inventories and metrics."""
    from fstcompile.inspection.catalogue import Item, catalogue
    from fstcompile.io.tables import write_table

    write_table(output, Item._fields, catalogue(), as_json=as_json)
