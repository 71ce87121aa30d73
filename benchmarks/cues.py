"""Fits grammars/cues.tsv to the non-native speakers of the Speech Accent Archive."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

import fstcompile
from benchmarks.directions.speakers import ARCHIVE, FIRST_LANGUAGES, read_tokens
from fstcompile.assess.cues import BUNDLED, Cues, Edit, count_edits, fit_cues
from fstcompile.assess.expected import expect
from fstcompile.errors import Problems


class Speaker(NamedTuple):
    name: str
    grammar: str
    held_out: bool
    """From the fitting of the grammars, and from every choice about the cues."""
    edits: Counter[Edit]


def read_speakers(data: Path) -> list[Speaker]:
    grammar, folder = fstcompile.load("de-en"), data / ARCHIVE
    expected = expect(grammar, folder / "observed.tsv", None, None, "ipa", Problems())
    names, codes = expected.observations.groups()
    counts = count_edits(expected, grammar.inventory, np.arange(len(codes)), codes, len(names))
    edits, directions = dict(zip(names, counts, strict=True)), {l1: name for name, l1 in FIRST_LANGUAGES.items()}
    return [
        Speaker(name, directions[l1], held_out, edits[name])
        for tokens, held_out in zip(read_tokens(data, ARCHIVE), (False, True), strict=True)
        for name, l1 in dict.fromkeys((token.speaker, token.l1) for token in tokens)
    ]


def fitted(speakers: Iterable[Speaker]) -> Cues:
    _, grammars, _, edits = zip(*speakers, strict=True)
    return fit_cues(edits, grammars)


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    fitted(read_speakers(data)).save(BUNDLED)


if __name__ == "__main__":
    main()
