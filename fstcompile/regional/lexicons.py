"""The lexicon of one accent or person, or the merged lexicon of several with duplicates joined."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.batch import Request
from fstcompile.compiler.compiled import Accent, Grammar, load
from fstcompile.errors import FstcError
from fstcompile.export.entries import groups, keys_of, paired, texts
from fstcompile.io.files import PathLike, writing
from fstcompile.io.progress import progress
from fstcompile.io.tables import write_table
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.regional.filling import fill_lexicon
from fstcompile.runtime.search import Variants

#: Variants that are merged at once. It bounds the memory, whatever the number of accents.
_VARIANTS_AT_ONCE = 500_000
_ROWS_AT_ONCE = 65_536


class AccentEntry(NamedTuple):
    word: str
    phones: str
    accents: str
    """Those that have this form, with commas between them."""


@dataclass(frozen=True, repr=False)
class AccentLexicon:
    """Each distinct form of each word, in the order of the words and then of the accents."""

    lexicon: Lexicon
    accents: list[str]
    """For each entry, the accents that have it."""
    joined: int
    """How many forms were duplicates."""
    filled: list[str]
    """The words that came from the second lexicon."""
    missing: list[str]
    """The wanted words that neither lexicon has."""
    skipped: list[FstcError]

    def __len__(self) -> int:
        return len(self.lexicon)

    def __iter__(self) -> Iterator[AccentEntry]:
        return map(AccentEntry, self.lexicon.words, texts(self.lexicon.forms), self.accents)

    def __repr__(self) -> str:
        return f"<AccentLexicon: {self.summary()}>"

    def summary(self) -> str:
        counts = {
            "words": len(set(self.lexicon.words)),
            "entries": len(self),
            "duplicates joined": self.joined,
            "words filled": len(self.filled),
            "missing": len(self.missing),
        }
        return ", ".join(f"{name}: {count:,}" for name, count in counts.items())

    def save(self, path: PathLike, *, plain: bool = False, as_json: bool = False) -> None:
        """Write a table that `load_lexicon` reads or, with `plain`, just each word and its phones."""
        width = 2 if plain else 3
        rows = zip(*[self.lexicon.words, texts(self.lexicon.forms), self.accents][:width], strict=True)
        if as_json:
            write_table(path, AccentEntry._fields[:width], rows, as_json=True)
            return
        with writing(path) as stream:
            stream.write(b"" if plain else ("\t".join(AccentEntry._fields) + "\n").encode())
            while lines := list(map("\t".join, islice(rows, _ROWS_AT_ONCE))):
                stream.write(("\n".join(lines) + "\n").encode())


def accent_lexicon(
    grammar: PathLike | Grammar,
    accents: Iterable[Accent] | None = None,
    *,
    words: Sequence[str] | None = None,
    lexicon: PathLike | Lexicon | None = None,
    fill: PathLike | Lexicon | None = None,
    mapping: PathLike | Grammar | None = None,
    n: int = 1,
    coded: bool = False,
    skip_bad: bool = False,
) -> AccentLexicon:
    """The `n` best forms in each accent of some words, or of all. With `coded`, their forms before any rule.

    `fill` and `mapping` are as in `fill_lexicon`. A wanted word that no lexicon has is listed, and is no error.
    """
    loaded = load(grammar)
    names = loaded.chosen(accents)
    own = loaded.lexicon(lexicon, skip_bad=skip_bad)
    source, filled = fill_lexicon(loaded, fill, mapping, lexicon=own, words=words)
    wanted = None if words is None else list(dict.fromkeys(" ".join(word.split()) for word in words))
    missing = [word for word in wanted or () if word not in source]
    known = None if wanted is None else [word for word in wanted if word in source]
    request, skipped = loaded.request(known, source, names, skip_bad=skip_bad)
    skipped = skipped if source is own else own.skipped + skipped
    if coded or not len(request):
        entries = Lexicon(source.source, list(request.names)[: len(request.entries)], request.entries.forms)
        return AccentLexicon(entries, [""] * len(entries), 0, filled, missing, skipped)

    request, owners = _by_word(request)
    starts = np.flatnonzero(np.diff(owners, prepend=-1))[:: max(1, _VARIANTS_AT_ONCE // (n * len(names)))]
    spelled: list[str] = []
    forms, labels, total = [], [], 0
    for start, stop in progress(list(pairwise([*starts.tolist(), len(request)])), "merging"):
        batches = [found for _, found in loaded.run(request.span(start, stop), names, n)]
        variants = Variants.concatenate([batch[at] for at in range(len(names)) for batch in batches])
        rows, distinct, sets = _merged(variants, owners[start:stop], names)
        spelled += map(request.names.__getitem__, (start + rows).tolist())
        forms.append(distinct)
        labels += sets
        total += len(variants.forms)
    merged = Lexicon(source.source, spelled, Forms.concatenate(forms))
    return AccentLexicon(merged, labels, total - len(merged), filled, missing, skipped)


def _by_word(request: Request) -> tuple[Request, np.ndarray]:
    """The request with the rows of each word together, and the number of each row's word."""
    numbers: dict[str, int] = {}
    owners = np.array([numbers.setdefault(name, len(numbers)) for name in request.names])
    if request.offsets is not None or (np.diff(owners) >= 0).all():
        return request, owners
    order = np.argsort(owners, kind="stable")
    entries = request.entries.take(order)
    return Request(entries.words, entries, None, request.whole), owners[order]


def _merged(variants: Variants, owners: np.ndarray, names: list[str]) -> tuple[np.ndarray, Forms, list[str]]:
    """The row, form and accents of each distinct entry. `variants` has all the rows in one accent, then in the next."""
    accents, rows = np.divmod(variants.owners(), len(owners))
    order = np.argsort(owners[rows], kind="stable")
    order = order[np.diff(variants.forms.offsets)[order] > 0]  # a lexicon has no place for a word with no phones
    firsts, group = groups(paired(keys_of(variants.forms), owners[rows])[order])
    pairs = np.sort(group * len(names) + accents[order])
    entries, members = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], len(names))
    sets = Forms(names, members, offsets_of(np.bincount(entries, minlength=len(firsts))))
    examples, kinds = groups(keys_of(sets))
    labels = np.array([",".join(sets[example]) for example in examples], object)
    return rows[order[firsts]], variants.forms.take(order[firsts]), labels[kinds].tolist()
