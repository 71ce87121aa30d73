"""Distances and lookup in CMUdict, beside pynini, PanPhon and RapidFuzz. A slow peer is timed on a sample."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
import pynini
from panphon.distance import Distance
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

import fstcompile
from benchmarks.measure import Row, best_time, timed
from fstcompile.phones.costs import UNIT
from fstcompile.phones.forms import EPSILON
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.comparer import cost_tables
from fstcompile.runtime.wordgraph import prefix_tree

QUERIES = 500
THROUGH = ("de-en", "2"), ("de-en", None), ("english", None)
HOPELESS = "ǃ ʙ ɮ ʘ " * 5

Form = tuple[str, ...]


def with_two_wrong_phones(form: Form, phones: list[str], rng: random.Random) -> Form:
    wrong = list(form)
    for at in rng.sample(range(len(form)), min(2, len(form))):
        wrong[at] = rng.choice([phone for phone in phones if phone != form[at]])
    return tuple(wrong)


def scaled(work: Callable[[int], object], sample: int, count: int) -> float:
    """The time for `count` items, from that for the first few."""
    return best_time(lambda: [work(at) for at in range(sample)], 2) * count / sample


def plain_edits(symbols: Sequence[str]) -> pynini.Fst:
    """The usual edit transducer of one state. Its gaps ignore their neighbours, so it is the quicker kind."""
    costs = cost_tables(symbols)
    weights = costs.substitution[: len(symbols), : len(symbols)].copy()
    weights[:, 0], weights[0] = costs.deletion[: len(symbols)], costs.insertion[: len(symbols)]
    a, b = np.indices(weights.shape).reshape(2, -1)[:, 1:]
    return Arcs(0, np.zeros(1), 0 * a, a, b, weights[a, b] / UNIT, 0 * a).fst()


def run() -> Iterator[Row]:
    rng = random.Random(1)
    lexicon = fstcompile.load_lexicon("cmudict")
    right = list(lexicon.forms)
    phones = sorted({phone for form in right for phone in form})
    rng.shuffle(right)
    wrong = [with_two_wrong_phones(form, phones, rng) for form in right]
    a, b = [" ".join(form) for form in right], [" ".join(form) for form in wrong]
    letters = {phone: chr(ord("!") + at) for at, phone in enumerate(phones)}
    coded_a, coded_b = (["".join(letters[phone] for phone in form) for form in forms] for forms in (right, wrong))
    table = pynini.SymbolTable()
    for symbol in (EPSILON, *phones):
        table.add_symbol(symbol)
    edits = plain_edits([EPSILON, *phones])

    def by_pynini(at: int) -> object:
        lattice = pynini.accep(a[at], token_type=table) @ edits @ pynini.accep(b[at], token_type=table)
        return pynini.shortestdistance(lattice, reverse=True)[0]

    count, panphon = len(a), Distance()
    ours = timed(f"distances, {count:,} pairs of text", lambda: fstcompile.distances(a, b), 7)
    yield ours.beside("pynini", scaled(by_pynini, 1000, count), 100)
    peer = scaled(lambda at: panphon.feature_edit_distance("".join(right[at]), "".join(wrong[at])), 1000, count)
    yield ours.beside("PanPhon", peer, 50)
    peer = best_time(lambda: list(map(Levenshtein.distance, coded_a, coded_b)))
    yield ours.beside("RapidFuzz, unweighted, on a character for each phone", peer, 1)

    entries = lexicon.forms.relabelled(
        [EPSILON, *phones], np.array([max(table.find(s), 0) for s in lexicon.forms.symbols])
    )
    tree = prefix_tree(entries, np.arange(count))
    phone, target = tree.arcs.T[:2].astype(np.int64)
    finals = np.append(np.full(tree.states, np.inf), 0)
    words = Arcs(0, finals, tree.source.astype(np.int64), phone, phone, 0 * phone, np.where(phone, target, tree.states))
    acceptor = words.fst().optimize().arcsort()
    heard = b[:QUERIES]
    fuzzy = scaled(lambda at: process.extractOne(coded_b[at], coded_a, scorer=Levenshtein.distance), 100, QUERIES)
    composed = scaled(
        lambda at: pynini.shortestpath(pynini.accep(b[at], token_type=table) @ edits @ acceptor), 4, QUERIES
    )
    yield from lookups(lexicon, heard, fuzzy, composed)


def lookups(lexicon: fstcompile.Lexicon, heard: list[str], fuzzy: float, composed: float) -> Iterator[Row]:
    index = fstcompile.Index(lexicon)
    ours = timed(f"lookup, {QUERIES} forms with two wrong phones", partial(index.lookup_all, heard))
    yield ours.beside("RapidFuzz extractOne, unweighted", fuzzy, 10)
    yield ours.beside("pynini", composed, 500)
    yield Row("the same, one call for each", best_time(lambda: list(map(index.lookup, heard))), "RapidFuzz", fuzzy)
    yield Row("lookup, a hopeless form of 20 phones", best_time(lambda: index.lookup(HOPELESS)))
    for grammar, accent in THROUGH:
        search = partial(fstcompile.Index(None, grammar, accent).lookup_all, heard)
        ours = timed(f"lookup through {grammar}, {accent or 'all accents'}", search, 2)
        yield ours.beside("RapidFuzz, with no grammar", fuzzy, 2)
