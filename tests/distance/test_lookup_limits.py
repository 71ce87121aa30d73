"""Grammars whose variants multiply get an answer or a refusal, in bounded memory."""

import itertools
import os
import random
import subprocess
import sys

import pynini
import pytest

import fstcompile
from fstcompile.comparison import graphs
from fstcompile.runtime import wordgraph
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.product import product_within

CHAIN = "p t k b d ɡ f θ s ʃ v ð z m n l ɹ"


@pytest.fixture
def chain(write):
    pairs = enumerate(itertools.pairwise(CHAIN.split()))
    rules = "".join(f'  r{at}: {{rewrite: "{a} -> {b}", optional: true}}\n' for at, (a, b) in pairs)
    return write("chain.yaml", f"phones: english\nlexicon: cmudict\nrules:\n{rules}")


def test_chained_optional_rules_are_looked_up_in_three_gigabytes(chain, rows):
    command = ["bash", "-c", 'ulimit -v 3000000; exec "$@"', "-", sys.executable, "-m", "fstcompile"]
    environment = os.environ | {"FSTC_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "FSTC_CACHE": os.devnull}
    printed = subprocess.check_output([*command, "lookup", "k ˈæ t", "-g", chain], env=environment, encoding="utf-8")
    assert [row["word"] for row in rows(printed)] == ["cat"]


def test_where_merging_ends_changes_no_result(chain, forms, monkeypatch):
    phones = ["p", "t", "s", "n", "i", "ə"]
    lexicon = fstcompile.Lexicon.of((f"w{at}", form.split()) for at, form in enumerate(forms(40, 1, 1, 5, phones)))
    monkeypatch.setenv("FSTC_CACHE", os.devnull)
    found = []
    for arcs in (0, 2_000, 10**6):
        monkeypatch.setattr(wordgraph, "_MERGED_ARCS", arcs)
        matches = fstcompile.Index(lexicon, chain).lookup_all(forms(30, 2, 0, 6, phones), 3)
        found.append([(match.word, match.cost) for own in matches for match in own])
    assert found[0] == found[1] == found[2]


def test_too_large_a_composition_is_never_begun(chain, monkeypatch):
    grammar = fstcompile.load(chain)
    grammar.machine("default")
    monkeypatch.setattr(graphs, "MAX_ARCS", 50)
    monkeypatch.delattr(pynini, "compose")
    with pytest.raises(fstcompile.FstcError, match="limit of 50 arcs"):
        fstcompile.Index(fstcompile.Lexicon.of([("pipette", ["p", "i", "p", "ɛ", "t", "p"])]), grammar)


@pytest.mark.parametrize("seed", range(20))
def test_arcs_are_counted_as_pynini_makes_them(seed):
    chance = random.Random(seed)

    def transducer():
        fst = pynini.Fst()
        fst.add_states(6)
        for _ in range(25):
            arc = pynini.Arc(chance.randint(1, 3), chance.randint(0, 4), 0, chance.randrange(6))
            fst.add_arc(chance.randrange(6), arc)
        return fst.set_start(0).arcsort("ilabel")

    a, b = transducer(), transducer()
    size = len(Arcs.of(pynini.compose(a, b, connect=False)).source)
    assert product_within(Arcs.of(a), Arcs.of(b), size)
    assert not product_within(Arcs.of(a), Arcs.of(b), size - 1)
