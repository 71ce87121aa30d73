"""Compares lexicons in a real recogniser, with the audio, language model and search held the same."""

import os
import re
import tempfile
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from fstcompile.engine.lexicons import load_lexicon
from fstcompile.engine.pronouncer import Pronouncer
from fstcompile.errors import FstcError, Place, located
from fstcompile.grouping import by_key
from fstcompile.io.files import PathLike, label, read_bytes, read_text, write_text
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.observed.recordings import (
    DEFAULT_LEXICON,
    Listing,
    Recording,
    nothing_usable,
    read_recordings,
    words_said,
)
from fstcompile.speech.language import arpa_model
from fstcompile.speech.model import AcousticModel, Task, all_words
from fstcompile.speech.models import Model, load_acoustic_model
from fstcompile.speech.scoring import Errors, paired_test, word_errors

FOLDS = 5
MIN_TESTED_SPEAKERS = 10  # with fewer, the test pairs recordings
EVERYONE = "all"

Source = PathLike | Lexicon

_COLUMN = re.compile(r"\{([^{}]+)\}")
_MARK = re.compile(r"<.*>|\[.*\]")


class _Trial(NamedTuple):
    recording: Recording
    said: list[str]
    lexicons: tuple[Lexicon, ...]


class Decoded(NamedTuple):
    recording: Recording
    said: list[str]
    heard: list[list[str]]
    """With each lexicon."""
    errors: list[Errors]


class Transcript(NamedTuple):
    speaker: str
    audio: str
    lexicon: str
    said: str
    heard: str
    errors: int


class Accuracy(NamedTuple):
    """`accuracy` is 1 less the errors for each word said. `gain` and `p` compare it with the first lexicon's."""

    group: str
    lexicon: str
    recordings: int
    words: int
    substitutions: int
    deletions: int
    insertions: int
    accuracy: float
    gain: float | None
    p: float | None


@dataclass(frozen=True, repr=False)
class Recognition:
    lexicons: list[str]
    decoded: list[Decoded]
    missing: dict[str, list[str]]
    """For each lexicon, the words that were said but that it lacks. They count as errors."""
    skipped: list[FstcError]

    def __repr__(self) -> str:
        return f"<Recognition: {len(self.decoded):,} recordings with {', '.join(self.lexicons)}>"

    def transcripts(self) -> Iterator[Transcript]:
        for recording, said, heard, errors in self.decoded:
            for name, words, own in zip(self.lexicons, heard, errors, strict=True):
                audio = recording.columns["audio"]
                yield Transcript(recording.speaker, audio, name, " ".join(said), " ".join(words), sum(own))

    def table(self, by: str | None = None) -> list[Accuracy]:
        """A row for each lexicon: in each group of the column `by`, and then over all."""
        groups = by_key((decoded.recording.cell(by), decoded) for decoded in self.decoded) if by else {}
        return [row for group in [*groups.items(), (EVERYONE, self.decoded)] for row in self._rows(*group)]

    def _rows(self, group: str, members: Sequence[Decoded]) -> Iterator[Accuracy]:
        words = sum(len(decoded.said) for decoded in members)
        speakers = [decoded.recording.speaker for decoded in members]
        # One speaker's recordings are not independent, so speakers are the units wherever there are enough.
        units = speakers if len(set(speakers)) >= MIN_TESTED_SPEAKERS else list(map(str, range(len(members))))
        for at, name in enumerate(self.lexicons):
            errors = Errors(*map(sum, zip(*(decoded.errors[at] for decoded in members), strict=True)))
            saved: Counter[str] = Counter()
            for unit, decoded in zip(units, members, strict=True):
                saved[unit] += sum(decoded.errors[0]) - sum(decoded.errors[at])
            gain, p = (saved.total() / words, paired_test(list(saved.values()))) if at else (None, None)
            yield Accuracy(group, name, len(members), words, *errors, 1 - sum(errors) / words, gain, p)


