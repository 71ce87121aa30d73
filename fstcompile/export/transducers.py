"""A grammar's accents as transducers for other tools: over phones or over bytes, in a FAR or as OpenFst's text."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain, zip_longest

import numpy as np
import pynini

from fstcompile.compiler.archive import symbol_table, write_far
from fstcompile.compiler.compose import optimised
from fstcompile.engine.grammar import Grammar
from fstcompile.export.language import symbol_lines
from fstcompile.io import cache
from fstcompile.io.files import PathLike
from fstcompile.io.folders import declare_folder, write_folder
from fstcompile.io.progress import progress
from fstcompile.phonesets.compiled_mapping import Mapping
from fstcompile.phonesets.phone_sets import UNMAPPED, PhoneSet
from fstcompile.phonesets.tracing import Tracing
from fstcompile.runtime.arcs import Arcs

#: Ends the key of the byte transducer that reads words, where an accent reads both phones and letters.
LETTERS_SUFFIX = "-letters"


class _Builder:
    """A small unweighted transducer that starts in state 0, and may end in any of its first `states`."""

    def __init__(self, states: int) -> None:
        self.fst = pynini.Fst()
        self.fst.add_states(states)
        self.fst.set_start(0)
        for state in range(states):
            self.fst.set_final(state)

    def path(self, source: int, ilabels: Sequence[int], olabels: Sequence[int], target: int) -> None:
        labels = list(zip_longest(ilabels, olabels, fillvalue=0))
        inner = [self.fst.add_state() for _ in labels[1:]]
        for state, (ilabel, olabel), following in zip([source, *inner], labels, [*inner, target], strict=True):
            self.fst.add_arc(state, pynini.Arc(ilabel, olabel, 0, following))


def write_transducers(
    grammar: Grammar, accents: Sequence[str], target: PhoneSet, format: str, path: PathLike
) -> dict[str, str]:
    """Write `far`, `far-bytes` or `openfst`. Returns each phone that the target lacks, with what is written for it."""
    if format == "far" and target is UNMAPPED:
        grammar.save(path, accents)
        return {}
    names = ["input.syms", "output.syms", *(f"{accent}.txt" for accent in accents)]
    if format == "openfst":
        declare_folder(path, names)
    fsts = {a: grammar.fst(a).set_input_symbols(None).set_output_symbols(None) for a in progress(accents, "compiling")}
    inputs = outputs = grammar.manifest.symbols
    changes: dict[str, str] = {}
    if target is not UNMAPPED:
        outputs, changes = _map_outputs(fsts, grammar, target)
    if format == "far-bytes":
        write_far(path, dict(_over_bytes(fsts, grammar, outputs)))
        return changes
    for fst in fsts.values():
        fst.set_input_symbols(symbol_table(inputs)).set_output_symbols(symbol_table(outputs))
    if format == "far":
        write_far(path, fsts)
    else:
        texts = chain(map(symbol_lines, (inputs, outputs)), ([fst.print().encode()] for fst in fsts.values()))
        write_folder(path, zip(names, texts, strict=True))
    return changes


def _map_outputs(fsts: dict[str, pynini.Fst], grammar: Grammar, target: PhoneSet) -> tuple[list[str], dict[str, str]]:
    """Compose each accent with the mapping. Returns the symbols that they then write, and the mapping's changes."""
    tracing, met = Tracing(grammar, target.inventory), set()
    mapping = Mapping(grammar.inventory, target, tracing.symbols)
    symbols = mapping.taken_as(tracing.symbols)
    labels, stages = mapping.name_labels(symbols), []
    if mapping.grammar:
        labels, stages = mapping.grammar.inputs.table(symbols), mapping.grammar.machine().stages()
        names = mapping.name_labels(mapping.grammar.manifest.symbols)
        stages[-1] = stages[-1]._replace(olabel=names[stages[-1].olabel])
    for accent, fst in fsts.items():
        (arcs,) = tracing.marked([Arcs.of(fst)])
        written = tracing.labels[arcs.olabel]
        met |= {tracing.symbols[label] for label in np.flatnonzero(np.bincount(written)).tolist()}
        fsts[accent] = _composed([arcs._replace(olabel=labels[written]), *stages])
    return mapping.symbols, mapping.changes(met)


def _composed(stages: Sequence[Arcs]) -> pynini.Fst:
    """Their optimised composition. To optimise takes longer than all the rest, so it is cached."""
    files = [b"".join(arcs.file()) for arcs in stages]

    def make() -> tuple[None, dict[str, np.ndarray]]:
        fst = reduce(pynini.compose, (pynini.Fst.read_from_string(file).arcsort("ilabel") for file in files))
        return None, {"fst": np.frombuffer(optimised(fst).write_to_string(), np.uint8)}

    return pynini.Fst.read_from_string(cache.made(cache.digest("composed", *files), make).arrays["fst"].tobytes())


def _over_bytes(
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
    reader = _Builder(2)
    reader.path(after, b" ", [], before)
    for label, symbol in enumerate(symbols[1:], 1):
        for source in (before, after) if symbol.startswith("<") else (before,):
            reader.path(source, symbol.encode(), [label], after)
    return reader.fst.arcsort("olabel")


def _letter_reader(symbols: Sequence[str], letters: str) -> pynini.Fst:
    """Letters in either case. Spaces and hyphens divide words, and an apostrophe has no sound."""
    reader = _Builder(1)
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
    writer = _Builder(2)
    for label in labels:
        writer.path(first, [label], symbols[label].encode(), later)
        writer.path(later, [label], b" " + symbols[label].encode(), later)
    return writer.fst.arcsort("ilabel")
