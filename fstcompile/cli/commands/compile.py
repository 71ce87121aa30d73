import os

import click

from fstcompile.cli import options


@click.command("compile")
@click.argument("grammar")
@options.accents
@click.option("-o", "--output", required=True, metavar="OUT.far", help="The archive to write.")
@click.option("--depfile", metavar="FILE", help="Also write a make rule that lists every file the grammar reads.")
def command(grammar: str, accents: tuple[str, ...], output: str, depfile: str | None) -> None:
    """Compile a grammar to a FAR, with one transducer for each accent."""
    from fstcompile.engine.grammar import load
    from fstcompile.io.files import write_make_rule

    loaded = load(grammar)
    for accent, stages in loaded.save(output, accents).items():
        if stages > 1:
            options.say(
                f"{accent} is too large for one transducer: compose {accent}, then {accent}~2 to {accent}~{stages}"
            )
    if loaded.inventory.open and not loaded.manifest.letters_only:
        options.say("the grammar is open, but a FAR reads only the phones that the grammar lists or names")
    if depfile:
        write_make_rule(depfile, output, filter(os.path.exists, loaded.files))
