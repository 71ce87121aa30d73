"""Accents as transducers over the bytes of UTF-8 text, for tools that know no symbol tables."""

from collections.abc import Iterator, Sequence

import numpy as np
import pynini

from fstcompile.compiler.compose import optimised
from fstcompile.engine.grammar import Grammar
from fstcompile.export.builder import Builder
from fstcompile.runtime.arcs import Arcs

#: Ends the key of the byte transducer that reads words, where an accent reads both phones and letters.
LETTERS_SUFFIX = "-letters"


def over_bytes(
    fsts: dict[str, pynini.Fst], grammar: Grammar, outputs: Sequence[str]
) -> Iterator[tuple[str, pynini.Fst]]:
    """A word and a form can be the same text, so each of the two kinds of input has a transducer of its own."""
    manifest = grammar.manifest
    phones = _phone_reader(manifest.symbols[: manifest.inputs])
    for name, fst in fsts.items():
        readers = {} if manifest.letters_only else {name: phones}
        if letters := manifest.accents[name].letters:
            readers[name + LETTERS_SUFFIX if readers else name] = _letter_reader(manifest.symbols, letters)
        writer = _writer(outputs, (1 + np.flatnonzero(np.bincount(Arcs.of(fst).olabel)[1:])).tolist())
        for key, reader in readers.items():
            # This filter writes a label's bytes before it reads on. The default would remember them meanwhile.
            yield key, optimised(pynini.compose(pynini.compose(reader, fst), writer, compose_filter="alt_sequence"))


def _phone_reader(symbols: Sequence[str]) -> pynini.Fst:
    """`ˈʌ<o> n` -> the labels of `ˈʌ`, `<o>` and `n`. A spelling may also stand apart.

    A label is written on its first byte. The rest of its bytes are then states beside the accent's state that the
    label leads to, and not beside every state that it leads from, which makes the result several times smaller.
    """
    before, after = 0, 1
    reader = Builder(2)
    reader.path(after, b" ", [], before)
    for label, symbol in enumerate(symbols[1:], 1):
        for source in (before, after) if symbol.startswith("<") else (before,):
            reader.path(source, symbol.encode(), [label], after)
    return reader.fst.arcsort("olabel")


def _letter_reader(symbols: Sequence[str], letters: str) -> pynini.Fst:
    """Letters in either case. Spaces and hyphens divide words, and an apostrophe has no sound."""
    reader = Builder(1)
    labels = {"'": 0, " ": symbols.index("#"), "-": symbols.index("#")}
    for letter in letters:
        if f"‹{letter}›" in symbols:
            labels |= {case: symbols.index(f"‹{letter}›") for case in (letter, letter.upper()) if len(case) == 1}
    for character, label in labels.items():
        reader.path(0, character.encode(), [label], 0)
    return reader.fst.arcsort("olabel")


def _writer(symbols: Sequence[str], labels: Sequence[int]) -> pynini.Fst:
    """Labels -> their symbols' bytes, with spaces between them."""
    first, later = 0, 1
    writer = Builder(2)
    for label in labels:
        writer.path(first, [label], symbols[label].encode(), later)
        writer.path(later, [label], b" " + symbols[label].encode(), later)
    return writer.fst.arcsort("ilabel")
