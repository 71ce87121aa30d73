"""Small lexicons, and a model run by pynini alone."""

import random
import unicodedata

import pynini
import pytest

import fstcompile
from fstcompile.g2p.training import train


def made_up_entry(chance):
    """c is s before e and i, x is two phones, sh is one, a last e is silent, and the last vowel but one is stressed."""
    onsets = [*"ptcmnlx", "sh"]
    syllables = [(chance.choice(onsets), chance.choice("aeiou")) for _ in range(chance.randint(2, 4))]
    phones = []
    for at, (onset, vowel) in enumerate(syllables, -len(syllables)):
        phones += {"c": ["s" if vowel in "ei" else "k"], "x": ["k", "s"], "sh": ["ʃ"]}.get(onset, [onset])
        phones += [] if (at, vowel) == (-1, "e") else ["ˈ" * (at == -2) + vowel]
    return "".join(map("".join, syllables)), " ".join(phones)


@pytest.fixture(scope="session")
def made_up():
    chance = random.Random(1)
    return list(dict(made_up_entry(chance) for _ in range(900)).items())


@pytest.fixture(scope="session")
def trained():
    def trained(entries):
        lexicon = fstcompile.Lexicon.of((word, form.split()) for word, form in entries)
        return train(lexicon.words, lexicon.forms)

    return trained


@pytest.fixture(scope="session")
def english():
    return list(fstcompile.load_lexicon("cmudict"))[::40]


@pytest.fixture
def by_pynini():
    def by_pynini(fst, word, n=1):
        """The cheapest forms with their costs."""
        letters = " ".join("<space>" if letter == " " else letter for letter in unicodedata.normalize("NFC", word))
        lattice = pynini.accep(letters, token_type=fst.input_symbols()) @ fst
        if not lattice.num_states():
            return []
        best = pynini.shortestpath(lattice.project("output").rmepsilon(), nshortest=n, unique=True)
        paths = best.paths(input_token_type=fst.output_symbols(), output_token_type=fst.output_symbols())
        return sorted(((form, float(cost)) for _, form, cost in paths.items()), key=lambda found: found[1])

    return by_pynini
