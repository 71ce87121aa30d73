"""Features of speakers from recordings: their fluency, alignment scores, and how their speech sounds to the model.

For PocketSphinx, that is the distances between their phones. For a neural model, it is its encoder's mean output.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import Any

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.grading.evidence import Block, Evidence
from fstcompile.io.progress import notify
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.recordings import Recording
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import split_stress
from fstcompile.speech.acoustics import Moments, add_moments, divergences, pooled_models
from fstcompile.speech.aligned import AlignedRecording, Frames, Impression
from fstcompile.speech.alignment import aligned_stream
from fstcompile.speech.model import AcousticModel, Candidates
from fstcompile.speech.models import Model, load_acoustic_model
from fstcompile.speech.sphinx.gaussians import STATES
from fstcompile.speech.sphinx.model import POCKETSPHINX

LONG_PAUSE_FRAMES = 15
BAD_PHONE_SCORE, BAD_WORD_SCORE = -2.0, -1.5
LOW_SCORE = 0.6  # from a neural model
PRIOR_TOKENS = 3  # a speaker's score for a phone starts from this many tokens at everyone's mean
MIN_DIVERGENCE = 0.01
_FLUENCY_FEATURES = 11


@dataclass
class _Speaker:
    fluency: list[list[float]] = field(default_factory=list)
    alignment: list[list[float]] = field(default_factory=list)
    moments: Moments = field(default_factory=dict)
    embeddings: list[np.ndarray] = field(default_factory=list)
    scores: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    words: int = 0


@dataclass(frozen=True)
class Recorded(Evidence[_Speaker]):
    kind = "recordings"
    model: AcousticModel
    texts: bool
    """Whether most of the recordings had their text."""

    def words(self) -> np.ndarray:
        return np.array([speaker.words for speaker in self.measured])

    def norms(self, ratings: np.ndarray) -> dict[str, Any]:
        phones = sorted({phone for speaker in self.measured for phone in speaker.scores})
        scores = {p: float(np.mean([s for own in self.measured for s in own.scores.get(p, ())])) for p in phones}
        norms = {"scores": scores, "model": self.model.name, "version": self.model.version, "texts": self.texts}
        if self.model.scores_canonical:
            return norms
        pooled = pooled_models(speaker.moments for speaker in self.measured)
        return norms | {"pooled": {phone: moments.tolist() for phone, moments in pooled.items()}}

    def features(self, norms: dict[str, Any], ratings: np.ndarray | None = None) -> dict[str, Block]:
        scores = [
            [
                np.mean([*speaker.scores.get(phone, ()), *[mean] * PRIOR_TOKENS])
                for phone, mean in norms["scores"].items()
            ]
            for speaker in self.measured
        ]
        return {
            "fluency": Block(_means([speaker.fluency for speaker in self.measured])),
            **(self._distances(norms["pooled"]) if "pooled" in norms else self._sound()),
            "alignment": Block(_means([speaker.alignment for speaker in self.measured])),
            "phones": Block(np.array(scores), phones=[[phone] for phone in norms["scores"]]),
        }

    def _distances(self, stored: dict[str, Any]) -> dict[str, Block]:
        pooled = {phone: np.array(moments) for phone, moments in stored.items()}
        pairs = np.triu_indices(len(pooled), 1)
        distances = np.array([divergences(speaker.moments, pooled)[pairs] for speaker in self.measured])
        return {"distances": Block(np.log(distances + MIN_DIVERGENCE), phones=list(combinations(pooled, 2)))}

    def _sound(self) -> dict[str, Block]:
        means = np.array([np.mean(speaker.embeddings, axis=0, dtype=np.float64) for speaker in self.measured])
        return {"sound": Block(means)} if means.size else {}


def model_of_grader(norms: dict[str, Any], recordings: Sequence[Recording], given: Model) -> AcousticModel:
    """The acoustic model that a grader was trained with. It is `given` again only if it has moved."""
    name = norms.get("model", POCKETSPHINX)
    if given is None and not name:
        raise FstcError("the grader was trained with a phone layer that has no file; give it as `model`")
    model = load_acoustic_model(name if given is None else given)
    if model.version != norms.get("version", "") or model.scores_canonical == ("pooled" in norms):
        cause = f"the grader was trained with {name or 'a phone layer'}, and this acoustic model is not the same"
        raise FstcError(f"{cause}; give that one, or train the grader again")
    if (texts := _have_texts(recordings)) != norms.get("texts", True):
        how = "with no text, but these have one" if texts else "with their texts, but these have none"
        notify(f"the grader was trained on recordings {how}; its grades are better if both are alike")
    return model


def _have_texts(recordings: Sequence[Recording]) -> bool:
    return 2 * sum(bool(recording.text) for recording in recordings) >= len(recordings)


def _means(speakers: Sequence[list[list[float]]]) -> np.ndarray:
    """Each speaker's mean over their recordings, of the values that are known."""
    return np.array([np.ma.masked_invalid(rows).mean(axis=0).filled(np.nan) for rows in speakers])


def _mean(values: np.ndarray) -> float:
    return float(values.mean()) if len(values) else np.nan


def measure_recordings(recordings: Sequence[Recording], lexicon: Lexicon, model: Model = None) -> Recorded:
    """A speaker none of whose recordings can be aligned is left out."""
    speakers: dict[str, _Speaker] = defaultdict(_Speaker)
    skipped: list[FstcError] = []
    acoustic = load_acoustic_model(model)
    for aligned, _, sound in aligned_stream(recordings, acoustic, Candidates(lexicon), skipped):
        speaker = speakers[aligned.recording.speaker]
        phones = [split_stress(phone)[1] for word in aligned.words for phone in word.canonical]
        scores = np.concatenate([word.scores for word in aligned.words])
        speaker.fluency.append(_fluency(aligned, lexicon.inventory))
        speaker.words += len(aligned.words)
        if isinstance(sound, Frames):
            speaker.alignment.append(_fit(aligned, sound, scores, _vowels(phones, lexicon.inventory)))
            add_moments(speaker.moments, aligned, sound)
        else:
            speaker.alignment.append(_ratings(aligned, sound, scores))
            speaker.embeddings.append(sound.embedding)
        for phone, score in zip(phones, scores.tolist(), strict=True):
            speaker.scores[phone].append(score)
    columns = {name: {r.speaker: r.columns.get(name, "") for r in recordings} for name in recordings[0].columns}
    return Recorded(
        list(speakers), list(speakers.values()), columns, lexicon, skipped, acoustic, _have_texts(recordings)
    )


def _vowels(phones: Sequence[str], inventory: Inventory) -> np.ndarray:
    return np.array([inventory.phone(phone).syllabic for phone in phones], bool)


def _fluency(aligned: AlignedRecording, inventory: Inventory) -> list[float]:
    """Pace, pauses and the evenness of phones' lengths. Silence before and after the speech counts for nothing."""
    words = [word for word in aligned.words if word.phones]
    if not words:
        return [np.nan] * _FLUENCY_FEATURES
    vowels = _vowels([phone for word in words for phone in word.phones], inventory)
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


def _ratings(aligned: AlignedRecording, impression: Impression, scores: np.ndarray) -> list[float]:
    """As `_fit`, from a neural model."""
    words = np.array([word.score for word in aligned.words])
    return [
        *(scores.mean(), scores.min(), words.mean(), words.min(), (words < LOW_SCORE).mean()),
        *(impression.fit, impression.clarity, np.log((impression.heard + 1) / len(scores))),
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
