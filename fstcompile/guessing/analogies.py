"""Builds a word's form from those of known words, by the affixes and compounds that the lexicon itself shows.

Training counts, for each way to spell one headword from others, what it does to the phones. `stopped` is `stop` and
the letters `ped`, which after `p` add `t`. The share of the lexicon's words in which a change holds is its chance.
So nothing here knows a language or a phone set.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from fstcompile.io.shards import Shards

#: For each pattern of letters: how many words have it, and how many of them have each change of phones.
Counts = dict[str, tuple[int, dict[str, int]]]

MIN_STEM, LONG_STEM = 3, 6
MAX_SUFFIX, MAX_PREFIX = 7, 6
#: A change that fewer words show is an accident.
MIN_WORDS = 2
#: How many words' worth of doubt a pattern starts with.
DOUBT = 2
#: No more words than this are counted, which is enough for any affix that matters.
MAX_SAMPLE = 70_000


class Analogy(NamedTuple):
    chance: float
    form: str
    """A character for each phone."""


class Stresses(NamedTuple):
    """Tables for `str.translate`."""

    weakened: Mapping[int, int]
    """Primary stress as secondary."""
    main_only: Mapping[int, int]
    """Without secondary stress, in which a lexicon's words often differ from their stems."""


class _Cut(NamedTuple):
    """One way to spell a word from known ones. Its patterns go from the general to the particular."""

    kind: str
    patterns: tuple[str, ...]
    first: str
    second: str


class Analogies:
    def __init__(
        self, form_of: Callable[[str], str | None], stresses: Stresses, counts: Counts | Shards, dropped: str
    ) -> None:
        """`dropped` has the letters that a stem may lose before a suffix."""
        self.form_of, self.stresses, self.counts, self.dropped = form_of, stresses, counts, dropped

    def of(self, word: str) -> list[Analogy]:
        """The likeliest first."""
        return sorted((one for cut in self.cuts(word, self.form_of) for one in self._analogies(cut)), reverse=True)

    def cuts(self, word: str, form_of: Callable[[str], str | None]) -> Iterator[_Cut]:
        for at in range(MIN_STEM, len(word) + 1):
            head, tail = word[:at], word[at:]
            first = form_of(head) if tail else None
            if len(tail) <= MAX_SUFFIX:
                if first:
                    yield _suffix_cut(head, "", tail, first)
                for letter in self.dropped:
                    if not tail.startswith(letter) and (stem := form_of(head + letter)):
                        yield _suffix_cut(head, letter, tail, stem)
            if first and len(tail) >= MIN_STEM and (second := form_of(tail)):
                yield _Cut("compound", (f"{min(at, LONG_STEM)} {min(len(tail), LONG_STEM)}",), first, second)
        for at in range(1, min(MAX_PREFIX, len(word) - MIN_STEM) + 1):
            if stem := form_of(word[at:]):
                yield _Cut("prefix", (f"{word[:at]}- {min(len(word) - at, LONG_STEM) // 2}",), "", stem)

    def change(self, cut: _Cut, form: str) -> str:
        """What gives `form` from the cut's known parts, as `_changed` reads it; or nothing."""
        weakened, rough = self.stresses
        whole = form.translate(rough)
        if cut.kind == "suffix":
            for kept in (cut.first, cut.first[:-1]):
                for mark, stem in (("=", kept), ("<", kept.translate(weakened))):
                    if whole.startswith(stem.translate(rough)):
                        return f"{mark}{len(cut.first) - len(kept)}{form[len(stem) :]}"
        elif cut.kind == "prefix":
            for mark, stem in (("=", cut.second), ("<", cut.second.translate(weakened))):
                if whole.endswith(stem.translate(rough)):
                    return mark + form[: -len(stem)]
        else:
            return next((mark for mark in "><=" if self._changed(cut, mark).translate(rough) == whole), "")
        return ""

    def _changed(self, cut: _Cut, change: str) -> str:
        """A change begins with `<` if a later part has the main stress, `>` if an earlier one has, and else `=`."""
        mark, weakened = change[0], self.stresses.weakened
        if cut.kind == "suffix":
            stem = cut.first[: len(cut.first) - int(change[1])]
            return (stem.translate(weakened) if mark == "<" else stem) + change[2:]
        if cut.kind == "prefix":
            return change[1:] + (cut.second.translate(weakened) if mark == "<" else cut.second)
        first, second = (cut.first.translate(weakened), cut.second.translate(weakened))
        return (first if mark == "<" else cut.first) + (second if mark == ">" else cut.second)

    def _analogies(self, cut: _Cut) -> Iterator[Analogy]:
        """Each pattern's own counts outweigh the chances of the more general one, as far as it has any."""
        chances: dict[str, float] = {}
        for pattern in cut.patterns:
            total, changes = self.counts.get(pattern, (0, {}))
            chances = {
                change: (changes.get(change, 0) + DOUBT * chances.get(change, 0)) / (total + DOUBT)
                for change in chances or changes
            }
        if chances:
            change = max(chances, key=chances.__getitem__)
            yield Analogy(chances[change], self._changed(cut, change))


def _suffix(stem: str, dropped: str, added: str) -> str:
    return f"{dropped}/{added} {min(len(stem), LONG_STEM) // 2}"


def _suffix_cut(stem: str, dropped: str, added: str, form: str) -> _Cut:
    general = _suffix(stem, dropped, added)
    return _Cut("suffix", (general, f"{general}\n{form[-1]}"), form, "")


def learn_analogies(forms: Mapping[str, str], stresses: Stresses, dropped: str) -> Counts:
    """`forms` has the first form of each folded headword."""
    analogies = Analogies(forms.get, stresses, {}, dropped)
    seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word, form in islice(forms.items(), 0, None, 1 + len(forms) // MAX_SAMPLE):
        for cut in analogies.cuts(word, forms.get):
            change = analogies.change(cut, form)
            for pattern in cut.patterns:
                seen[pattern][change] += 1
    kept = {p: {change: n for change, n in own.items() if change and n >= MIN_WORDS} for p, own in seen.items()}
    # A particular pattern that never holds still counts against its general one.
    useful = [pattern for pattern in seen if kept[pattern.partition("\n")[0]]]
    return {pattern: (seen[pattern].total(), kept[pattern]) for pattern in useful}
