"""A grammar's accents as transducers for other tools: from phones, bytes or words, in a FAR or as OpenFst's text."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import numpy as np
import pynini

from fstcompile.compiler.archive import symbol_table, write_far
from fstcompile.engine.expansion import Expansion
from fstcompile.engine.grammar import Grammar
from fstcompile.errors import FstcError, Problems
from fstcompile.export.base_lexicon import BaseLexicon
from fstcompile.export.builder import composed
from fstcompile.export.byte_fsts import over_bytes
from fstcompile.export.input_side import BothSides, keysymbols
from fstcompile.export.output_side import OutputSide
from fstcompile.export.phone_table import PhoneTable
from fstcompile.export.word_fsts import word_far
from fstcompile.io.files import PathLike, encoded, write_pieces
from fstcompile.io.folders import declare_folder, write_folder
from fstcompile.io.progress import notify, progress
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import EPSILON
from fstcompile.phonesets.phone_sets import OWN_PHONES, UNMAPPED, PhoneSet
from fstcompile.runtime.arcs import Arcs

Fsts = dict[str, pynini.Fst]
Changes = dict[str, str]
"""Each phone that the phone set lacks, with what is written for it."""


def phone_set_of(grammar: Grammar, lexicon: PathLike | Lexicon | None, notation: str, problems: Problems) -> PhoneSet:
    """The symbols that a lexicon uses. Every phone has a stand-in there, since a transducer must leave no word out."""
    base = BaseLexicon(grammar, lexicon, grammar.accents[:1], OWN_PHONES, notation, problems)
    return replace(base.mapping.target, reach=None)


def write_transducers(
    grammar: Grammar,
    accents: Sequence[str],
    format: str,
    path: PathLike,
    target: PhoneSet,
    table: PhoneTable | None = None,
    *,
    both_sides: bool,
) -> Changes:
    """Write `far`, `far-bytes` or `openfst`. With `both_sides` they read `target` too, over the labels of `table`."""
    if format == "far" and target is UNMAPPED and not both_sides:
        grammar.save(path, accents)
        return {}
    if both_sides and (own := keysymbols(grammar, target)):
        cause = f"{grammar.name} reads symbols of its own, such as {own[0]}, which phones do not tell apart"
        if table:
            raise FstcError(f"{cause}; export far-words or a dictionary instead")
        notify(f"{cause}, so the phone set is only written; far-words needs no such input")
        both_sides = False
    names = ["input.syms", "output.syms", *(f"{accent}.txt" for accent in accents)]
    if format == "openfst":
        declare_folder(path, names)
    fsts, changes = _within(grammar, accents, target, table) if both_sides else _into(grammar, accents, target)
    inputs, outputs = fsts[accents[0]].input_symbols(), fsts[accents[0]].output_symbols()
    if format == "far-bytes":
        written = [symbol for _, symbol in outputs]
        bare = {accent: fst.set_input_symbols(None).set_output_symbols(None) for accent, fst in fsts.items()}
        write_far(path, dict(over_bytes(bare, grammar, written)))
    elif format == "far":
        write_far(path, fsts)
    else:
        tables = (encoded(f"{symbol} {label}" for label, symbol in own) for own in (inputs, outputs))
        write_folder(path, zip(names, chain(tables, ([fst.print().encode()] for fst in fsts.values())), strict=True))
    return changes


def _into(grammar: Grammar, accents: Sequence[str], target: PhoneSet) -> tuple[Fsts, Changes]:
    """From the grammar's symbols."""
    fsts = {accent: grammar.fst(accent) for accent in progress(accents, "compiling")}
    if target is UNMAPPED:
        return fsts, {}
    output = OutputSide(grammar, target)
    for accent, fst in fsts.items():
        mapped = composed(output.cascade(accent, [Arcs.of(fst)])).fst().arcsort("ilabel")
        fsts[accent] = mapped.set_input_symbols(fst.input_symbols()).set_output_symbols(symbol_table(output.symbols))
    return fsts, output.changes()


def _within(
    grammar: Grammar, accents: Sequence[str], target: PhoneSet, given: PhoneTable | None
) -> tuple[Fsts, Changes]:
    sides = BothSides(grammar, target)
    table = given or PhoneTable.of(sides.symbols)
    silences, symbols = table.silences(sides.phones), table.symbol_table()
    if given and silences:
        notify(f"taken as silence or noise: {' '.join(silences)}")
    if given and not table.has_places and "#" not in table.labels:
        notify(f"{table.source} marks no word edges, so the rules see all that lies between two silences as one word")
    fsts = {a: table.transducer(sides.arcs(a), sides.symbols, silences) for a in progress(accents, "compiling")}
    for fst in fsts.values():
        fst.set_input_symbols(symbols).set_output_symbols(symbols)
    return fsts, sides.output.changes()


def write_word_far(expansion: Expansion, path: PathLike, target: PhoneSet, problems: Problems) -> tuple[int, Changes]:
    """Write `far-words`. Returns the number of words too."""
    request = expansion.request
    if EPSILON in request.names:
        problems.skipped.append(FstcError(f"{EPSILON!r}: far-words cannot hold that word"))
        expansion = replace(expansion, request=request.take(np.flatnonzero([w != EPSILON for w in request.names])))
    problems.require(len(expansion), FstcError("the lexicon has no entries"))
    output = None if target is UNMAPPED else OutputSide(expansion.grammar, target)
    write_pieces(path, word_far(expansion, output))
    return len(set(expansion.request.names)), output.changes() if output else {}
