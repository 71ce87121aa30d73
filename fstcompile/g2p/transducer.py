"""A model as one pynini transducer from characters to phones: `characters @ ngrams @ stress`."""

import unicodedata

import numpy as np
import pynini

from fstcompile.compiler.archive import symbol_table
from fstcompile.g2p.letters import EDGES, END, START, precomposed
from fstcompile.g2p.model import Model
from fstcompile.g2p.search import Trie
from fstcompile.g2p.stress import SILENT, STRESSED, UNSTRESSED, primary_stresses, progress_of
from fstcompile.phones.forms import EPSILON, Forms, owners_of
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.machine import COST_UNIT

#: A symbol cannot hold a space.
SPACE = "<space>"


def transducer(model: Model) -> pynini.Fst:
    """Tropical, sorted on input labels, with symbol tables. It reads lower-case characters, composed or not."""
    letters = list(model.letters[len(EDGES) :])
    joined = precomposed(letters)
    fst = pynini.compose(_ngrams(model).fst(), _stress(model), connect=False)
    if joined:
        fst = pynini.compose(_characters(letters, joined), fst.arcsort("ilabel"))
    characters = [EPSILON, *(SPACE if letter == " " else letter for letter in letters), *joined]
    fst.set_input_symbols(symbol_table(characters, "letters")).set_output_symbols(symbol_table(model.phones.symbols))
    return fst.arcsort("ilabel")


def _links(trie: Trie) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The prefix, the suffix and the last letter of each n-gram."""
    letters = trie.letter.astype(np.int64)
    parents = np.concatenate([[0], owners_of(trie.children - 1)])
    kinds = letters.max() + 1
    keys = parents[1:] * kinds + letters[1:]
    shorter = np.zeros(len(letters), np.int64)
    start = trie.children[1]
    while start < len(letters):
        level = slice(start, start := trie.children[start])
        shorter[level] = 1 + np.searchsorted(keys, shorter[parents[level]] * kinds + letters[level])
    blocks = owners_of(trie.starts)
    return trie.starts[parents[blocks]] + trie.prefix, trie.starts[shorter[blocks]] + trie.suffix, letters[blocks]


def _ngrams(model: Model) -> Arcs:
    """A state for each n-gram that a longer one starts with, and an empty arc from it to its suffix."""
    trie = model.trie
    prefix, suffix, letters = _links(trie)
    is_state = np.bincount(prefix, minlength=len(prefix)) > 0
    nearest = np.arange(len(prefix))
    while len(lacking := np.flatnonzero(~is_state[nearest])):
        nearest[lacking] = suffix[nearest[lacking]]
    state = (np.cumsum(is_state, dtype=np.int32) - 1)[nearest]
    # The acceptor of stress charges for these.
    within = model.stress_costs[1] * np.maximum(primary_stresses(model.phones) - 1, 0)
    costs = ((trie.cost - within[trie.pair]) / COST_UNIT).astype(np.float32)

    read, ends = np.flatnonzero(letters > END), np.flatnonzero(letters == END)
    backing = np.flatnonzero(is_state)[1:]
    free = np.zeros(len(backing), np.int32)
    phones, targets, further = _spelled_out(model.phones, trie.pair[read], state[read], len(backing) + 1)
    arcs = [
        (state[backing], free, free, free, state[suffix[backing]]),
        (state[prefix[read]], letters[read] - END, phones, costs[read], targets),
        *further,
    ]
    source, ilabel, olabel, weight, target = map(np.concatenate, zip(*arcs, strict=True))
    finals = np.full(source.max() + 1, np.inf)
    finals[state[prefix[ends]]] = costs[ends]
    unsorted = Arcs(int(state[1 + START]), finals, source, ilabel, olabel, weight, target)
    return unsorted.take(np.argsort(source, kind="stable"))


def _spelled_out(
    phones: Forms, pairs: np.ndarray, targets: np.ndarray, states: int
) -> tuple[np.ndarray, np.ndarray, list[tuple[np.ndarray, ...]]]:
    """The first phone and the target of arcs for `pairs`, and the arcs of new states that write the other phones."""
    sizes, starts = np.diff(phones.offsets)[pairs], phones.offsets[pairs]
    arcs: list[tuple[np.ndarray, ...]] = []
    for place in range(sizes.max() - 1, 0, -1):
        longer = np.flatnonzero(sizes > place)
        keys = targets[longer].astype(np.int64) * len(phones.symbols) + phones.labels[starts[longer] + place]
        distinct, found = np.unique(keys, return_inverse=True)
        target, phone = np.divmod(distinct, len(phones.symbols))
        arcs.append((states + np.arange(len(distinct)), 0 * phone, phone, 0 * phone, target))
        targets[longer] = states + found
        states += len(distinct)
    return np.where(sizes, np.append(phones.labels, 0)[starts], 0), targets, arcs


def _stress(model: Model) -> pynini.Fst:
    """Accepts any form but an empty one, and charges for too few or too many primary stresses."""
    none, further = (cost / COST_UNIT for cost in model.stress_costs)
    fst = pynini.Fst()
    fst.add_states(3)
    fst.set_start(SILENT).set_final(UNSTRESSED, none).set_final(STRESSED)
    for label, made in enumerate(progress_of(model.phones.symbols).tolist()[1:], 1):
        for stage in fst.states():
            fst.add_arc(stage, pynini.Arc(label, label, further if stage == made == STRESSED else 0, max(stage, made)))
    return fst.arcsort("ilabel")


def _characters(letters: list[str], joined: list[str]) -> pynini.Fst:
    """Writes each character's letters.

    The character is read with its last letter. An n-gram knows the letters before that, so few states are split,
    where reading it first would split every state for each Hangul syllable.
    """
    labels = {letter: label for label, letter in enumerate(letters, 1)}
    fst = pynini.Fst()
    states = {"": fst.add_state()}
    for label, character in enumerate([*letters, *joined], 1):
        parts = unicodedata.normalize("NFD", character)
        for size in range(1, len(parts)):
            if parts[:size] not in states:
                states[parts[:size]] = fst.add_state()
                fst.add_arc(states[parts[: size - 1]], pynini.Arc(0, labels[parts[size - 1]], 0, states[parts[:size]]))
        fst.add_arc(states[parts[:-1]], pynini.Arc(label, labels[parts[-1]], 0, 0))
    return fst.set_start(0).set_final(0).arcsort("olabel")
