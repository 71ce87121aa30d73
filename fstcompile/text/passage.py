"""A text that is being read, and the words that it has given so far."""

import re
import unicodedata

from fstcompile.errors import FstcError, shortened
from fstcompile.text.characters import shapes_of
from fstcompile.text.patterns import Said
from fstcompile.text.vocabulary import PAUSE_MARK, Vocabulary
from fstcompile.text.words import Word

MAX_AFTER = 64
"""How much of the punctuation after a word is kept."""

_NEAR = 30


class Passage:
    """Places are those of `text`, which is normalised; `spans` leads back to the text as it was `given`."""

    def __init__(
        self, given: str, text: str, spans: list[tuple[int, int]] | None, vocabulary: Vocabulary, words: list[Word]
    ) -> None:
        self.given, self.text, self.spans, self.vocabulary, self.words = given, text, spans, vocabulary, words
        self.shapes = shapes_of(text)
        self.in_capitals = text.isupper()

    def typed(self, start: int, end: int) -> str:
        start, end = (self.spans[start][0], self.spans[end - 1][1]) if self.spans else (start, end)
        return self.given[start:end]

    def add(self, word: str, start: int, end: int) -> int:
        """Add a word. Like all that read something, this gives the place to go on from."""
        self.words.append(Word(word, start, end))
        return end

    def say(self, words: str, start: int, end: int) -> int:
        """Add words that a language's data gives for a token."""
        for word, phones, reading in self.vocabulary.said(words):
            if word == PAUSE_MARK:
                self.punctuate("", True)
            else:
                self.words.append(Word(word, start, end, "", False, phones, reading))
        return end

    def expand(self, said: Said, start: int) -> int:
        self.say(said.words, start, said.end)
        return self.close(said.end) if said.may_end_sentence else said.end

    def close(self, end: int) -> int:
        """After a token that took a full stop as its own: pause, if the sentence ends there too."""
        if self.text[end - 1] == "." and self.vocabulary.sentence_end.match(self.text, end):
            self.punctuate(".", True)
        return end

    def punctuate(self, marks: str, pause: bool) -> None:
        if self.words:
            text, start, end, after, paused, phones, reading = self.words[-1]
            self.words[-1] = Word(text, start, end, (after + marks)[:MAX_AFTER], paused or pause, phones, reading)

    def attach(self, ending: str, end: int) -> int:
        """Join an ending to the last word, as the `'s` of `BBC's`."""
        last = self.words.pop()
        return self.add(last.text + ending, last.start, end)

    def error(self, what: str, at: int, why: str = "") -> FstcError:
        place = self.spans[at][0] if self.spans else at
        behind, ahead = self.text[max(at - _NEAR, 0) : at], self.text[at : at + _NEAR]
        token = re.split(r"\s", behind)[-1] + re.split(r"\s", ahead)[0]
        name = f" ({unicodedata.name(what, f'U+{ord(what):04X}').lower()})" if len(what) == 1 and not why else ""
        inside = f" in {token!r}" if len(token) > len(what) else ""
        why = why or ("write it in words" if self.vocabulary.has_data else "the language has no text.yaml")
        return FstcError(f"cannot read {shortened(what)!r}{name}{inside} at character {place + 1}: {why}")
