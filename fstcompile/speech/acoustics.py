"""Acoustic distances between phones: a Gaussian over the MFCCs of each, and the symmetric KL divergence of each pair.

A divergence does not change when all of a speaker's cepstra pass through one affine map, as they roughly do with the
voice and the microphone. What is left describes the accent: which phones the speaker keeps apart.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import Derived, remembers_inputs
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.recordings import Listing, lexicon_or_default, read_recordings
from fstcompile.phones.phone import split_stress
from fstcompile.speech.aligned import AlignedRecording, Frames
from fstcompile.speech.alignment import aligned_stream
from fstcompile.speech.model import Candidates
from fstcompile.speech.models import load_acoustic_model
from fstcompile.speech.sphinx.engine import CEPSTRA

PRIOR_FRAMES = 30  # the pooled model counts as this many of the speaker's own frames: about three tokens
POOLED_PRIOR_FRAMES = 15  # and a model of all speech counts as this many in the pooled model of a phone
VARIANCE_FLOOR = 0.01
HALF_COST = 12.0  # the divergence that costs 0.5; learners' s and z diverge by about 3, and l and ʃ by about 50

#: For each phone, the sum over its frames of `outer([1, *x], [1, *x])`: their count, sum and squares in one matrix.
Moments = dict[str, np.ndarray]


def add_moments(moments: Moments, aligned: AlignedRecording, frames: Frames) -> None:
    """Add a recording's frames, less the mean of its speech. Stress does not tell phones apart."""
    speech = np.concatenate([frames.cepstra[word.bounds[0] : word.bounds[-1]] for word in aligned.words])
    terms = np.column_stack([np.ones(len(frames.cepstra)), frames.cepstra - speech.mean(axis=0)])
    for word in aligned.words:
        bounds = word.bounds.tolist()
        for phone, start, stop in zip(word.phones, bounds, bounds[1:], strict=False):
            bare = split_stress(phone)[1]
            moments[bare] = moments.get(bare, 0) + terms[start:stop].T @ terms[start:stop]


def _stacked(moments: Moments, phones: Sequence[str]) -> np.ndarray:
    return np.array([moments.get(phone, np.zeros((CEPSTRA + 1, CEPSTRA + 1))) for phone in phones])


def pooled_models(groups: Iterable[Moments]) -> Moments:
    """The moments of each phone's mean frame, over everyone."""
    total: Moments = {}
    for moments in groups:
        total |= {phone: total.get(phone, 0) + own for phone, own in moments.items()}
    speech = np.sum(list(total.values()), axis=0)
    sums = {phone: total[phone] + POOLED_PRIOR_FRAMES * speech / speech[0, 0] for phone in sorted(total)}
    return {phone: own / own[0, 0] for phone, own in sums.items()}


def divergences(moments: Moments, pooled: Moments) -> np.ndarray:
    """[a, b] -> KL(a ‖ b) + KL(b ‖ a), for the phones of `pooled`, each adapted to `moments` (maximum a posteriori)."""
    adapted = _stacked(moments, list(pooled)) + PRIOR_FRAMES * np.array(list(pooled.values()))
    adapted /= adapted[:, :1, :1]
    means = adapted[:, 0, 1:]
    covariances = adapted[:, 1:, 1:] - means[:, :, None] * means[:, None] + VARIANCE_FLOOR * np.eye(CEPSTRA)
    precisions, apart = np.linalg.inv(covariances), means[:, None] - means
    # The log determinants of the two directions cancel.
    halves = (np.einsum("aij,bij->ab", precisions, covariances) + (apart @ precisions * apart).sum(-1) - CEPSTRA) / 2
    return np.maximum(halves + halves.T, 0) * (1 - np.eye(len(means)))


@dataclass(frozen=True, repr=False)
class AcousticDistances(Derived):
    phones: list[str]
    divergences: dict[str, np.ndarray]
    """A matrix over `phones` for each group; the one group is `all` when the recordings were not grouped."""
    by: str | None
    skipped: list[FstcError]

    def __repr__(self) -> str:
        return f"<AcousticDistances: {len(self.phones)} phones, groups: {len(self.divergences):,}>"

    def costs(self, group: str = "all") -> np.ndarray:
        """The divergences brought between 0 and 1, in the same order, to stand beside other edit costs."""
        return self.divergences[group] / (self.divergences[group] + HALF_COST)

    @property
    def columns(self) -> list[str]:
        return [*([self.by] if self.by else []), "a", "b", "cost", "divergence"]

    def rows(self) -> Iterator[tuple[str | float, ...]]:
        """Each pair once. Ungrouped, this is a table of costs for `--metric`."""
        for group, matrix in self.divergences.items():
            costs = self.costs(group)
            for (i, a), (j, b) in combinations(enumerate(self.phones), 2):
                yield *([group] if self.by else []), a, b, float(costs[i, j]), float(matrix[i, j])


@remembers_inputs
def acoustic_distances(
    recordings: Listing, *, lexicon: PathLike | Lexicon | None = None, by: str | None = None
) -> AcousticDistances:
    """The distances between the phones of the canonical forms: over everyone, or for each value of the column `by`."""
    listed = read_recordings(recordings)
    if by:
        listed[0].cell(by)
    groups: dict[str, Moments] = {}
    skipped: list[FstcError] = []
    candidates = Candidates(lexicon_or_default(lexicon))
    for aligned, _, frames in aligned_stream(listed, load_acoustic_model(), candidates, skipped):
        assert isinstance(frames, Frames)
        add_moments(groups.setdefault(aligned.recording.cell(by) if by else "all", {}), aligned, frames)
    pooled = pooled_models(groups.values())
    matrices = {group: divergences(moments, pooled) for group, moments in groups.items()}
    return AcousticDistances(list(pooled), matrices, by, skipped)
