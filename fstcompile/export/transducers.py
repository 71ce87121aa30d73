"""A grammar's accents as transducers for other tools: over phones or over bytes, in a FAR or as OpenFst's text."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pynini

from fstcompile.compiler.archive import symbol_table, write_far
from fstcompile.compiler.compiled import Grammar
from fstcompile.export.folders import Files
from fstcompile.export.kaldi import symbol_lines
from fstcompile.export.phone_sets import UNMAPPED, PhoneSet
from fstcompile.export.transcriber import Transcriber
from fstcompile.io.files import PathLike
from fstcompile.io.progress import progress
from fstcompile.phones.transcription import is_phone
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
        self._next: dict[tuple[int, int], int] = {}

    def arc(self, source: int, ilabel: int, olabel: int, target: int) -> None:
        self.fst.add_arc(source, pynini.Arc(ilabel, olabel, 0, target))

    def writes(self, source: int, ilabel: int, olabels: Sequence[int], target: int) -> None:
        *earlier, last = olabels or [0]
        for olabel in earlier:
            following = self.fst.add_state()
            self.arc(source, ilabel, olabel, following)
            source, ilabel = following, 0
        self.arc(source, ilabel, last, target)

    def reads(self, state: int, text: str) -> int:
        """The state after the bytes of `text`, on a path that texts with the same beginning share."""
        for byte in text.encode():
            if (state, byte) not in self._next:
                self._next[state, byte] = self.fst.add_state()
                self.arc(state, byte, 0, self._next[state, byte])
            state = self._next[state, byte]
        return state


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
                mapper.writes(0, label, transcriber.labels(symbols[label]), 0)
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
    phones = _phone_reader(found.inputs[: manifest.inputs], manifest.spelling)
    for name, fst in found.fsts.items():
        readers = {} if manifest.letters_only else {name: phones}
        if letters := manifest.accents[name].letters:
            readers[name + LETTERS_SUFFIX if readers else name] = _letter_reader(found.inputs, letters)
        writer = _writer(found.outputs, _written(fst))
        for key, reader in readers.items():
            yield key, pynini.compose(pynini.compose(reader, fst), writer).arcsort("ilabel")


def _phone_reader(symbols: Sequence[str], spellings: Collection[str]) -> pynini.Fst:
    """`ˈʌ<o> n` -> the labels of `ˈʌ`, `<o>` and `n`. A spelling may also stand apart.

    A symbol is written when the byte after it is read, so the input has one path. Spellings that no rule asks for
    are read and passed over.
    """
    between, end, spelling = 0, 1, 2
    reader = _Builder(3, [between, end])
    reader.arc(between, ord(" "), 0, between)
    reader.arc(between, ord("<"), 0, spelling)
    labels = {form: 0 for letters in spellings for form in (f"<{letters}>", f"∅<{letters}>")}
    for symbol, label in (labels | {symbol: label for label, symbol in enumerate(symbols) if label}).items():
        state = reader.reads(spelling, symbol[1:]) if symbol.startswith("<") else reader.reads(between, symbol)
        reader.arc(state, ord(" "), label, between)
        reader.arc(state, 0, label, end)
        if spellings and is_phone(symbol):
            reader.arc(state, ord("<"), label, spelling)
    return reader.fst.arcsort("olabel")


def _letter_reader(symbols: Sequence[str], letters: str) -> pynini.Fst:
    """Letters in either case. Spaces and hyphens divide words, and an apostrophe has no sound."""
    reader = _Builder(1, [0])
    labels = {"'": 0, " ": symbols.index("#"), "-": symbols.index("#")}
    for letter in letters:
        if f"‹{letter}›" in symbols:
            labels |= {case: symbols.index(f"‹{letter}›") for case in (letter, letter.upper()) if len(case) == 1}
    for character, label in labels.items():
        reader.arc(reader.reads(0, character), 0, label, 0)
    return reader.fst.rmepsilon().arcsort("olabel")


def _writer(symbols: Sequence[str], labels: Sequence[int]) -> pynini.Fst:
    """Labels -> their symbols' bytes, with spaces between them."""
    first, later = 0, 1
    writer = _Builder(2, [first, later])
    for label in labels:
        writer.writes(first, label, symbols[label].encode(), later)
        writer.writes(later, label, b" " + symbols[label].encode(), later)
    return writer.fst.arcsort("ilabel")
