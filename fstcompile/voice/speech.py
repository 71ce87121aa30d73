"""What a voice said: the sound, and each word with its phones and times."""

import io
import wave
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fstcompile.errors import FstcError, Place
from fstcompile.io.files import PathLike, write_pieces
from fstcompile.io.ledger import Derived, protect

_SAMPLES_AT_ONCE = 1 << 20
_OTHER_FORMATS = (".mp3", ".ogg", ".opus", ".flac", ".m4a", ".aac", ".aiff", ".sph")


class SpokenWord(NamedTuple):
    word: str
    phones: str
    """As the accent has it."""
    voiced: str
    """As the voice was given it."""
    start: float
    """In seconds, as `end` is."""
    end: float


@dataclass(frozen=True, repr=False, eq=False)
class Speech(Derived):
    """Sound, as `samples` at a `rate`. Each of its `words` has `word`, `phones`, `voiced`, `start` and `end`."""

    samples: np.ndarray
    """One channel of float32, from -1 to 1."""
    rate: int
    words: list[SpokenWord]
    voice: str
    substitutes: set[tuple[str, str]]
    """Each phone that the voice's mapping does not read, with what it was given instead, which may be `∅`."""

    def __repr__(self) -> str:
        return f"<Speech: {len(self.words):,} words in {self.seconds:.1f} s, by {self.voice}>"

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def wav(self) -> bytes:
        """Encode the sound as a 16-bit WAV file."""
        stream = io.BytesIO()
        with wave.open(stream, "wb") as file:
            file.setparams((1, 2, self.rate, len(self.samples), "NONE", ""))
            for start in range(0, len(self.samples), _SAMPLES_AT_ONCE):
                piece = self.samples[start : start + _SAMPLES_AT_ONCE]
                file.writeframesraw(np.rint(piece * 32767).astype(np.int16).tobytes())
        return stream.getvalue()

    def save(self, path: PathLike) -> None:
        """Write a WAV file.

        `-` is standard output.
        """
        check_wav_name(path)
        protect(path, self.made_from)
        write_pieces(path, [self.wav()])


def check_wav_name(path: PathLike) -> None:
    if str(path).lower().endswith(_OTHER_FORMATS):
        raise FstcError("the sound is written as WAV; name the file with .wav", Place(str(path)))
