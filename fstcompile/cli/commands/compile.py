import click

from fstcompile.cli import options


@click.command("compile")
@click.argument("grammar")
@options.accents
@click.option("-o", "--output", required=True, metavar="OUT.far", help="The archive to write.")
def command(grammar: str, accents: tuple[str, ...], output: str) -> None:
    """Compile a grammar to a FAR, with one transducer for each accent."""
    from fstcompile.compiler.compiled import load

    loaded = load(grammar)
    for accent, stages in loaded.save(output, accents).items():
        if stages > 1:
            options.say(
                f"{accent} is too large for one transducer: compose {accent}, then {accent}~2 to {accent}~{stages}"
            )
    if loaded.inventory.open and not loaded.manifest.letters_only:
        options.say("the grammar is open, but a FAR reads only the phones that the grammar lists or names")
