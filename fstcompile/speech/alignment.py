"""Forced alignment: which form of each word was spoken, when, and how well each phone fits."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from fstcompile.compiler.compiled import Accents
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.pronouncer import Pronouncer
from fstcompile.errors import FstcError
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import Derived, note_inputs, remembers_inputs, watching
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.observed.recordings import (
    JOBS_WORTH_CORES,
    Listing,
    Recording,
    in_jobs,
    lexicon_or_default,
    nothing_usable,
    read_recordings,
    words_said,
)
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.transcription import is_phone
from fstcompile.speech.aligned import MISFIT, AlignedRecording, AlignedWord, Frames, fits_text
from fstcompile.speech.choices import Choice, lexicon_mapping, word_choices
from fstcompile.speech.model import NOISES, SILENCE, STATES, english_model, feature_streams
from fstcompile.speech.search import best_path, phone_loop, sentence_network
from fstcompile.speech.sphinx import FRAME_RATE, SAMPLE_RATE, FrontEnd, extra, on_cores, read_audio, require_audio

VARIANTS = 8
MAX_VARIANTS = 100
# A rarer variant draws more of other words to itself than it wins back of its own.
MIN_HEARD_COUNT, MIN_HEARD_SHARE = 3, 0.15
COLUMNS = ("speaker", "audio", "word", "observed", "canonical", "start", "end", "score")


@dataclass(frozen=True, repr=False)
class AlignedRecordings(Derived):
    recordings: list[AlignedRecording]
    lexicon: Lexicon
    inventory: Inventory
    skipped: list[FstcError]
    """Why each recording that was left out could not be read or aligned, or does not fit its text."""
    symbols: Sequence[str] = ()
    """Those that the grammar can write."""

    def __repr__(self) -> str:
        return f"<AlignedRecordings: {len(self.recordings):,} aligned, {len(self.skipped):,} skipped>"

    @property
    def columns(self) -> list[str]:
        own = (name for aligned in self.recordings for name in aligned.recording.columns if name != "text")
        return list(dict.fromkeys([*COLUMNS, *own]))

    def rows(self) -> Iterator[dict[str, Any]]:
        """One row of observations for each word, with the columns of its recording."""
        for recording, seconds, words in self.recordings:
            for word in words:
                yield recording.columns | {
                    "word": word.word,
                    "observed": " ".join(word.phones),
                    "canonical": " ".join(word.canonical),
                    "start": int(word.bounds[0]) / FRAME_RATE,
                    "end": min(int(word.bounds[-1]) / FRAME_RATE, seconds),
                    "score": word.score,
                }

    def heard_lexicon(self, min_count: int = MIN_HEARD_COUNT, min_share: float = MIN_HEARD_SHARE) -> Lexicon:
        """The lexicon, and after it each variant heard that many times and for that share of its word.

        A phone that the lexicon never uses is written as the English one that the aligner listened for.
        """
        forms = Counter((folded(word.word), word.phones) for aligned in self.recordings for word in aligned.words)
        totals = Counter(word for word, _ in forms.elements())
        often = [
            (word, form) for (word, form), n in forms.most_common() if n >= max(min_count, min_share * totals[word])
        ]
        own, heard = self.lexicon, Forms.pack([phones for _, phones in often])
        mapping = lexicon_mapping(own, self.inventory, [*self.symbols, *heard.symbols])
        added: dict[tuple[str, tuple[str, ...]], None] = {}
        for (word, phones), form in zip(often, mapping(heard), strict=True):
            entries = own.find(word)
            if form and all(tuple(filter(is_phone, own.forms[entry])) not in (phones, form) for entry in entries):
                added[own.words[entries[0]], form] = None
        return Lexicon.of([*zip(own.words, own.forms, strict=True), *added], own.source)

    def write_textgrids(self, folder: PathLike) -> None:
        """One TextGrid for each recording, in a subfolder for each speaker."""
        from fstcompile.speech.textgrids import write_textgrids

        with watching():
            note_inputs(*self.made_from)
            write_textgrids(self.recordings, folder)


@remembers_inputs
def align_recordings(
    recordings: Listing,
    grammar: PathLike | Grammar | None = None,
    *,
    lexicon: PathLike | Lexicon | None = None,
    accents: Accents = (),
    n: int = VARIANTS,
) -> AlignedRecordings:
    """Align each recording with its text, choosing for each word a canonical form or one of the grammar's variants."""
    if n > MAX_VARIANTS:
        raise FstcError(f"{n:,} variants of each word pass the limit of {MAX_VARIANTS}")
    if accents and grammar is None:
        raise FstcError("accents are a grammar's, but no grammar is named")
    loaded = None if grammar is None else load(grammar)
    words = loaded.lexicon(lexicon) if loaded else lexicon_or_default(lexicon)
    skipped: list[FstcError] = []
    stream = aligned_stream(read_recordings(recordings), words, skipped, loaded, accents, n, fitting_only=True)
    inventory, symbols = (loaded.inventory, loaded.manifest.symbols) if loaded else (words.inventory, [])
    return AlignedRecordings([aligned for aligned, _ in stream], words, inventory, skipped, symbols)


