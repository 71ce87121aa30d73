"""speechocean762: its speakers in three parts, and its experts' scores beside our own."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

import numpy as np

import fstcompile
from fstcompile.grouping import by_key
from fstcompile.io.tables import read_table
from fstcompile.observed.recordings import Recording
from fstcompile.phones.alphabets import write_phone
from fstcompile.speech.aligned import AlignedRecording

#: The corpus's own symbols in ARPAbet, where they differ. Its forms are British, with no r after a vowel.
_ARPABET = {"AX": "AH", "AXR": "ER", "EE": "ER", "OO": "AA", "AR": "AA R", "IR": "IH R", "UR": "UH R"}
_ARPABET |= {"TR": "T R", "DR": "D R", "TS": "T S", "DZ": "D Z"}


class Rating(NamedTuple):
    """The experts' means for one word, from 0 to 1."""

    word: str
    accuracy: float
    phones: list[str]
    scores: list[float]

    def links(self, canonical: Sequence[str]) -> np.ndarray:
        """[rated phone, canonical phone] -> whether they are the same sound of the word."""
        parts = [(at, part) for at, name in enumerate(self.phones) for part in _ARPABET.get(name, name).split()]
        ours = [write_phone(phone, "arpabet").rstrip("012") for phone in canonical]
        links = np.zeros((len(self.phones), len(ours)), bool)
        for _, low, high, first, last in SequenceMatcher(None, [p for _, p in parts], ours, False).get_opcodes():
            for at in range(max(high - low, last - first) if high > low and last > first else 0):
                links[parts[min(low + at, high - 1)][0], min(first + at, last - 1)] = True
        return links


class Corpus:
    """Speakers are dealt into three parts in order of name. The last is held out from every choice."""

    def __init__(self, data: Path) -> None:
        self.folder = folder = data / "speechocean"
        self.recordings = fstcompile.read_recordings(folder / "utterances.tsv", folder / "speakers.tsv")
        self.part = {name: at % 3 for at, name in enumerate(sorted({r.speaker for r in self.recordings}))}
        self.known = [recording for recording in self.recordings if self.part[recording.speaker] < 2]
        self.held_out = [recording for recording in self.recordings if self.part[recording.speaker] == 2]
        table = read_table(folder / "words.tsv", ["audio"])
        self._ratings = by_key(
            (audio, Rating(word, float(accuracy) / 10, _bare(phones), [float(own) / 2 for own in scores.split()]))
            for audio, word, accuracy, phones, scores in zip(*table.columns.values(), strict=True)
        )

    def ratings(self, recording: Recording) -> list[Rating]:
        return self._ratings[recording.columns["audio"]]

    def sentences(self) -> list[str]:
        """Those of the known speakers whose words CMUdict has."""
        lexicon = fstcompile.load_lexicon("cmudict")
        return sorted({r.text for r in self.known if all(word in lexicon for word in r.text.split())})

    def agreement(self, aligned: Iterable[AlignedRecording]) -> tuple[np.ndarray, np.ndarray]:
        """Our score and the experts', for each word and for each phone. A phone that our form lacks has its mean."""
        words, phones = [], []
        for recording, _, own in aligned:
            for word, rating in zip(own, self.ratings(recording), strict=True):
                words.append((word.score, rating.accuracy))
                for links, score in zip(rating.links(word.canonical), rating.scores, strict=True):
                    phones.append(((word.scores[links] if links.any() else word.scores).mean(), score))
        return np.array(words), np.array(phones)


def _bare(phones: str) -> list[str]:
    return [phone.rstrip("012") for phone in phones.split()]