def recognise(
    recordings: Listing,
    lexicons: Source | Sequence[Source] | Mapping[str, Source] = DEFAULT_LEXICON,
    *,
    sentences: PathLike | Sequence[str] | None = None,
    language_model: PathLike | None = None,
    isolated: bool = False,
    no_language_model: bool = False,
    language_weight: float | None = None,
    model: Model = None,
) -> Recognition:
    """Decode each recording with each lexicon. In a path, `{column}` stands for the recording's cell in that column.

    The language model is built from `sentences`, or read from `language_model`. With `isolated` it allows any one word,
    and with `no_language_model` any words in any order. By default it is built from other speakers' texts. Unless it is
    read, its vocabulary is closed: the words of the sentences and of all the texts.
    A neural `model` weighs each form by its probability in the lexicon.
    """
    if (sentences is not None) + (language_model is not None) + isolated + no_language_model > 1:
        raise FstcError("give only one of sentences, a language model, no language model and isolated words")
    acoustic = load_acoustic_model(model)
    listed, named = read_recordings(recordings), _named(lexicons)
    chosen = list(zip(*(_for_each(listed, source) for source in named.values()), strict=True))
    readers = {id(own[0]): partial(_words, Pronouncer(own[0])) for own in chosen}
    said, skipped = words_said(listed, [readers[id(own[0])] for own in chosen])
    trials = [trial for trial in map(_Trial, listed, said, chosen) if trial.said]
    lines = read_text(sentences).split("\n") if isinstance(sentences, str | os.PathLike) else sentences
    examples: list[list[str]] = []
    for number, line in enumerate(lines or (), 1):
        with located(Place(label(sentences), number) if isinstance(sentences, str | os.PathLike) else None):
            examples += filter(None, [readers[id(chosen[0][0])](line)])
    vocabulary = {word for words in [*(trial.said for trial in trials), *examples] for word in words}
    with tempfile.TemporaryDirectory(prefix="fstc-") as name:
        folder = Path(name)
        models: Sequence[Path | None]
        if isolated:
            models = [None] * len(trials)
        elif language_model:
            read_bytes(language_model)  # for the cause, which a decoder would not give
            models = [Path(language_model)] * len(trials)
        elif sentences is not None or no_language_model:
            models = [_write_model(folder / "given.arpa", examples, vocabulary)] * len(trials)
        else:
            models = _from_other_speakers(trials, vocabulary, folder)
        dictionaries = _dictionaries(trials, None if language_model else vocabulary, acoustic)
        results = list(_decoded(trials, models, dictionaries, language_weight, acoustic))
    skipped += [result for result in results if isinstance(result, FstcError)]
    decoded = [result for result in results if isinstance(result, Decoded)]
    if not decoded:
        raise nothing_usable(skipped)
    missing = {
        name: sorted({word for trial in trials for word in trial.said if word not in trial.lexicons[at]})
        for at, name in enumerate(named)
    }
    return Recognition(list(named), decoded, missing, skipped)


def _named(lexicons: Source | Sequence[Source] | Mapping[str, Source]) -> Mapping[str, Source]:
    if isinstance(lexicons, str | os.PathLike | Lexicon):
        lexicons = [lexicons]
    if not isinstance(lexicons, Mapping):
        names = [source.source if isinstance(source, Lexicon) else label(source) for source in lexicons]
        unique = [f"{name} ({at + 1})" if name in names[:at] else name for at, name in enumerate(names)]
        lexicons = dict(zip(unique, lexicons, strict=True))
    if not lexicons:
        raise FstcError("at least one lexicon is needed")
    return lexicons


def _for_each(recordings: Sequence[Recording], source: Source) -> list[Lexicon]:
    if isinstance(source, Lexicon) or os.path.exists(source):
        return [load_lexicon(source)] * len(recordings)
    parts = _COLUMN.split(os.fspath(source))
    paths = ["".join(r.cell(part) if at % 2 else part for at, part in enumerate(parts)) for r in recordings]
    loaded = {path: load_lexicon(path) for path in dict.fromkeys(paths)}
    return [loaded[path] for path in paths]


def _words(pronouncer: Pronouncer, text: str) -> list[str]:
    """Marks such as `<unk>` and `[noise]` are not words."""
    tokens = [token for token in text.split() if not _MARK.fullmatch(token)]
    return [folded(word) for word in pronouncer.words(" ".join(tokens))]


def _write_model(path: Path, sentences: Sequence[Sequence[str]], vocabulary: Collection[str]) -> Path:
    write_text(path, arpa_model(sentences, vocabulary))
    return path


def _from_other_speakers(trials: Sequence[_Trial], vocabulary: Collection[str], folder: Path) -> list[Path]:
    """The model for each trial: speakers are dealt into folds, and a fold's model is built from the other folds."""
    folds = {name: at % FOLDS for at, name in enumerate(sorted({trial.recording.speaker for trial in trials}))}
    paths = {}
    for fold in set(folds.values()):
        others = [trial.said for trial in trials if folds[trial.recording.speaker] != fold]
        paths[fold] = _write_model(folder / f"{fold}.arpa", others, vocabulary)
    return [paths[folds[trial.recording.speaker]] for trial in trials]


def _dictionaries(
    trials: Sequence[_Trial], vocabulary: Collection[str] | None, acoustic: AcousticModel
) -> dict[int, Lexicon]:
    """The model's dictionary for each lexicon, by its `id`: of the vocabulary or, with None, of all its words."""
    lexicons = {id(lexicon): lexicon for trial in trials for lexicon in trial.lexicons}
    return {
        key: acoustic.dictionary(lexicon, all_words(lexicon) if vocabulary is None else sorted(vocabulary))
        for key, lexicon in lexicons.items()
    }


def _decoded(
    trials: Sequence[_Trial],
    models: Sequence[Path | None],
    dictionaries: Mapping[int, Lexicon],
    language_weight: float | None,
    acoustic: AcousticModel,
) -> Iterator[Decoded | FstcError]:
    """The trials in their order. Those that need the same decoders are decoded together."""
    needed = (tuple(map(id, trial.lexicons)) for trial in trials)
    alike = by_key((decoders, at) for at, decoders in enumerate(zip(models, needed, strict=True)))
    results = acoustic.decode(
        [
            Task([trials[at].recording for at in members], [dictionaries[key] for key in keys], model, language_weight)
            for (model, keys), members in alike.items()
        ]
    )
    found = dict(zip(chain.from_iterable(alike.values()), results, strict=True))
    for at, (recording, said, _) in enumerate(trials):
        heard = found[at]
        yield (
            heard
            if isinstance(heard, FstcError)
            else Decoded(recording, said, heard, [word_errors(said, h) for h in heard])
        )
