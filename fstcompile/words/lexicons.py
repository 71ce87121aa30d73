"""The lexicon of one accent or person, or the merged lexicon of several with duplicates joined."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.compiled import Accents
from fstcompile.engine.expansion import Expansion
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.pronouncer import Guess
from fstcompile.errors import FstcError, Problems, shortened
from fstcompile.io.cells import tab_separated
from fstcompile.io.files import PathLike, write_lines
from fstcompile.io.ledger import Derived, protect, remembers_inputs
from fstcompile.io.tables import is_workbook, write_table
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.phones.keys import groups, keys_of, paired
from fstcompile.runtime.search import Variants
from fstcompile.words.filling import fill_lexicon

_COMMENT = re.compile(";;;.|# ")


class AccentEntry(NamedTuple):
    word: str
    phones: str
    accents: str
    """Those that have this form, with commas between them."""


@dataclass(frozen=True, repr=False)
class AccentLexicon(Derived):
    """Each distinct form of each word, in the order of the words and then of the accents."""

    lexicon: Lexicon
    accents: list[str]
    """For each entry, the accents that have it."""
    joined: int
    """How many forms were duplicates."""
    filled: list[str]
    """The words that came from the second lexicon."""
    missing: list[str]
    """The wanted words that neither lexicon has, and that were not guessed."""
    skipped: list[FstcError]
    guessed: list[str]

    def __len__(self) -> int:
        return len(self.lexicon)

    def __iter__(self) -> Iterator[AccentEntry]:
        return map(AccentEntry, self.lexicon.words, self.lexicon.forms.each_text(), self.accents)

    def __repr__(self) -> str:
        return f"<AccentLexicon: {self.summary()}>"

    def summary(self) -> str:
        counts = {
            "words": len(set(self.lexicon.words)),
            "entries": len(self),
            "duplicates joined": self.joined,
            "words filled": len(self.filled),
            "missing": len(self.missing),
        } | ({"guessed": len(self.guessed)} if self.guessed else {})
        return ", ".join(f"{name}: {count:,}" for name, count in counts.items())

    def save(self, path: PathLike, *, plain: bool = False, as_json: bool = False) -> None:
        """Write a table that `load_lexicon` reads or, with `plain`, just each word and its phones."""
        protect(path, self.made_from)
        width = 2 if plain else 3
        rows = zip(*[self.lexicon.words, self.lexicon.forms.each_text(), self.accents][:width], strict=True)
        if as_json or is_workbook(path):
            write_table(path, AccentEntry._fields[:width], rows, as_json=as_json)
            return
        if plain and (comment := next(filter(_COMMENT.match, self.lexicon.words), None)):
            raise FstcError(f"{shortened(comment)!r} would be read back as a comment from a lexicon with no header")
        write_lines(path, map(tab_separated, rows if plain else chain([AccentEntry._fields], rows)))


@remembers_inputs
def accent_lexicon(
    grammar: PathLike | Grammar,
    accents: Accents = None,
    *,
    words: Sequence[str] | None = None,
    lexicon: PathLike | Lexicon | None = None,
    fill: PathLike | Lexicon | None = None,
    mapping: PathLike | Grammar | None = None,
    n: int = 1,
    coded: bool = False,
    guess: Guess = True,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> AccentLexicon:
    """Make the lexicon of some accents, for some words or for all.

    The `n` best forms in each accent of some words, or of all. With `coded`, their forms before any rule.

    `fill` and `mapping` are as in `fill_lexicon`. A wanted word that no lexicon has is guessed. If it cannot be, or
    with `guess=False`, it is listed, and is no error.
    """
    loaded = load(grammar)
    names = loaded.chosen(accents)
    own = loaded.lexicon(lexicon, notation=notation, skip_bad=skip_bad)
    source, filled = fill_lexicon(loaded, fill, mapping, lexicon=own, words=words, notation=notation)
    wanted = None if words is None else list(dict.fromkeys(" ".join(word.split()) for word in words))
    # A coded form is that of no accent, so it is never left to an accent's letters.
    request = loaded.look_up(wanted, source, accents=() if coded or not guess else names, guess=guess)
    unknown = [] if loaded.manifest.letters_only else request.unknown()
    missing = [request.names[row] for row in unknown]
    request = request.take(np.delete(np.arange(len(request)), unknown)) if unknown else request
    expansion, errors = Expansion.of(loaded, request, names, every_error=skip_bad)
    problems, request = Problems(skip_bad), expansion.request
    problems.skipped += source.skipped
    problems.add(*errors.values())
    guessed = request.guessed()
    if coded or not len(expansion):
        entries = Lexicon(source.source, list(request.names), request.forms())
        return AccentLexicon(entries, [""] * len(entries), 0, filled, missing, problems.skipped, guessed)
    spelled: list[str] = []
    forms, labels, total = [], [], 0
    for batch, variants in expansion.by_word().batches(n):
        rows, distinct, sets = _merged(variants, np.asarray(batch.items), names)
        spelled += map(batch.names.__getitem__, rows.tolist())
        forms.append(distinct)
        labels += sets
        total += len(variants.forms)
    merged = Lexicon(source.source, spelled, Forms.concatenate(forms), inventory=loaded.inventory)
    return AccentLexicon(merged, labels, total - len(merged), filled, missing, problems.skipped, guessed)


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
