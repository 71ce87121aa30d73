import click

from fstcompile.cli import options


@click.command("merge")
@click.argument("inventories", nargs=-1, required=True)
@click.option("-o", "--output", metavar="OUT.yaml", help="The inventory to write.")
@click.option("--tagged", is_flag=True, help="Keep shared phones apart by language, as a@german and a@italian.")
@options.as_json
def command(inventories: tuple[str, ...], output: str | None, tagged: bool, as_json: bool) -> None:
    """Merge inventories into a multilingual phone set, and list how much of each the others cover."""
    from fstcompile.io.tables import write_table
    from fstcompile.phonesets.merging import Coverage, merge_inventories

    merged = merge_inventories(inventories, tagged=tagged)
    if output:
        merged.save(output)
    if output != "-":
        write_table("-", Coverage._fields, merged.coverage, as_json=as_json)
    options.say(merged.summary())
