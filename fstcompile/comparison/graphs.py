"""Every variant of every entry as word graphs: `words ∘ accent` for some accents, cached by content."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from fstcompile.engine.expansion import Expansion
from fstcompile.errors import FstcError
from fstcompile.io import cache
from fstcompile.io.progress import progress
from fstcompile.phones.forms import Forms, phone_labels
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.machine import COST_UNIT, Machine
from fstcompile.runtime.product import product_within
from fstcompile.runtime.search import search
from fstcompile.runtime.wordgraph import PHONE, WordGraph, arc_table, both_ways, prefix_tree

if TYPE_CHECKING:
    import pynini


MAX_ARCS = 8_000_000

_WORTH_CACHING = 20_000  # arcs
_ARRAYS = ("first", "arcs", "last", "turned")
_ENTRIES_AT_ONCE = 15_000  # pynini needs about 200 bytes for each arc of a composition


class Graphs(NamedTuple):
    symbols: list[str]
    forwards: WordGraph
    backwards: WordGraph
    tangled: bool
    """Whether two paths of an entry can meet in one state."""


def lexicon_graphs(forms: Forms) -> Graphs:
    """Each entry as it is written."""
    return _cached(forms, [], lambda: [prefix_tree(forms.phones_only(), np.arange(len(forms)))])


def accent_graphs(expansion: Expansion) -> Graphs:
    """Each entry in every way that the accents can say it."""
    grammar, request, accents = expansion.grammar, expansion.request, expansion.accents

    def build() -> list[WordGraph]:
        graphs: list[WordGraph] = []
        for at, accent in enumerate(progress(accents, "indexing")):
            for machine, (entries, forms, _) in expansion.starts(accent):
                for graph in _through(machine, forms, entries + at * len(request)):
                    graphs.append(graph)
                    # The accents still to come are taken to be as large, so that a refusal comes early.
                    if sum(len(graph.arcs) for graph in graphs) * len(accents) > MAX_ARCS * (at + 1):
                        raise _too_large()
        return graphs

    spellers = [accent for accent in accents if grammar.manifest.accents[accent].reads == "letters"]
    machines = [*map(grammar.machine, accents), *(grammar.machine(accent, letters=True) for accent in spellers)]
    about = json.dumps([grammar.manifest.to_json(), accents]), "\n".join(request.names)
    parts: list[str | bytes] = [*about, *(array.tobytes() for machine in machines for array in machine)]
    return _cached(request.entries.forms, parts, build, grammar.manifest.symbols)


def _too_large() -> FstcError:
    advice = "choose fewer accents with -a, or a smaller lexicon"
    return FstcError(f"the variants would pass the limit of {MAX_ARCS:,} arcs; {advice}")


def _cached(
    forms: Forms, parts: list[str | bytes], build: Callable[[], list[WordGraph]], symbols: Sequence[str] = ()
) -> Graphs:
    """The graphs that `build` makes, joined, and with labels for just the symbols that they use."""
    code = cache.code_digest("phones", "compiler", "runtime", "engine", "comparison")
    key = cache.digest(code, "\n".join(forms.symbols), forms.labels.tobytes(), forms.offsets.tobytes(), *parts)
    if not (stored := cache.fetch(key)):
        graphs = build()
        used = np.unique(np.concatenate([np.flatnonzero(np.bincount(graph.arcs[:, PHONE])) for graph in graphs]))
        labels = np.zeros(used[-1] + 1, np.uint32)
        labels[used] = np.arange(len(used))
        for graph in graphs:
            graph.arcs[:, PHONE] = labels[graph.arcs[:, PHONE]]
        tangled = any(np.count_nonzero(graph.arcs[:, PHONE]) >= graph.states for graph in graphs)
        forwards, backwards = both_ways(graphs)
        about = [(symbols or forms.symbols)[label] for label in used], bool(tangled)
        stored = about, dict(zip(_ARRAYS, (*forwards, *backwards), strict=True))
        if len(forwards.arcs) > _WORTH_CACHING:
            cache.store(key, *stored)
    (used_symbols, tangled), arrays = stored
    columns = [arrays[name] for name in _ARRAYS]
    return Graphs(used_symbols, WordGraph(*columns[:2]), WordGraph(*columns[2:]), tangled)


def _through(machine: Machine, forms: Forms, ranks: np.ndarray) -> Iterator[WordGraph]:
    if machine.functional.all():
        variants = search(machine, forms)
        yield prefix_tree(variants.forms.phones_only(), ranks[variants.owners()], np.rint(variants.costs * COST_UNIT))
        return
    stages = [(stage, stage.fst().arcsort("ilabel")) for stage in machine.stages()]
    # Entries that start alike go together, so that cutting the lexicon into pieces repeats little.
    starts = np.append(forms.labels, 0)[forms.offsets[:-1]]
    for piece in np.array_split(np.argsort(starts, kind="stable"), len(forms) // _ENTRIES_AT_ONCE + 1):
        yield _composed(prefix_tree(forms.take(piece), ranks[piece]), stages, phone_labels(forms.symbols))


def _composed(tree: WordGraph, stages: list[tuple[Arcs, "pynini.Fst"]], kept: np.ndarray) -> WordGraph:
    """The tree writes the forms and then reads each one's rank, so the rank stays at the end of its paths."""
    import pynini

    phone, target, weight, rank = tree.arcs.T.astype(np.int64)
    finals = np.append(np.full(tree.states, np.inf), 0)
    numbers, target = np.where(phone, 0, rank + 1), np.where(phone, target, tree.states)
    fst = Arcs(0, finals, tree.source.astype(np.int64), numbers, phone, weight, target).fst()
    for stage_arcs, stage in stages:
        if not product_within(Arcs.of(fst), stage_arcs, MAX_ARCS):
            raise _too_large()
        # With this filter, a stage writes all that it holds back before the rank is read.
        fst = pynini.compose(fst, stage, compose_filter="alt_sequence")
    if silent := [(int(label), 0) for label in np.flatnonzero(kept == 0)[1:]]:
        fst.relabel_pairs(opairs=silent)
    arcs = Arcs.of(fst.rmepsilon().topsort())
    ends = arcs.ilabel != 0
    weight = np.rint((arcs.weight + np.where(ends, arcs.finals[arcs.target], 0)) * COST_UNIT)
    return WordGraph.of(len(arcs.finals), arcs.source, arc_table(arcs.olabel, arcs.target, weight, arcs.ilabel - ends))
