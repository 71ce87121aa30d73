"""Puts a word's first form in the place of its others, for accents in which the lexicon's variants are foreign."""

from collections.abc import Sequence
from functools import lru_cache

from fstcompile.io.ledger import note_inputs, watching
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.text.languages import language_folder

Phones = tuple[str, ...]


def first_forms(words: Sequence[str], forms: Forms, lexicon: Lexicon, inventory: Inventory) -> dict[int, Phones]:
    """The form that takes the place of each entry which is a mere variant. The entries of a word are side by side.

    A form with another main stress, or a homograph's, may well be another word, so it stays.
    """

    def stressed_vowel(form: Phones) -> int:
        own = [symbol for symbol in form if getattr(inventory.find(symbol), "syllabic", False)]
        return next((at for at, vowel in enumerate(own) if vowel.startswith("ˈ")), -1)

    found: dict[int, Phones] = {}
    for at in (at for at, word in enumerate(words) if not at or word == words[at - 1]):
        entries = lexicon.find(words[at])
        if len(entries) > 1 and (form := forms[at]) in (others := [lexicon.forms[entry] for entry in entries])[1:]:
            place = stressed_vowel(form)
            first = next(other for other in others if stressed_vowel(other) == place)
            if first != form and not _is_homograph(words[at], "+" in form, lexicon.language):
                found[at] = first
    return found


def _is_homograph(word: str, is_inflected: bool, language: str) -> bool:
    """An ending may take the place of its stem's last letter, as in `closing`."""
    homographs, starts, files = _homographs(language)
    note_inputs(*files)
    return word in homographs or (is_inflected and any(word[:size] in starts for size in range(len(word))))


@lru_cache(maxsize=4)
def _homographs(language: str) -> tuple[set[str], set[str], list[str]]:
    from fstcompile.text.homographs import Homographs

    with watching() as ledger:
        words = set(Homographs(language_folder(language) if language else None).readings)
    return words, {word[:-1] if len(word) > 4 else word for word in words if len(word) > 2}, list(ledger.inputs)
