"""Looks up words and running text. No accent is needed."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from fstcompile.engine.pronouncer import Entry, Guess, Pronouncer
from fstcompile.errors import FstcError, shortened
from fstcompile.io.progress import notify
from fstcompile.lexicon.entries import folded
from fstcompile.lexicon.requests import USAGE, Request, Source, Usage
from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.phones.transcription import MAX_PHONES

#: A word with its place among the entries, and then the fields of its `Usage`.
_Said = tuple[int | Entry, str, int, int, bool, str, str]


def look_up(
    texts: Sequence[str], pronouncer: Pronouncer, *, guess: Guess = False, by_letters: bool = False, marked: bool = True
) -> Request:
    """A row for each pronunciation of a word, and one for a longer text, in which each word has one.

    A word that the lexicon lacks is left to be read `by_letters`, or else guessed, or else leaves its text no entries.
    """
    names, lexicon = [" ".join(text.split()) for text in texts], pronouncer.lexicon
    found = list(map(lexicon.find, names))
    if all(found) and lexicon.base is None:
        owners = [at for at, entries in enumerate(found) for _ in entries]
        entries = lexicon.take(list(chain(*found)))
        return Request([names[at] for at in owners], entries, lexicon, None, np.array(owners, np.int64))
    reader = _Reader(pronouncer, marked)
    own = [reader.rows(text, name, entries) for text, name, entries in zip(texts, names, found, strict=True)]
    reader.resolve(guess, by_letters)
    items = np.repeat(np.arange(len(names)), list(map(len, own)))
    return reader.request([names[at] for at in items.tolist()], list(chain(*own)), items)


class _Reader:
    """Reads texts first, and then guesses all their unknown words at once."""

    def __init__(self, pronouncer: Pronouncer, marked: bool) -> None:
        self.pronouncer, self.lexicon, self.marked = pronouncer, pronouncer.lexicon, marked
        self.unread: dict[str, str | FstcError] = {}
        self.unknown: dict[str, Entry | str | FstcError] = {}
        """Each word that the lexicon lacks: its entry, or itself, or why it cannot be guessed."""
        self.source = Source.GUESSED

    def rows(self, text: str, name: str, entries: list[int]) -> list[list[_Said]]:
        start = len(text) - len(text.lstrip())
        if entries:
            return [[(entry, *Usage(name, start, self.pronouncer.source_of(entry)))] for entry in entries]
        try:
            said = self._said(text)
        except FstcError as error:
            self.unread[name] = error
            return [[]]
        if not said:
            self.unread[name] = ""
        if len(said) == 1 and said[0][3] <= Source.FILLED:
            return [[(entry, *said[0][1:])] for entry in self.lexicon.find(said[0][1])]
        return [said]

    def _said(self, text: str) -> list[_Said]:
        pronouncer = self.pronouncer
        words, said, listed = pronouncer.tokeniser.words(text), list[_Said](), pronouncer.listed
        if len(words) > MAX_PHONES and _longest_phrase([word.pause for word in words]) > MAX_PHONES:
            raise FstcError(f"a phrase of {shortened(text)!r} has more than the limit of {MAX_PHONES:,} words")
        in_text = len(words) > 1
        for at, (word, start, _, after, pause, phones, reading) in enumerate(words):
            entry: int | Entry
            entry, source, is_homograph, cases = listed(word)
            if phones:
                entry, source, cases = pronouncer.given(word, phones), Source.GIVEN, []
            elif (reading and entry != -1) or (is_homograph and (in_text or reading)):
                entry, source, cases = pronouncer.reading(words, at), Source.HOMOGRAPH, [] if reading else cases
            elif source == Source.GUESSED:
                self.unknown[word] = word
            marks = pronouncer.marks.of(cases, words, at) if cases and in_text and self.marked else ""
            said.append((entry, word, start, source, pause, after, marks))
        return said

    def resolve(self, guess: Guess, by_letters: bool) -> None:
        if by_letters:
            self.unknown, self.source = {word: Entry(word, ()) for word in self.unknown}, Source.LETTERS
            for word in self.unknown if guess else ():
                notify(f"guessed {word} by the accent's own letter rules")
        elif self.unknown and self.pronouncer.can_guess(guess):
            self.unknown.update(self.pronouncer.guessed(list(self.unknown), guess))

    def request(self, names: list[str], rows: list[list[_Said]], items: np.ndarray) -> Request:
        failed = {word: cause for word, cause in self.unknown.items() if not isinstance(cause, Entry)}
        for at, row in enumerate(rows if failed else ()):
            if lacking := [word for _, word, _, source, *_ in row if source == Source.GUESSED and word in failed]:
                rows[at], self.unread[names[at]] = [], failed[lacking[0]]
        said = list(chain(*rows))
        usage = np.array([one[1:] for one in said], USAGE)
        keys = [self.unknown[word] if entry == -1 else entry for entry, word, *_ in said]
        distinct = dict.fromkeys(keys)
        listed = [key for key in distinct if isinstance(key, int)]
        added = [key for key in distinct if isinstance(key, Entry)]
        entries = self.lexicon.take(listed).plus([e.word for e in added], Forms.pack([e.form for e in added]))
        places: dict[object, int] = {key: at for at, key in enumerate([*listed, *added])}
        homographs = set(map(folded, usage["word"][usage["source"] == Source.HOMOGRAPH]))
        usage["source"][usage["source"] == Source.GUESSED] = self.source
        return Request(
            names,
            entries.take(list(map(places.__getitem__, keys))),
            self.lexicon,
            offsets_of(list(map(len, rows))),
            items,
            usage,
            self.unread,
            {word: self.pronouncer.forms_of(word) for word in homographs},
        )


def _longest_phrase(pauses: list[bool]) -> int:
    return int(np.diff(np.flatnonzero(pauses), prepend=-1).max())
