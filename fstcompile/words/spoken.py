"""Cuts the forms of texts into their words."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from fstcompile.comparison.distance import compare
from fstcompile.engine.expansion import Expansion
from fstcompile.errors import FstcError
from fstcompile.lexicon.requests import USAGE, Source, Usage
from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.phones.transcription import is_phone

WORD_COLUMNS = ("start", "word", "phones", "source", "pause")

Cells = tuple[str | int, ...]

_SOURCES = {source: source.name.lower() for source in Source} | {Source.LETTERS: "guessed"}


def spoken_words(expansion: Expansion, texts: Sequence[str], forms: Forms) -> list[list[Cells]]:
    """For each text, the cells of its words. `forms` has the text of each row of `expansion` as it is said."""
    request = expansion.request
    if expansion.grammar.manifest.letters_only:
        raise FstcError(f"{expansion.grammar.name} reads letters, and knows no words; give a grammar with a lexicon")
    usage = request.usage
    if usage is None:
        usage = np.array([Usage(text.strip(), len(text) - len(text.lstrip())) for text in texts], USAGE)
    bounds, phones = request.bounds.tolist(), []
    for row, (text, (low, high)) in enumerate(zip(forms.texts(), pairwise(bounds), strict=True)):
        parts = text.split("#") if high > low + 1 else [text]
        phones += parts if len(parts) == high - low else _by_alignment(expansion, row, forms[row])
    sources, pauses = map(_SOURCES.get, usage["source"].tolist()), np.where(usage["pause"], usage["after"], "")
    starts = usage["start"].tolist()
    cells = list[Cells](zip(starts, usage["word"], map(str.strip, phones), map(str, sources), pauses, strict=True))
    return [cells[low:high] for low, high in pairwise(bounds)]


def _by_alignment(expansion: Expansion, row: int, said: Sequence[str]) -> list[str]:
    """Where rules or entries have moved the boundaries, each phone goes to the word of the one that it stands for."""
    request = expansion.request
    words = request.entries.forms.span(request.bounds[row], request.bounds[row + 1]).phones_only()
    phones = list(filter(is_phone, said))
    given = " ".join(phone for word in words for phone in word)
    alignment = compare(given, " ".join(phones), inventory=expansion.grammar.inventory)
    sides = (alignment.aligned_a.split(), alignment.aligned_b.split())
    read, written = (offsets_of([symbol != "-" for symbol in side]) for side in sides)
    cuts = written[np.searchsorted(read, words.offsets[:-1])].tolist()
    return [" ".join(phones[low:high]) for low, high in pairwise([*cuts, len(phones)])]
