"""The one tokeniser: running text to the words that a reader says.

Most tokens are a plain word with perhaps a comma, and are read the same wherever they stand. Those are remembered,
and only the others go to the scanner.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fstcompile.text.characters import normalised
from fstcompile.text.languages import language_data
from fstcompile.text.passage import Passage
from fstcompile.text.scanner import read_token
from fstcompile.text.vocabulary import Vocabulary
from fstcompile.text.words import Word

MAX_REMEMBERED = 100_000
_LONGEST_REMEMBERED = 40
_QUOTES = '"”'
_PLAIN_MARKS = ",.;:!?)" + _QUOTES
_JOINED = re.compile(r"([^\W\d_]{2,})['-][^\W\d_]+")

Plain = tuple[str, int, str, bool] | tuple[()]
"""A word, its length, the punctuation after it and whether that is a pause; or nothing, for any other token."""


class Tokeniser:
    """`language` is a folder that may hold a `text.yaml`. `known` tells whether the lexicon has a word, in any case."""

    def __init__(self, language: Path | None, known: Callable[[str], bool]) -> None:
        self._vocabulary = Vocabulary(language_data(language, "text.yaml", _read), known)
        self._remembered: tuple[dict[str, Plain], dict[str, Plain]] = {}, {}

    def words(self, text: str) -> list[Word]:
        """`Dr. Li paid $5.` -> doctor, Li, paid, five, dollars. What cannot be read is an error with its place."""
        given = text
        text, spans = normalised(given)
        in_capitals = text.isupper()
        remembered = self._remembered[in_capitals]
        words: list[Word] = []
        passage = None
        add, find, new = words.append, text.find, tuple.__new__
        end = read_to = 0
        for token in text.split():
            start = find(token, end)
            end = start + len(token)
            if start < read_to:
                continue
            plain = remembered.get(token)
            if plain is None:
                plain = self._remember(token, in_capitals)
            if plain:
                word, length, after, pause = plain
                # Half the time of this loop would otherwise go in Word's own constructor.
                add(new(Word, (word, start, start + length, after, pause, "", "")))
            else:
                passage = passage or Passage(given, text, spans, self._vocabulary, words)
                read_to = read_token(passage, start)
        if words and not words[-1].pause:
            words[-1] = words[-1]._replace(pause=True)
        if spans:
            return [new(Word, (w[0], spans[w[1]][0], spans[w[2] - 1][1], *w[3:])) for w in words]
        return words

    def _remember(self, token: str, in_capitals: bool) -> Plain:
        if len(token) > _LONGEST_REMEMBERED:
            return ()
        remembered = self._remembered[in_capitals]
        if len(remembered) >= MAX_REMEMBERED:
            remembered.clear()
        remembered[token] = plain = self._plain(token, in_capitals)
        return plain

    def _plain(self, token: str, in_capitals: bool) -> Plain:
        known, triggers = self._vocabulary.known, self._vocabulary.patterns.triggers
        word = token.rstrip(_PLAIN_MARKS)
        after = token[len(word) :]
        usual_case = word.islower() or word[1:].islower()
        if word.isalpha():
            fits = (usual_case and word.isascii()) or ((usual_case or in_capitals) and known(word))
        else:
            joined = _JOINED.fullmatch(word)
            fits = bool(joined and joined[1] not in triggers and (usual_case or in_capitals) and known(word))
        if not fits or word in triggers or (after and self._may_own_marks(word, after)):
            return ()
        return word, len(word), after, bool(after.strip(_QUOTES))

    def _may_own_marks(self, word: str, after: str) -> bool:
        """Whether the punctuation after a word may be part of an initial, an abbreviation or a headword."""
        vocabulary, first = self._vocabulary, word + after[0]
        if after[0] == "." and (len(word) == 1 or vocabulary.unclipped(first)):
            return True
        if first in vocabulary.patterns.triggers or vocabulary.known(first):
            return True
        return len(after) > 1 and (len(after) > 2 or vocabulary.known(word + after))


def _read(path: Path) -> dict[str, Any]:
    from fstcompile.text.token_schema import read_text_file

    return read_text_file(path)
