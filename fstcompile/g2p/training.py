"""Trains a letter-to-sound model: aligns letters with phones, and weighs the n-grams of those pairs."""

from collections.abc import Sequence

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.g2p.alignment import MAX_LETTERS, MAX_PHONES_PER_LETTER, align, alignable
from fstcompile.g2p.letters import END, START, spell
from fstcompile.g2p.model import Model
from fstcompile.g2p.ngrams import count_ngrams, useful, weigh
from fstcompile.g2p.search import Trie
from fstcompile.g2p.stress import primary_stresses, stress_costs
from fstcompile.phones.forms import Forms
from fstcompile.runtime.machine import COST_UNIT

#: What an entry needs if it is to be aligned.
ALIGNABLE = f"1 to {MAX_LETTERS} letters, and from one phone to {MAX_PHONES_PER_LETTER} for each letter"

_LEAST_GAIN = 0.0


def train(words: Sequence[str], forms: Forms) -> Model:
    """The model of the entries `words[i]`, `forms[i]`. The same entries give the same model.

    Its `unaligned` lists the entries that could not be used.
    """
    spelled = spell(words)
    usable = alignable(spelled, forms)
    if not usable.any():
        raise FstcError(f"there is no entry to train on; one needs {ALIGNABLE}")
    kept = np.flatnonzero(usable)
    spelled = spelled if usable.all() else spell([words[entry] for entry in kept.tolist()])
    forms = forms.take(kept).compacted()
    aligned = align(spelled, forms)
    none, further = (round(cost * COST_UNIT) for cost in stress_costs(forms))

    ngrams = count_ngrams(aligned)
    weights = weigh(ngrams)
    chosen = useful(ngrams, weights, _LEAST_GAIN)
    ngrams, weights = ngrams.take(chosen), np.rint(weights[chosen] * COST_UNIT).astype(np.int64)
    # No arc reads the start of a word, and the search counts only one stress in a pair.
    weights[1 + END] += weights[1 + START]
    weights[ngrams.by_length()[0]] += further * np.maximum(primary_stresses(aligned.phones) - 1, 0)
    trie, unaligned = Trie.of(ngrams, weights, aligned.letters), np.flatnonzero(~usable).tolist()
    return Model(spelled.symbols, aligned.phones, trie, len(ngrams.by_length()), (none, further), len(kept), unaligned)
