"""The letter-to-sound grammars against full lexicons, and how far each level of German and French is from canonical."""

from collections.abc import Iterator
from pathlib import Path

from rapidfuzz.distance import Levenshtein

import fstcompile
from benchmarks.measure import Figure
from fstcompile.phones.forms import Forms
from fstcompile.phones.phone import split_stress

READERS = {"de-letters": "german", "fr-letters": "french", "en-letters": "cmudict"}
DIRECTIONS = ("en-de", "fr-de", "it-de", "en-fr", "de-fr", "it-fr")
#: The rules were refined on the errors in entries 0, 14, 28 and so on. These are the entries halfway between.
FIRST_HELD_OUT, STEP = 7, 14


def _bare(forms: Forms) -> list[list[str]]:
    return [[split_stress(symbol)[1] for symbol in form if symbol != "#"] for form in forms]


def _readers() -> Iterator[Figure]:
    for name, source in READERS.items():
        grammar, lexicon = fstcompile.load(name), fstcompile.load_lexicon(source)
        readable = grammar.inputs.all_letters(lexicon.words, grammar.accent(None))
        words = lexicon.take([entry for entry in range(FIRST_HELD_OUT, len(lexicon), STEP) if readable[entry]])
        canonical = _bare(words.forms)
        errors = list(map(Levenshtein.distance, canonical, _bare(grammar.pronounce_all(words).forms)))
        yield Figure(f"{name} on {source}: phone error rate, %", 100 * sum(errors) / sum(map(len, canonical)))
        yield Figure(f"{name} on {source}: words right, %", 100 * errors.count(0) / len(errors))


def _levels() -> Iterator[Figure]:
    for name in DIRECTIONS:
        grammar = fstcompile.load(name)
        canonical = grammar.lexicon().forms.texts()
        for accent in grammar.accents[1:]:
            distances = fstcompile.distances(canonical, grammar.pronounce_all(accent=accent).forms.texts())
            yield Figure(f"{name} {accent}: mean distance from canonical", float(distances.mean()), target="rising")


def run(data: Path) -> Iterator[Figure]:
    """The lexicons come from dependencies, so `data` is not read."""
    yield from _readers()
    yield from _levels()
