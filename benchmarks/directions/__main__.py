"""Fits each direction into English to all the non-native speakers, and writes its numbers in place."""

from itertools import chain
from pathlib import Path

import click

from benchmarks.directions.refit import PATHS, refit
from benchmarks.directions.speakers import FIRST_LANGUAGES, read_tokens
from fstcompile.io.files import GRAMMARS


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("names", nargs=-1, type=click.Choice(list(FIRST_LANGUAGES)))
def main(data: Path, names: tuple[str, ...]) -> None:
    tokens = {corpus: list(chain(*read_tokens(data, corpus))) for corpus in PATHS}
    for name in names or FIRST_LANGUAGES:
        click.echo(f"{name}: {refit(GRAMMARS / f'{name}.yaml', data, tokens)} numbers")


if __name__ == "__main__":
    main()
