"""For each accent, a transducer from the words of a lexicon to their variants: the lexicon composed with the accent.

The lexicon is done a lot at a time, and the results stand side by side after one start state, whose arcs read the
words. So time and memory grow no faster than the lexicon. Words that end alike share states, and are in the same lot.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import pairwise

import numpy as np
import pynini

from fstcompile.compiler.archive import far_pieces, symbol_table
from fstcompile.engine.expansion import Expansion
from fstcompile.export.language import word_table
from fstcompile.export.output_side import OutputSide
from fstcompile.io.progress import progress
from fstcompile.phones.forms import Forms, owners_of
from fstcompile.phones.keys import running, terms
from fstcompile.runtime.arcs import Arcs, fst_header
from fstcompile.runtime.machine import COST_UNIT

#: OpenFst is several times quicker on what fits in the processor's cache, and larger lots share few more states.
_LOT, _LOTS_AT_ONCE = 512, 8
_ILABEL_SORTED, _WITH_TABLES = 0x10000000, 3  # OpenFst's kILabelSorted; HAS_ISYMBOLS and HAS_OSYMBOLS
#: Optional rules can make a deterministic automaton explode. One that grows so much is left as it was.
_MOST_GROWTH = 50


def word_far(expansion: Expansion, output: OutputSide | None) -> Iterator[bytes]:
    """The pieces of a FAR. With no `output`, it writes the grammar's own symbols."""
    names = expansion.request.names
    words, labels = word_table(names, np.ones(len(names), bool))
    tables = pynini.Fst().set_input_symbols(symbol_table(words, "words"))
    tables.set_output_symbols(symbol_table(output.symbols if output else expansion.grammar.manifest.symbols))
    tables = tables.write_to_string()[len(fst_header(0, 0, 0)) :]
    ranks = np.argsort(sorted(range(len(words)), key=lambda label: words[label][::-1]))[labels]
    order = np.argsort(ranks, kind="stable")
    batches = np.split(order, np.flatnonzero(np.diff(ranks[order] // (_LOT * _LOTS_AT_ONCE))) + 1)

    def parts(accent: str) -> Iterator[Arcs]:
        cascades: dict[bool, list[pynini.Fst]] = {}
        for rows in progress(batches, accent):
            lots: dict[int, list[pynini.Fst]] = {}
            for machine, start in replace(expansion, request=expansion.request.take(rows)).starts(accent):
                if start.by_letters not in cascades:
                    stages = output.cascade(accent, machine.stages()) if output else machine.stages()
                    cascades[start.by_letters] = [arcs.fst().arcsort("ilabel") for arcs in stages]
                own = rows[start.rows]
                numbers, firsts = np.unique(ranks[own] // _LOT, return_index=True)
                for lot, (low, high) in zip(numbers.tolist(), pairwise([*firsts, len(own)]), strict=True):
                    lexicon = _lexicon(labels[own[low:high]], start.forms.span(low, high)).fst()
                    lots.setdefault(lot, []).append(reduce(pynini.compose, cascades[start.by_letters], lexicon))
            yield from map(_minimal, lots.values())

    return far_pieces((name, _side_by_side(parts(name), tables)) for name in sorted(expansion.accents, key=str.encode))


def _minimal(fsts: Sequence[pynini.Fst]) -> Arcs:
    """Their union, in which each variant of a word has one path, at its lowest cost."""
    encoder = pynini.EncodeMapper("standard", True, False)
    fst = (pynini.union(*fsts) if fsts[1:] else fsts[0]).rmepsilon().encode(encoder)
    # Costs are whole units, so to round them to half a unit changes none.
    most, delta = _MOST_GROWTH * fst.num_states(), 0.5 / COST_UNIT
    found = pynini.determinize(fst, delta=delta, nstate=most)
    return Arcs.of((fst if found.num_states() >= most else found.minimize(delta=delta)).decode(encoder))


def _lexicon(words: np.ndarray, forms: Forms) -> Arcs:
    """Reads a word, and then writes one of its forms. There is one state for each ending that the forms have."""
    ends = forms.offsets[1:][owners_of(forms.offsets)]
    sums = running(terms(forms.labels, ends - np.arange(len(ends))))
    _, firsts, endings = np.unique(sums[ends] - sums[:-1], return_index=True, return_inverse=True)
    last = 1 + len(firsts)
    states = np.append(1 + endings, last)
    starts = np.where(np.diff(forms.offsets) > 0, states[forms.offsets[:-1]], last)
    targets = np.concatenate([starts, np.where(firsts + 1 == ends[firsts], last, states[firsts + 1])])
    sources = np.concatenate([0 * words, np.arange(1, last)])
    ilabels, olabels = np.concatenate([words, 0 * firsts]), np.concatenate([0 * words, forms.labels[firsts]])
    finals = np.append(np.full(last, np.inf), 0)
    return Arcs(0, finals, sources, ilabels, olabels, np.zeros(len(sources)), targets)


def _side_by_side(parts: Iterator[Arcs], tables: bytes) -> Iterator[bytes]:
    """The file of one transducer, whose start state has the arcs of the start state of each part."""
    firsts, bodies, states, count = [], [], 1, 0
    for part in parts:
        numbers = np.arange(len(part.finals))
        numbers -= numbers > part.start
        part, first = (
            part._replace(source=numbers[part.source], target=states + numbers[part.target]),
            part.source == part.start,
        )
        firsts.append(part.take(first)[2:])
        bodies.append(part.take(~first)._replace(finals=np.delete(part.finals, part.start)).file()[1])
        states, count = states + len(numbers) - 1, count + len(first)
    start = Arcs(0, np.array([np.inf]), *map(np.concatenate, zip(*firsts, strict=True)))
    start = start._replace(source=0 * start.source).take(np.argsort(start.ilabel, kind="stable"))
    yield from (fst_header(0, states, count, _ILABEL_SORTED, _WITH_TABLES), tables, start.file()[1], *bodies)
