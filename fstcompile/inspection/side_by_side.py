"""Words and texts in several accents at once, word by word, with the changed phones marked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise

import numpy as np

from fstcompile.comparison.marks import Mark, mark_changes
from fstcompile.compiler.compiled import Accents
from fstcompile.engine.expansion import Expansion
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.lexicons import recipe_of
from fstcompile.errors import FstcError
from fstcompile.inspection.derivation import bare
from fstcompile.inspection.word_list import is_phones, read_word_list
from fstcompile.io.files import PathLike
from fstcompile.lexicon.requests import Source
from fstcompile.runtime.search import Variants
from fstcompile.words.spoken import WORD_COLUMNS, spoken_words

_PHONES = WORD_COLUMNS.index("phones")


@dataclass
class SaidWord:
    word: str
    given: str
    """The form that the rules start from. It is empty where that is not plain phones: letters, or keysymbols."""
    guessed: bool
    accents: Sequence[str]
    """Those that it was asked for in."""
    phones: dict[str, str] = field(default_factory=dict)
    """By accent. An accent whose constraints forbid every form is missing."""
    marks: dict[str, list[Mark]] = field(default_factory=dict)
    """By accent: against `given` or, with none, against the first accent."""
    edits: dict[str, list[Mark]] = field(default_factory=dict)
    """For each accent in which the earlier grammar had another form: marks against that."""


@dataclass
class Line:
    text: str
    is_phones: bool
    words: list[SaidWord] = field(default_factory=list)
    error: FstcError | None = None
    unsettled: bool = False

    @property
    def edited(self) -> bool:
        return any(word.edits for word in self.words)


def side_by_side(
    grammar: PathLike | Grammar,
    texts: Sequence[str],
    accents: Accents = None,
    *,
    earlier: Sequence[Line] = (),
    settle: bool = True,
) -> list[Line]:
    """Say a word list in several accents.

    It gives the best form of each word of each line. A line is a word, a text, or phones between slashes.

    A line has its `words`, or else an `error`. A word has its `phones` and `marks` by accent. With the `earlier` result
    of another version of the grammar, its `edits` mark what is different now.

    Where a draft's two best forms cost the same, it takes longer to `settle` which one the commands would give.
    Otherwise the line is `unsettled`, and has either.
    """
    loaded = load(grammar)
    names = loaded.chosen(accents)
    for name in names:  # an accent that does not compile is an error, even with no line to say
        loaded.uncomposed.machine(name)
    lines, tied = _said(loaded.uncomposed, texts, names)
    tied = tied if loaded.uncomposed is not loaded else {}
    for at in chain(*tied.values()):
        lines[at].unsettled = not settle
    if tied and settle:
        for line, exact in zip(lines, _said(loaded, texts, list(tied))[0], strict=True):
            for word, own in zip(line.words, exact.words, strict=False):
                word.phones |= own.phones
    wanted = list(_to_mark(lines, names, {line.text: line for line in earlier}))
    marked = mark_changes([old for _, _, old, _ in wanted], [new for *_, new in wanted], inventory=loaded.inventory)
    for (marks, accent, _, _), own_marks in zip(wanted, marked, strict=True):
        marks[accent] = own_marks
    return lines


def _to_mark(
    lines: list[Line], accents: list[str], earlier: dict[str, Line]
) -> Iterator[tuple[dict[str, list[Mark]], str, str, str]]:
    """Where each list of marks goes, with the two forms that it is of."""
    for line in lines:
        for word in line.words:
            for accent, phones in word.phones.items():
                yield word.marks, accent, word.given or word.phones.get(accents[0], phones), phones
        old_words = earlier[line.text].words if line.text in earlier else []
        for word, old in zip(line.words, old_words, strict=True) if len(old_words) == len(line.words) else ():
            for accent in (name for name in accents if name in old.accents):
                if (before := old.phones.get(accent, "")) != (after := word.phones.get(accent, "")):
                    yield word.edits, accent, before, after


def _said(grammar: Grammar, texts: Sequence[str], accents: list[str]) -> tuple[list[Line], dict[str, list[int]]]:
    """The lines with no marks yet, and by accent those whose two best forms cost the same."""
    parts, errors = read_word_list(grammar, texts, accents)
    lines, tied = (
        [Line(text, is_phones(grammar, text), error=errors.get(at)) for at, text in enumerate(texts)],
        dict[str, list[int]](),
    )
    for expansion, places in parts:
        for at, words in zip(places, _words(expansion), strict=True):
            lines[at].words = words
        for accent in accents:
            found = expansion.variants(accent, 2)
            for row in _tied(found):
                tied.setdefault(accent, []).append(places[row])
            for row, forms in _by_word(expansion, found):
                for word, phones in zip(lines[places[row]].words, forms, strict=True):
                    word.phones[accent] = phones
    return lines, tied


def _tied(found: Variants) -> list[int]:
    rows = np.flatnonzero(np.diff(found.offsets) > 1)
    return rows[found.costs[found.offsets[rows]] == found.costs[found.offsets[rows] + 1]].tolist()


def _words(expansion: Expansion) -> Iterator[list[SaidWord]]:
    request, accents = expansion.request, expansion.accents
    if expansion.grammar.manifest.letters_only:
        yield from ([SaidWord(name, "", False, accents)] for name in request.names)
        return
    is_coded = bool(recipe_of(request.lexicon))
    forms = ["" if is_coded else bare(form) for form in request.entries.forms]
    names = request.names if request.usage is None else request.usage["word"].tolist()
    guessed = request.from_source(Source.GUESSED, Source.LETTERS).tolist()
    for low, high in pairwise(request.bounds.tolist()):
        yield [SaidWord(names[at], forms[at], guessed[at], accents) for at in range(low, high)]


def _by_word(expansion: Expansion, found: Variants) -> Iterator[tuple[int, list[str]]]:
    """Each row that has a variant, with the phones of each of its words in the best."""
    rows = np.flatnonzero(np.diff(found.offsets))
    best = found.forms.take(found.offsets[rows])
    if np.diff(expansion.request.bounds).max() <= 1:
        return zip(rows.tolist(), ([text] for text in best.texts()), strict=True)
    left = replace(expansion, request=expansion.request.take(rows))
    cells = spoken_words(left, left.request.names, best)
    return zip(rows.tolist(), ([str(word[_PHONES]) for word in row] for row in cells), strict=True)
