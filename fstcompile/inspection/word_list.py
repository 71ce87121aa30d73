"""Reads a word list as its writer keeps it: each line is a word, a text, or phones between slashes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.engine.expansion import Expansion
from fstcompile.engine.grammar import Grammar
from fstcompile.errors import FstcError
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.requests import Request
from fstcompile.phones.forms import Forms
from fstcompile.phones.transcription import alternatives


class Part(NamedTuple):
    expansion: Expansion
    lines: list[int]
    """The line of the list that each of its rows stands for."""


def is_phones(grammar: Grammar, text: str) -> bool:
    """A grammar with no lexicon and no letters takes every line for phones."""
    text, manifest = text.strip(), grammar.manifest
    return text[:1] + text[-1:] in ("//", "[]") or not (manifest.lexicon or manifest.letters_only)


def read_word_list(
    grammar: Grammar, texts: Sequence[str], accents: Sequence[str], lexicon: PathLike | Lexicon | None = None
) -> tuple[list[Part], dict[int, FstcError]]:
    """The lines that can be said, each by its first pronunciation; and why the others cannot."""
    words, forms, errors = list[int](), dict[int, tuple[str, ...]](), dict[int, FstcError]()
    for line, text in enumerate(texts):
        try:
            if is_phones(grammar, text) and (lexicon is None or text.lstrip().startswith(("/", "["))):
                forms[line] = grammar.inventory.split(alternatives(text)[0])
            else:
                words.append(line)
        except FstcError as error:
            errors[line] = error
    requests = []
    if words:
        requests.append((grammar.look_up([texts[line] for line in words], lexicon, accents=accents), words))
    if forms:
        entries = Lexicon("phones", [""] * len(forms), Forms.pack(list(forms.values())))  # no word, so no spelling
        requests.append(
            (Request([texts[line] for line in forms], entries, entries, items=np.arange(len(forms))), [*forms])
        )
    parts = []
    for request, lines in requests:
        request = request.take(np.unique(np.asarray(request.items), return_index=True)[1])
        expansion, refused = Expansion.of(grammar, request, accents, constrained=False)
        errors |= {lines[row]: FstcError(error.cause.removeprefix(": ")) for row, error in refused.items()}
        if len(expansion):
            parts.append(Part(expansion, [line for line in lines if line not in errors]))
    return parts, dict(sorted(errors.items()))
