"""Composing a lattice with a rule, against pynini."""

import random

import numpy as np
import pynini
import pytest

from fstcompile.assess.composition import composed
from fstcompile.runtime.arcs import Arcs


def random_arcs(chance, states, *, cyclic):
    """An arc that reads nothing always goes forwards, so the paths are few."""
    arcs = []
    for source in range(states):
        for _ in range(3):
            reads, writes = chance.randrange(3), chance.randrange(3)
            targets = range(0 if cyclic and reads else source + 1, states)
            arcs += [(source, reads, writes, chance.choice(targets))] if targets else []
    source, ilabel, olabel, target = np.array(sorted(arcs), np.int32).T
    finals = np.array([chance.choice([0, 0, np.inf]) for _ in range(states)])
    return Arcs(0, finals, source, ilabel, olabel, np.zeros(len(source)), target)


def paths(fst):
    found, walk = [], fst.paths()
    while not walk.done():
        found.append((list(filter(None, walk.ilabels())), list(filter(None, walk.olabels()))))
        walk.next()
    return sorted(found)


@pytest.mark.parametrize("seed", range(40))
def test_each_pair_of_paths_gives_one_path(seed):
    chance = random.Random(seed)
    lattice, rule = random_arcs(chance, 5, cyclic=False), random_arcs(chance, 3, cyclic=True)
    expected = pynini.compose(lattice.fst(), rule.fst().arcsort("ilabel"), compose_filter="sequence")
    assert paths(composed(lattice, rule, 10_000).fst()) == paths(expected)


def test_a_composition_past_the_limit_is_given_up():
    states = np.arange(3000, dtype=np.int32)
    ones, finals = np.ones(3000, np.int32), np.append(np.full(3000, np.inf), 0)
    chain = Arcs(0, finals, states, ones, ones, np.zeros(3000), states + 1)
    both = Arcs(
        0, np.zeros(1), np.zeros(2, np.int32), np.array([1, 1]), np.array([1, 2]), np.zeros(2), np.zeros(2, int)
    )
    assert composed(chain, both, 5000) is None
    assert len(composed(chain, both, 6000).source) == 6000
