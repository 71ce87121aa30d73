"""Every variant of every entry as word graphs: `words ∘ accent` for some accents, cached by content."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from fstcompile.compiler.cached import YamlSource
from fstcompile.engine.expansion import Expansion
from fstcompile.errors import FstcError
from fstcompile.io import cache
from fstcompile.io.array_files import Stored
from fstcompile.io.progress import progress
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.costs import Costs
from fstcompile.phones.forms import Forms, phone_labels
from fstcompile.phones.keys import numbered
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.bounds import Haystack, haystack
from fstcompile.runtime.machine import COST_UNIT, Machine
from fstcompile.runtime.product import product_within
from fstcompile.runtime.search import Variants, search
from fstcompile.runtime.wordgraph import PHONE, WordGraph, arc_table, both_ways, prefix_tree

if TYPE_CHECKING:
    import pynini


MAX_ARCS = 12_000_000

_WORTH_CACHING = 2000  # entries
_ARRAYS = ("first", "arcs", "last", "turned", "word_of")
_ENTRIES_AT_ONCE = 15_000  # pynini needs about 200 bytes for each arc of a composition


class Graphs(NamedTuple):
    symbols: list[str]
    forwards: WordGraph
    backwards: WordGraph
    tangled: bool
    """Whether two paths of an entry can meet in one state."""
    word_of: np.ndarray
    """For each entry, a number that it shares with the other entries of its word."""
    key: str
    """What they are cached under, unless they are too small for that."""


def lexicon_graphs(lexicon: Lexicon) -> Graphs:
    """Each entry as it is written."""
    forms = lexicon.forms
    return _cached(lexicon, [], lambda: [prefix_tree(forms.phones_only(), np.arange(len(forms)))], forms.symbols)


def accent_graphs(expansion: Expansion) -> Graphs:
    """Each entry in every way that the accents can say it."""
    grammar, request, accents = expansion.grammar, expansion.request, expansion.accents
    parts: list[str | np.ndarray] = [json.dumps([grammar.manifest.to_json(), accents, grammar.shows_syllables])]
    if isinstance(grammar.source, YamlSource):
        parts.append(grammar.source.content)
    else:
        spellers = [accent for accent in accents if grammar.manifest.accents[accent].reads == "letters"]
        parts += chain(*map(grammar.machine, accents), *(grammar.machine(accent, letters=True) for accent in spellers))
    words = request.entries if request.offsets is None else Lexicon.of((name, ()) for name in request.names)
    return _cached(words, parts, lambda: _built(expansion), grammar.manifest.symbols)


def _built(expansion: Expansion) -> list[WordGraph]:
    """Accents that give each entry one form share a tree, in which a form that several give stands once."""
    accents, size = expansion.accents, len(expansion.request)
    graphs: list[WordGraph] = []
    single: list[Variants] = []
    ranks: list[np.ndarray] = []
    for at, accent in enumerate(progress(accents, "indexing")):
        for machine, (entries, forms, _) in expansion.starts(accent):
            if machine.functional.all():
                single.append(search(machine, forms))
                ranks.append(entries + at * size)
            for graph in () if machine.functional.all() else _through(machine, forms, entries + at * size):
                graphs.append(graph)
                # The accents still to come are taken to be as large, so that a refusal comes early.
                if sum(len(graph.arcs) for graph in graphs) * len(accents) > MAX_ARCS * (at + 1):
                    raise _too_large()
    if single:
        rank = np.concatenate(ranks)
        variants = Variants.concatenate(single)
        single.clear()
        variants = variants.distinct(rank % size)
        weights = np.rint(variants.costs * COST_UNIT)
        graphs.append(prefix_tree(variants.forms.phones_only(), rank[variants.owners()], weights))
    if sum(len(graph.arcs) for graph in graphs) > MAX_ARCS:
        raise _too_large()
    return graphs


def _too_large() -> FstcError:
    advice = "choose fewer accents with -a, or a smaller lexicon"
    return FstcError(f"the variants would pass the limit of {MAX_ARCS:,} arcs; {advice}")


def _cached(
    lexicon: Lexicon,
    parts: list[str | np.ndarray],
    build: Callable[[], list[WordGraph]],
    symbols: Sequence[str],
) -> Graphs:
    """The graphs that `build` makes, joined, and with labels for just the symbols that they use."""

    def make() -> Stored:
        graphs = build()
        used = np.unique(np.concatenate([np.flatnonzero(np.bincount(graph.arcs[:, PHONE])) for graph in graphs]))
        labels = np.zeros(used[-1] + 1, np.uint32)
        labels[used] = np.arange(len(used))
        for graph in graphs:
            graph.arcs[:, PHONE] = labels[graph.arcs[:, PHONE]]
        tangled = any(np.count_nonzero(graph.arcs[:, PHONE]) >= graph.states for graph in graphs)
        forwards, backwards = both_ways(graphs)
        arrays = *forwards, *backwards, numbered(lexicon.words)[1]
        return ([symbols[label] for label in used], bool(tangled)), dict(zip(_ARRAYS, arrays, strict=True))

    code = cache.code_digest("phones", "compiler", "runtime", "engine", "comparison")
    key = cache.digest(code, lexicon.content, *parts) if len(lexicon) > _WORTH_CACHING else ""
    (used_symbols, tangled), arrays = _kept(key, make)
    first, arcs, last, turned, word_of = (arrays[name] for name in _ARRAYS)
    return Graphs(used_symbols, WordGraph(first, arcs), WordGraph(last, turned), tangled, word_of, key)


def haystacks(graphs: Graphs, costs: Costs) -> tuple[Haystack, Haystack]:
    """The graphs with their bounds under some costs, forwards and backwards."""

    def one(name: str, graph: WordGraph, costs: Costs) -> Haystack:
        def make() -> Stored:
            made = haystack(graph, graphs.symbols, costs)
            return made.depth, {"cheapest": made.cheapest, "below": made.below, "bits": made.bits}

        key = graphs.key and cache.digest(graphs.key, name, costs.insertion, costs.after, costs.before)
        depth, arrays = _kept(key, make)
        return Haystack(*graph, **arrays, depth=depth)

    return one("forwards", graphs.forwards, costs), one("backwards", graphs.backwards, costs.mirrored())


def _kept(key: str, make: Callable[[], Stored]) -> Stored:
    return cache.made(key, make, "building the index for lookups")[:2] if key else make()


def _through(machine: Machine, forms: Forms, ranks: np.ndarray) -> Iterator[WordGraph]:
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
