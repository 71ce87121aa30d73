"""Features of speakers from recordings: their fluency, the distances between their phones, and alignment scores."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import Any

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.grading.evidence import Block, Evidence
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.recordings import Recording
from fstcompile.phones.inventory import IPA
from fstcompile.phones.phone import split_stress
from fstcompile.speech.acoustics import Moments, add_moments, divergences, pooled_models
from fstcompile.speech.aligned import AlignedRecording, Frames
from fstcompile.speech.alignment import aligned_stream
from fstcompile.speech.model import Candidates
from fstcompile.speech.models import load_acoustic_model
from fstcompile.speech.sphinx.gaussians import STATES

LONG_PAUSE_FRAMES = 15
BAD_PHONE_SCORE, BAD_WORD_SCORE = -2.0, -1.5
PRIOR_TOKENS = 3  # a speaker's score for a phone starts from this many tokens at everyone's mean
MIN_DIVERGENCE = 0.01


@dataclass
class _Speaker:
    fluency: list[list[float]] = field(default_factory=list)
    alignment: list[list[float]] = field(default_factory=list)
    moments: Moments = field(default_factory=dict)
    scores: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    words: int = 0


class Recorded(Evidence[_Speaker]):
    kind = "recordings"

    def words(self) -> np.ndarray:
        return np.array([speaker.words for speaker in self.measured])

    def norms(self, ratings: np.ndarray) -> dict[str, Any]:
        pooled = pooled_models(speaker.moments for speaker in self.measured)
        scores = {p: float(np.mean([s for own in self.measured for s in own.scores.get(p, ())])) for p in pooled}
        return {"pooled": {phone: moments.tolist() for phone, moments in pooled.items()}, "scores": scores}

    def features(self, norms: dict[str, Any], ratings: np.ndarray | None = None) -> dict[str, Block]:
        pooled = {phone: np.array(moments) for phone, moments in norms["pooled"].items()}
        pairs = np.triu_indices(len(pooled), 1)
        distances = np.array([divergences(speaker.moments, pooled)[pairs] for speaker in self.measured])
        scores = [
            [
                np.mean([*speaker.scores.get(phone, ()), *[mean] * PRIOR_TOKENS])
                for phone, mean in norms["scores"].items()
            ]
            for speaker in self.measured
        ]
        return {
            "fluency": Block(_means([speaker.fluency for speaker in self.measured])),
            "distances": Block(np.log(distances + MIN_DIVERGENCE), phones=list(combinations(pooled, 2))),
            "alignment": Block(_means([speaker.alignment for speaker in self.measured])),
            "phones": Block(np.array(scores), phones=[[phone] for phone in norms["scores"]]),
        }


def _means(speakers: Sequence[list[list[float]]]) -> np.ndarray:
    """Each speaker's mean over their recordings, of the values that are known."""
    return np.array([np.ma.masked_invalid(rows).mean(axis=0).filled(np.nan) for rows in speakers])


def _mean(values: np.ndarray) -> float:
    return float(values.mean()) if len(values) else np.nan


def measure_recordings(recordings: Sequence[Recording], lexicon: Lexicon) -> Recorded:
    """A speaker none of whose recordings can be aligned is left out."""
    speakers: dict[str, _Speaker] = defaultdict(_Speaker)
    skipped: list[FstcError] = []
    for aligned, _, frames in aligned_stream(recordings, load_acoustic_model(), Candidates(lexicon), skipped):
        assert isinstance(frames, Frames)
        speaker = speakers[aligned.recording.speaker]
        phones = [split_stress(phone)[1] for word in aligned.words for phone in word.phones]
        vowels = np.array([IPA.phone(phone).syllabic for phone in phones])
        scores = np.concatenate([word.scores for word in aligned.words])
        speaker.fluency.append(_fluency(aligned, vowels))
        speaker.alignment.append(_fit(aligned, frames, scores, vowels))
        speaker.words += len(aligned.words)
        add_moments(speaker.moments, aligned, frames)
        for phone, score in zip(phones, scores.tolist(), strict=True):
            speaker.scores[phone].append(score)
    columns = {name: {r.speaker: r.columns.get(name, "") for r in recordings} for name in recordings[0].columns}
    return Recorded(list(speakers), list(speakers.values()), columns, lexicon, skipped)


def _fluency(aligned: AlignedRecording, vowels: np.ndarray) -> list[float]:
    """Pace, pauses and the evenness of phones' lengths. Silence before and after the speech counts for nothing."""
    words = aligned.words
    lengths = np.concatenate([np.diff(word.bounds) for word in words])
    usual = np.concatenate([word.usual for word in words])
    stretches = np.log(lengths / usual)
    pauses = np.array([after.bounds[0] - before.bounds[-1] for before, after in pairwise(words)])
    span = words[-1].bounds[-1] - words[0].bounds[0]
    return [
        np.log(span / usual.sum()),
        np.log(lengths.sum() / usual.sum()),
        pauses.sum() / span,
        (pauses > LONG_PAUSE_FRAMES).sum() / len(words),
        np.log1p(pauses / LONG_PAUSE_FRAMES).sum() / len(words),
        *(stretches.mean(), stretches.std(), _mean(stretches[vowels]), _mean(stretches[~vowels])),
        (lengths == STATES).mean(),  # squeezed to the least that a phone can take, which often means left out
        (stretches > 1).mean(),
    ]


def _fit(aligned: AlignedRecording, frames: Frames, scores: np.ndarray, vowels: np.ndarray) -> list[float]:
    """How well the text's phones fit the sound, and how much speech there is besides them."""
    inside = np.zeros(len(frames.scores), bool)
    for word in aligned.words:
        inside[word.bounds[0] : word.bounds[-1]] = True
    words = np.array([word.score for word in aligned.words])
    return [
        *(scores.mean(), scores.std(), _mean(scores[vowels]), _mean(scores[~vowels])),
        *(np.quantile(scores, 0.05), (scores < BAD_PHONE_SCORE).mean()),
        *(np.quantile(words, 0.1), (words < BAD_WORD_SCORE).mean()),
        *(frames.scores[inside].mean(), frames.likelihoods[inside].mean()),
        *(frames.scores.sum() / len(scores), frames.scores[~inside].sum() / len(scores)),
        np.log((frames.heard.max() + 1) / len(scores)),
        np.log1p(np.count_nonzero(frames.heard[~inside]) / len(scores)),
    ]
