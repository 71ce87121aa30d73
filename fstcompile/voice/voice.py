"""A neural voice, which says phones."""

import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path

import numpy as np

from fstcompile.engine.grammar import Grammar
from fstcompile.errors import FstcError, located, shortened
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import note_inputs, remembers_inputs
from fstcompile.io.progress import progress
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.phone import split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.voice.catalogue import END, PAD, SPACE, START, read_configuration, spelling_of, voice_files
from fstcompile.voice.network import Network
from fstcompile.voice.sentences import FULL_STOP, MAX_CHARACTERS, Cue, ends_sentence, mark_of, phrases_of, pieces_of
from fstcompile.voice.speech import Speech, SpokenWord
from fstcompile.voice.spelling import Phones, Spelling, characters_of

#: About half an hour of sound, which is held in memory.
MAX_SPOKEN_PHONES = 20_000
SPEEDS = 0.5, 2.0
_SENTENCE_GAP = 0.25  # seconds
_FEW_PIECES = 10
_MARKS = ",.;:?!"


def load_voice(voice: "PathLike | Voice", mapping: PathLike | Grammar | None = None) -> "Voice":
    """Open a Piper voice by its name or its path.

    The path is a folder or an .onnx file. A name such as `en_GB-cori-high` is downloaded once.

    `mapping` is a grammar that writes phones for it, in place of the bundled `piper-phones`.
    """
    if isinstance(voice, Voice):
        return voice if mapping is None else Voice(*voice.files, mapping)
    return Voice(*voice_files(voice), mapping)


@lru_cache(maxsize=3)
def _network(path: Path, *version: int) -> Network:
    return Network(path)


