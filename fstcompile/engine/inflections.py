"""Carries an accent's word exceptions over to the words that a lexicon builds on them with `+`."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence

from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory

#: An ending may take the place of a stem's last letter, as in `scheduling`, but a stem keeps this many.
_KEPT_LETTERS = 2
_FEW_WORDS = 50


def inflected_forms(
    words: Sequence[str], forms: Forms, exceptions: Mapping[str, str], lexicon: Lexicon, inventory: Inventory
) -> dict[int, list[str]]:
    """The new form of each entry whose first morphemes are a word with an exception, in letters and in sound.

    With an exception for `bath`, `baths` takes it and keeps its own `+ z`. `bathing` sounds like another stem.
    """
    if "+" not in forms.symbols or forms.symbols.index("+") not in forms.labels:
        return {}

    def outline(form: Sequence[str]) -> list[str]:
        """A form with blanks for its weaker vowels, in which a lexicon's words often differ from their stems."""
        phones = filter(None, map(inventory.find, form))
        return ["" if phone.syllabic and phone.stress != "ˈ" else phone.symbol for phone in phones]

    order = sorted(range(len(words)), key=words.__getitem__)
    ordered = [words[at] for at in order]
    found = {}
    for stem in sorted(_possible_stems(words, exceptions), key=len):
        start = stem[: max(_KEPT_LETTERS, len(stem) - 1)]
        low, high = bisect_left(ordered, start), bisect_left(ordered, start + "\U0010ffff")
        outlines = [outline(lexicon.forms[entry]) for entry in lexicon.find(stem)] if low < high else []
        for at in order[low:high]:
            form = forms[at]
            for cut in (cut for cut, symbol in enumerate(form) if symbol == "+"):
                if outline(form[:cut]) in outlines:
                    found[at] = [*exceptions[stem].split(), *form[cut:]]
    return found


def _possible_stems(words: Sequence[str], exceptions: Mapping[str, str]) -> Iterable[str]:
    """For a few words, it is quicker to leave out the exceptions that begin as none of them does."""
    if len(words) > _FEW_WORDS:
        return exceptions
    beginnings = tuple({word[:_KEPT_LETTERS] for word in words})
    return [stem for stem in exceptions if stem.startswith(beginnings) or len(stem) < _KEPT_LETTERS]
