"""A grammar's accents as transducers for other tools: over phones or over bytes, in a FAR or as OpenFst's text."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
import pynini

from fstcompile.compiler.archive import symbol_table, write_far
from fstcompile.compiler.compose import optimised
from fstcompile.engine.grammar import Grammar
from fstcompile.export.kaldi import symbol_lines
from fstcompile.io.files import PathLike
from fstcompile.io.folders import Files
from fstcompile.io.progress import progress
from fstcompile.phonesets.phone_sets import UNMAPPED, PhoneSet
from fstcompile.phonesets.transcriber import Transcriber
from fstcompile.runtime.arcs import Arcs

#: Ends the key of the byte transducer that reads words, where an accent reads both phones and letters.
LETTERS_SUFFIX = "-letters"


class _Builder:
    """A small unweighted transducer with the start state 0."""

    def __init__(self, states: int, finals: Sequence[int]) -> None:
        self.fst = pynini.Fst()
        self.fst.add_states(states)
        self.fst.set_start(0)
        for state in finals:
            self.fst.set_final(state)

    def arc(self, source: int, ilabel: int, olabel: int, target: int) -> None:
        self.fst.add_arc(source, pynini.Arc(ilabel, olabel, 0, target))

    def path(self, source: int, ilabels: Sequence[int], olabels: Sequence[int], target: int) -> None:
        *earlier, last = zip_longest(ilabels, olabels, fillvalue=0)
        for ilabel, olabel in earlier:
            following = self.fst.add_state()
            self.arc(source, ilabel, olabel, following)
            source = following
        self.arc(source, *last, target)


class Transducers(NamedTuple):
    """Accents by name, with the symbols that their labels index."""

    fsts: dict[str, pynini.Fst]
    inputs: Sequence[str]
    outputs: Sequence[str]


def transducers(grammar: Grammar, accents: Sequence[str], transcriber: Transcriber | None) -> Transducers:
    """With a transcriber, the output is in its phone set and has no boundaries."""
    symbols = grammar.manifest.symbols
    fsts = {}
    for accent in progress(accents, "compiling"):
        fst = grammar.fst(accent).set_input_symbols(None).set_output_symbols(None)
        if transcriber:
            mapper = _Builder(1, [0])
            for label in _written(fst):
                mapper.path(0, [label], transcriber.labels(symbols[label]), 0)
            fst = pynini.compose(fst, mapper.fst.arcsort("ilabel")).arcsort("ilabel")
        fsts[accent] = fst
    return Transducers(fsts, symbols, transcriber.symbols if transcriber else symbols)


def _written(fst: pynini.Fst) -> list[int]:
    return (1 + np.flatnonzero(np.bincount(Arcs.of(fst).olabel)[1:])).tolist()


def transcriber_for(grammar: Grammar, phone_set: PhoneSet) -> Transcriber | None:
    return None if phone_set is UNMAPPED else Transcriber(grammar.inventory, phone_set)


def _with_tables(found: Transducers) -> dict[str, pynini.Fst]:
    inputs, outputs = symbol_table(found.inputs), symbol_table(found.outputs)
    return {name: fst.set_input_symbols(inputs).set_output_symbols(outputs) for name, fst in found.fsts.items()}


def write_phone_far(found: Transducers, path: PathLike) -> None:
    write_far(path, _with_tables(found))


def text_files(found: Transducers) -> Files:
    yield "input.syms", symbol_lines(found.inputs)
    yield "output.syms", symbol_lines(found.outputs)
    for name, fst in _with_tables(found).items():
        yield f"{name}.txt", [fst.print().encode()]


def write_byte_far(found: Transducers, grammar: Grammar, path: PathLike) -> None:
    write_far(path, dict(_over_bytes(found, grammar)))


def _over_bytes(found: Transducers, grammar: Grammar) -> Iterator[tuple[str, pynini.Fst]]:
    """A word and a form can be the same text, so each of the two kinds of input has a transducer of its own."""
    manifest = grammar.manifest
    phones = _phone_reader(found.inputs[: manifest.inputs])
    for name, fst in found.fsts.items():
        readers = {} if manifest.letters_only else {name: phones}
        if letters := manifest.accents[name].letters:
            readers[name + LETTERS_SUFFIX if readers else name] = _letter_reader(found.inputs, letters)
        writer = _writer(found.outputs, _written(fst))
        for key, reader in readers.items():
            # This filter writes a label's bytes before it reads on. The default would remember them meanwhile.
            yield key, optimised(pynini.compose(pynini.compose(reader, fst), writer, compose_filter="alt_sequence"))


def _phone_reader(symbols: Sequence[str]) -> pynini.Fst:
    """`ˈʌ<o> n` -> the labels of `ˈʌ`, `<o>` and `n`. A spelling may also stand apart.

    A label is written on its first byte. The rest of its bytes are then states beside the accent's state that the
    label leads to, and not beside every state that it leads from, which makes the result several times smaller.
    """
    before, after = 0, 1
    reader = _Builder(2, [before, after])
    reader.arc(after, ord(" "), 0, before)
    for label, symbol in enumerate(symbols[1:], 1):
        for source in (before, after) if symbol.startswith("<") else (before,):
            reader.path(source, symbol.encode(), [label], after)
    return reader.fst.arcsort("olabel")


def _letter_reader(symbols: Sequence[str], letters: str) -> pynini.Fst:
    """Letters in either case. Spaces and hyphens divide words, and an apostrophe has no sound."""
    reader = _Builder(1, [0])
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
    writer = _Builder(2, [first, later])
    for label in labels:
        writer.path(first, [label], symbols[label].encode(), later)
        writer.path(later, [label], b" " + symbols[label].encode(), later)
    return writer.fst.arcsort("ilabel")