class Voice:
    """A voice, with its `name`, `locale` and sample `rate`."""

    def __init__(self, network: Path, configuration: Path, mapping: PathLike | Grammar | None = None) -> None:
        self.files, self.name = (network, configuration), network.stem
        self._configuration = read_configuration(configuration)
        self.rate, self.locale = self._configuration.rate, self._configuration.locale
        self.spelling = Spelling(self._configuration.ids, spelling_of(self._configuration), mapping)
        status = network.stat()
        self._network = _network(network.absolute(), status.st_ino, status.st_ctime_ns)

    def __repr__(self) -> str:
        return f"<Voice {self.name}>"

    @remembers_inputs
    def say(
        self, words: Iterable[str | Cue], *, seed: int = 0, speed: float = 1.0, inventory: Inventory = IPA
    ) -> Speech:
        """Say a list of words that are given as phones.

        A punctuation mark is a pause: `["θ ˈɪ k", ",", "s ˈɪ k"]`.

        One string is cut into words at `#`. The same words and seed give the same sound.
        """
        check_settings(seed, speed)
        note_inputs(*self.files, *(self.spelling.grammar.files if self.spelling.grammar else ()))
        cues = _cues([words] if isinstance(words, str) else words, inventory)
        marks = [mark_of(cue.pause) for cue in cues[:-1]] + [mark_of(cue.pause or FULL_STOP) for cue in cues[-1:]]
        voiced, substitutes = self._voiced(cues, marks, inventory)
        texts = ["".join(map(characters_of, phones)) for phones in voiced]
        for cue, text in zip(cues, texts, strict=True):
            if len(text) > MAX_CHARACTERS:
                raise FstcError(f"{shortened(cue.word)!r} is past the limit of {MAX_CHARACTERS} symbols in one word")
        sounds, times, done = list[np.ndarray](), list[list[float]](), 0
        pieces = list(pieces_of(list(map(len, texts)), marks))
        for piece in progress(pieces, "speaking") if len(pieces) > _FEW_PIECES else pieces:
            samples, spans = self.sound([(texts[at], marks[at]) for at in piece], seed, speed)
            gap = _SENTENCE_GAP / speed * (piece.stop < len(cues) and ends_sentence(marks[piece[-1]]))
            sounds.append(np.pad(samples, (0, round(gap * self.rate))))
            times += ((spans + done) / self.rate).round(3).tolist()
            done += len(sounds[-1])
        said = zip(cues, map(" ".join, voiced), times, strict=True)
        spoken = [SpokenWord(cue.word, cue.phones, own, *span) for cue, own, span in said]
        return Speech(np.concatenate(sounds), self.rate, spoken, self.name, substitutes)

    def _voiced(
        self, cues: list[Cue], marks: list[str], inventory: Inventory
    ) -> tuple[list[Phones], set[tuple[str, str]]]:
        """Each word in the voice's phones, and the substitutes that this took."""
        words = [_phones(cue.phones if cue.traced is None else cue.traced) for cue in cues]
        check_length(sum(map(len, words)))
        images = self.spelling.nearest(list(chain(*words)), inventory)
        near = [tuple(chain(*map(images.__getitem__, word))) for word in words]
        voiced = list(chain(*self.spelling.written([near[own.start : own.stop] for own in phrases_of(marks)])))
        if not any(voiced):
            raise FstcError("there are no phones to say")
        pairs = set(zip(chain(*(_phones(cue.phones) for cue in cues)), chain(*words), strict=True))
        return voiced, {(_bare([own]), _bare(images[given]) or "∅") for own, given in pairs if images[given] != (own,)}

    def sound(self, words: list[tuple[str, str]], seed: int, speed: float) -> tuple[np.ndarray, np.ndarray]:
        """The samples for words in the voice's own characters, each with its mark; and where each starts and ends."""
        table, (noise, length, unevenness) = self._configuration.ids, self._configuration.scales

        def ids_of(text: str) -> list[int]:
            return [number for character in text for number in (*table[character], *table[PAD])]

        ids, spans = ids_of(START), list[tuple[int, int]]()
        for text, mark in words:
            ids += ids_of(SPACE * bool(text and spans))
            start = len(ids)
            ids += ids_of(text)
            spans.append((start, len(ids)))
            ids += ids_of(mark * (mark in table))
        ids += table[END]
        # Each sentence has noise of its own, whatever is said before it.
        random = np.random.default_rng([seed, zlib.crc32(repr(ids).encode())])
        samples, bounds = self._network.run(ids, (noise, length / speed, unevenness), random)
        return samples, bounds[np.array(spans)]


def check_settings(seed: int | None, speed: float) -> None:
    if seed is not None and seed < 0:
        raise FstcError(f"the seed must be a whole number from 0 up, not {seed}")
    if not SPEEDS[0] <= speed <= SPEEDS[1]:
        raise FstcError(f"the speed must be from {SPEEDS[0]} to {SPEEDS[1]}, not {speed}")


def check_length(phones: int) -> None:
    if phones > MAX_SPOKEN_PHONES:
        raise FstcError(
            f"the text is past the limit of {MAX_SPOKEN_PHONES:,} phones in one recording; give it as a corpus"
        )


def _cues(words: Iterable[str | Cue], inventory: Inventory) -> list[Cue]:
    cues: list[Cue] = []
    items: list[str | Cue] = []
    for word in words:
        items += word.split("#") if isinstance(word, str) else [word]
    for item in items:
        if isinstance(item, Cue):
            cues.append(item)
        elif item.strip(_MARKS + " "):
            with located(None, repr(shortened(item))):
                phones = [inventory.phone(s).symbol if is_phone(s) else s for s in inventory.split(item)]
            cues.append(Cue(item.strip(), " ".join(phones)))
        elif cues:
            cues[-1] = cues[-1]._replace(pause=cues[-1].pause + item.strip())
    return cues


def _phones(text: str) -> Phones:
    return tuple(filter(is_phone, text.split()))


def _bare(phones: Sequence[str]) -> str:
    return " ".join(split_stress(phone)[1] for phone in phones)