def aligned_stream(
    recordings: Sequence[Recording],
    lexicon: Lexicon,
    skipped: list[FstcError],
    grammar: Grammar | None = None,
    accents: Accents = (),
    n: int = 1,
    *,
    fitting_only: bool = False,
) -> Iterator[tuple[AlignedRecording, Frames]]:
    """The recordings that can be aligned, in order. The others are added to `skipped`; it is an error if all are."""
    require_audio()
    pronouncer = Pronouncer(lexicon)
    said, failures = words_said(recordings, [pronouncer.words] * len(recordings))
    texts = {recording.text: words for recording, words in zip(recordings, said, strict=True) if words}
    choices = word_choices((word for words in texts.values() for word in words), lexicon, grammar, accents, n)
    jobs = [
        _Job([(r, texts[r.text]) for r in lot], {w: choices.get(w, []) for r in lot for w in texts[r.text]})
        for lot in in_jobs(recording for recording in recordings if recording.text in texts)
    ]
    for results in on_cores(_align_job, jobs, "aligning", worthwhile=len(jobs) >= JOBS_WORTH_CORES):
        for result in results:
            if isinstance(result, FstcError):
                failures.append(result)
            elif fitting_only and not fits_text(result[0].words, result[1]):
                failures.append(result[0].recording.problem(MISFIT))
            else:
                yield result
    if len(failures) == len(recordings):
        raise nothing_usable(failures)
    skipped += sorted(failures, key=lambda failure: failure.place.line or 0 if failure.place else 0)


class _Job(NamedTuple):
    recordings: list[tuple[Recording, list[str]]]
    choices: dict[str, list[Choice]]


def _align_job(job: _Job) -> list[tuple[AlignedRecording, Frames] | FstcError]:
    results: list[tuple[AlignedRecording, Frames] | FstcError] = []
    # The matrices are small, and on a busy machine BLAS's own threads make their products ten times slower.
    with FrontEnd() as front_end, extra("threadpoolctl").threadpool_limits(1):
        for recording, words in job.recordings:
            try:
                if missing := [word for word in dict.fromkeys(words) if not job.choices[word]]:
                    raise FstcError(f"the lexicon lacks {', '.join(map(repr, missing[:5]))}")
                samples = read_audio(recording.path)
                aligned, frames = _align_words(front_end.cepstra(samples), words, job.choices)
                results.append((AlignedRecording(recording, len(samples) / SAMPLE_RATE, aligned), frames))
            except FstcError as error:
                results.append(recording.problem(error.cause))
    return results


def _align_words(
    cepstra: np.ndarray, words: Sequence[str], choices: Mapping[str, Sequence[Choice]]
) -> tuple[list[AlignedWord], Frames]:
    model = english_model()
    numbers = {phone: number for number, phone in enumerate(model.phones)}
    branches = [[(tuple(numbers[u] for u in c.units), c.cost) for c in choices[word]] for word in words]
    network, loop = sentence_network(model, branches), phone_loop(model)
    senones = np.union1d(np.arange(STATES * len(model.phones)), model.sequences[network.sequence])
    likelihoods = model.likelihoods(feature_streams(cepstra), senones)
    path, free = (best_path(model, allowed, senones, likelihoods) for allowed in (network, loop))
    if not path or not free:
        raise FstcError(f"cannot be aligned: {len(cepstra) / FRAME_RATE:.1f} s of sound do not hold the whole text")
    spoken = ~np.isin(loop.phone[free.arcs], [numbers[filler] for filler in (SILENCE, *NOISES)])
    heard = np.repeat(np.cumsum(spoken) * spoken, np.diff(free.bounds))
    scores = path.likelihoods - free.likelihoods
    totals = np.concatenate([[0], np.cumsum(scores, dtype=np.float64)])
    usual = (1 / (1 - model.staying)).sum(axis=1)[network.phone[path.arcs]]
    aligned = []
    for word, first in zip(words, _word_starts(network.word[path.arcs]), strict=True):
        choice = choices[word][network.form[path.arcs[first]]]
        units = slice(first, first + len(choice.units) + 1)
        bounds = _at_phones(choice.steps, path.bounds[units]).round().astype(np.int64)
        durations = np.diff(_at_phones(choice.steps, np.cumsum([0, *usual[units][: len(choice.units)]])))
        means = np.diff(totals[bounds]) / np.maximum(np.diff(bounds), 1)
        aligned.append(AlignedWord(word, choice.phones, choice.canonical, bounds, durations, means))
    return aligned, Frames(cepstra, path.likelihoods, scores, heard)


def _at_phones(steps: Sequence[int], times: np.ndarray) -> np.ndarray:
    """From the times between units, those between phones. A phone with no unit shares the time of its neighbour's."""
    ends = {step: at for at, step in enumerate(steps)} | {0: 0}
    return np.interp(range(len(steps)), list(ends.values()), times[list(ends)])


def _word_starts(words: np.ndarray) -> np.ndarray:
    numbers, starts = np.unique(words, return_index=True)
    return starts[numbers >= 0]
