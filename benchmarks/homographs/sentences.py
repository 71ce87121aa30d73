"""Sentences in which the reading of a word is known."""

import runpy
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fstcompile.errors import FstcError
from fstcompile.io.files import read_text
from fstcompile.io.tables import read_table
from fstcompile.lexicon.entries import folded
from fstcompile.text.homographs import Homographs
from fstcompile.text.tokens import Tokeniser
from fstcompile.text.words import Word

EVERYDAY, EVERYDAY_HELD_OUT = (Path(__file__).with_name(name) for name in ("everyday.txt", "everyday-held-out.txt"))
#: A Wikipedia sentence is held out if its id is a multiple of this.
HELD_OUT_STEP = 5


class Sentence(NamedTuple):
    id: int
    words: list[Word]
    readings: dict[int, str]
    """By the word's index."""

    def bare(self) -> "Sentence":
        """As a recogniser would write it: in one case, with no punctuation."""
        last = len(self.words) - 1
        words = [w._replace(text=w.text.lower(), after="", pause=at == last) for at, w in enumerate(self.words)]
        return self._replace(words=words)


def everyday(path: Path, tokeniser: Tokeniser) -> Iterator[Sentence]:
    """The lines of a file that names readings as any text can: `I have [read](past) it`."""
    for number, line in enumerate(read_text(path).splitlines()):
        if not line.startswith("#"):
            words = tokeniser.words(line)
            yield Sentence(number, words, {at: word.reading for at, word in enumerate(words) if word.reading})


def reading_names(data: Path, homographs: Homographs) -> dict[str, str]:
    """The name here of each reading in the data: the one that the yardstick takes for it, or else the one left over."""
    nearest = runpy.run_path(str(data.resolve().parent / "yardstick.py"))["nearest_reading"]
    table = read_table(data / "homographs" / "readings.tsv", ["word", "reading", "phones"])
    theirs: dict[str, dict[str, str]] = {}
    for word, reading, phones in zip(table["word"], table["reading"], table["phones"], strict=True):
        theirs.setdefault(word, {})[reading] = phones
    names = {}
    for word, forms in theirs.items():
        ours = homographs.readings[word]
        found = {nearest(form, forms): name for name, form in reversed(ours.items())}
        left_over = (name for name in ours if name not in map(found.get, forms))
        names |= {reading: found.get(reading) or next(left_over) for reading in forms}
    return names


def wikipedia(data: Path, tokeniser: Tokeniser, homographs: Homographs) -> Iterator[Sentence]:
    """The sentences of Gorman, Mazovetskiy and Nikolaev (2018), less those whose marked word is not read as one."""
    names = reading_names(data, homographs)
    table = read_table(data / "homographs" / "sentences.tsv", ["id", "reading", "place", "text"])
    for number, reading, place, text in zip(*(table[name] for name in ("id", "reading", "place", "text")), strict=True):
        try:
            words = tokeniser.words(text)
        except FstcError:
            continue
        for at, word in enumerate(words):
            if word.start <= int(place) < word.end and folded(word.text) == reading.partition("_")[0]:
                yield Sentence(int(number), words, {at: names[reading]})
                break
