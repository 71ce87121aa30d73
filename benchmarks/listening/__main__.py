from pathlib import Path

import click

from benchmarks.listening.building import built_layer
from benchmarks.listening.corpus import Corpus
from fstcompile.speech.neural.layer import BUNDLED


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    """Train the layer on every speaker. `make evaluate` measures the same recipe on speakers that it leaves out."""
    corpus = Corpus(data)
    built_layer(corpus, corpus.recordings).save(BUNDLED)


main()
