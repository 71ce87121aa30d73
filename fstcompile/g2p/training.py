"""Trains a letter-to-sound model: aligns letters with phones, and weighs the n-grams of those pairs.

1. Each letter of each entry gets its phones: none, one or several. A letter with its phones is a pair.
2. Sequences of up to nine pairs are counted, with stress and without, and weighed by Kneser-Ney models.
3. A small network adds to those weights, and weighs the sequences that the lexicon lacks. It is then thrown away.
4. The sequences become the states of the transducer, which is composed with the price of stress.
"""

from collections.abc import Sequence

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.g2p.alignment import MAX_LETTERS, MAX_PHONES_PER_LETTER, align, alignable
from fstcompile.g2p.letters import spell
from fstcompile.g2p.model import Model
from fstcompile.g2p.search import Trie
from fstcompile.g2p.stress import primary_stresses, stress_costs
from fstcompile.g2p.weights import in_units, weighted_ngrams
from fstcompile.phones.forms import Forms

#: What an entry needs if it is to be aligned.
ALIGNABLE = f"1 to {MAX_LETTERS} letters, and from one phone to {MAX_PHONES_PER_LETTER} for each letter"


def train(words: Sequence[str], forms: Forms) -> Model:
    """The model of the entries `words[i]`, `forms[i]`. The same entries give the same model.

    Its `unaligned` lists the entries that could not be used.
    """
    spelled, forms = spell(words), forms.compacted()
    usable = alignable(spelled, forms)
    if not usable.any():
        raise FstcError(f"there is no entry to train on; one needs {ALIGNABLE}")
    kept = np.flatnonzero(usable)
    spelled = spelled if usable.all() else spell([words[entry] for entry in kept.tolist()])
    forms = forms.take(kept).compacted()
    aligned = align(spelled, forms)
    none, further = in_units(stress_costs(forms)).tolist()
    ngrams, costs = weighted_ngrams(aligned)
    # The search counts only one stress in a pair.
    costs += further * np.maximum(primary_stresses(aligned.phones) - 1, 0)[ngrams.last]
    trie, unaligned = Trie.of(ngrams, costs, aligned.letters), np.flatnonzero(~usable).tolist()
    return Model(spelled.symbols, aligned.phones, trie, len(ngrams.by_length()), (none, further), len(kept), unaligned)
