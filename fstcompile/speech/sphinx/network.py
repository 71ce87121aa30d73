"""The best path of a recording through a network of phones.

A sentence is an acceptor whose arcs are phones in context: each word has one branch for each of its forms, and silence
may fall between words. A node between two words stands for one pair of last and first phones, so that triphones hold
across the boundary. Each arc is then unrolled into the model's states, and the search finds the best path.
"""

import math
from collections.abc import Hashable, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from fstcompile.speech.search import START, Trellis, best_steps
from fstcompile.speech.sphinx.gaussians import ALONE, FIRST, INSIDE, LAST, NOISES, SILENCE, STATES, Gaussians

# Frames are far from independent, so their log likelihoods overstate the evidence. This is PocketSphinx's factor.
LANGUAGE_WEIGHT = 6.5
PAUSE_COST = 1.0
NOISE_COST = 3.0
BEAM = 2000.0
NO_WORD = -1

_END = 1

#: A form as the model's phone numbers, with its cost (a negative log probability).
Branch = tuple[tuple[int, ...], float]


class Network(NamedTuple):
    """One value for each arc. `word` and `form` say where its phone comes from."""

    source: np.ndarray
    target: np.ndarray
    phone: np.ndarray
    sequence: np.ndarray
    word: np.ndarray
    form: np.ndarray
    cost: np.ndarray


class Path(NamedTuple):
    arcs: np.ndarray
    bounds: np.ndarray
    """Arc `i` takes the frames from `bounds[i]` to `bounds[i + 1]`."""
    likelihoods: np.ndarray
    """The log likelihood of each frame under the state that it was given."""


def sentence_network(model: Gaussians, words: Sequence[Sequence[Branch]]) -> Network:
    """Any one branch of each word in turn, with optional silence and noise around them."""
    silence = model.phones.index(SILENCE)
    fillers = [(silence, PAUSE_COST), *((model.phones.index(noise), NOISE_COST) for noise in NOISES)]
    nodes: dict[Hashable, int] = {0: START, len(words): _END}
    arcs: list[tuple[float, ...]] = []

    def node(key: Hashable) -> int:
        return nodes.setdefault(key, len(nodes))

    def boundary(before: int, left: int, right: int) -> int:
        return node(before if silence in (left, right) else (before, left, right))

    def add_pause(before: int) -> None:
        arcs.extend((node(before), node(before), phone, phone, NO_WORD, 0, cost) for phone, cost in fillers)

    for word, branches in enumerate(words):
        add_pause(word)
        lefts = {silence, *(phones[-1] for phones, _ in words[word - 1])} if word else {silence}
        rights = {silence, *(phones[0] for following in words[word + 1 : word + 2] for phones, _ in following)}
        for form, (phones, cost) in enumerate(branches):
            for at, phone in enumerate(phones):
                first, last = at == 0, at == len(phones) - 1
                place = ALONE if first and last else FIRST if first else LAST if last else INSIDE
                for left, right in product(lefts if first else [phones[at - 1]], rights if last else [phones[at + 1]]):
                    source = boundary(word, left, phone) if first else node(("in", word, form, at))
                    target = boundary(word + 1, phone, right) if last else node(("in", word, form, at + 1))
                    sequence = model.triphones[place, phone, left, right]
                    arcs.append((source, target, phone, sequence, word, form, cost if first else 0))
    add_pause(len(words))
    return Network(*map(np.array, zip(*arcs, strict=True)))


def phone_loop(model: Gaussians) -> Network:
    """Any phones in any order, out of context: what the recording sounds like when the words are not known."""
    phones = np.tile(np.arange(len(model.phones)), 2)
    source = np.repeat([START, _END], len(model.phones))
    zeros = np.zeros_like(phones)
    cost = np.full(len(phones), math.log(len(model.phones)) / LANGUAGE_WEIGHT)
    return Network(source, zeros + _END, phones, phones, zeros + NO_WORD, zeros, cost)


def best_path(model: Gaussians, network: Network, senones: np.ndarray, likelihoods: np.ndarray) -> Path | None:
    """The best path, given the `likelihoods` of the sorted `senones`; None if the frames are too few for any."""
    count = len(network.source)
    inner = max(network.source.max(), network.target.max()) + 1 + np.arange(count * (STATES - 1)).reshape(count, -1)
    sources = np.column_stack([network.source, inner]).ravel()
    targets = np.column_stack([inner, network.target]).ravel()
    columns = np.searchsorted(senones, model.sequences[network.sequence]).ravel()
    staying = model.staying[network.phone].astype(np.float64)
    entering = np.log1p(-staying)  # the cost of leaving a state is paid on entering it
    entering[:, 0] -= LANGUAGE_WEIGHT * network.cost
    trellis = Trellis(sources, targets, columns, entering.ravel(), np.log(staying).ravel())
    states, starts = best_steps(trellis, _END, likelihoods, BEAM)
    if not len(states):
        return None
    bounds = np.append(starts, len(likelihoods))
    frames = likelihoods[np.arange(len(likelihoods)), np.repeat(columns[states], np.diff(bounds))]
    return Path(states[::STATES] // STATES, bounds[::STATES], frames)
