"""Fills the words that a lexicon lacks from a second one, through a grammar that maps its phones."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.pronouncer import Pronouncer
from fstcompile.errors import FstcError, shortened
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms


class Filling(NamedTuple):
    lexicon: Lexicon
    """The first lexicon, and after it the entries that were taken from the second."""
    filled: list[str]
    """The words of those entries."""


def fill_lexicon(
    grammar: PathLike | Grammar,
    fill: PathLike | Lexicon | None,
    mapping: PathLike | Grammar | None = None,
    *,
    lexicon: PathLike | Lexicon | None = None,
    words: Iterable[str] | None = None,
    notation: str = "ipa",
) -> Filling:
    """Add to a grammar's lexicon the words that only `fill` has.

    With `words`, only those that stand in these texts are added.

    `mapping` is a grammar with one accent that rewrites the phones of `fill` as those which `grammar` reads.
    So the accents' rules apply to filled words as to any other.
    """
    loaded = load(grammar)
    own = loaded.lexicon(lexicon, notation=notation)
    if fill is None:
        if mapping is not None:
            raise FstcError("a mapping needs a second lexicon to fill from")
        return Filling(own, [])
    mapper = None if mapping is None else load(mapping)
    other = (mapper or loaded).lexicon(fill, notation=notation)
    wanted = dict.fromkeys(other.words if words is None else _headwords(words, own, other))
    taken = other.take(sorted({entry for word in wanted if word not in own for entry in other.find(word)}))
    if not len(taken):
        return Filling(own, [])
    forms = taken.forms
    if mapper:
        mapped = mapper.pronounce_all(taken)
        taken, forms = taken.take(mapped.owners()), mapped.forms
    _, forms, refused = loaded.admit(forms.compacted())
    for entry, error in refused.items():
        advice = f"{'the mapping must write' if mapper else 'give a mapping into'} the phones that {loaded.name} reads"
        raise FstcError(f"{shortened(taken.words[entry])}: {error.cause}; {advice}", taken.place(entry))
    both = Lexicon(f"{own.source} or {other.source}", own.words + taken.words, Forms.concatenate([own.forms, forms]))
    both = replace(both, skipped=own.skipped, inventory=own.inventory, language=own.language, base=own)
    return Filling(both, list(dict.fromkeys(taken.words)))


def _headwords(texts: Iterable[str], own: Lexicon, other: Lexicon) -> Iterator[str]:
    pronouncer = Pronouncer(own.plus(other.words, other.forms))
    for text in texts:
        yield " ".join(text.split())
        with suppress(FstcError):  # it is reported where the text is said
            yield from pronouncer.words(text)
