"""The phones that best predict the rating, over everyone and for each first language.

Each phone gets its own Gaussian process, over the features that are about it. Speakers of one language are often
few, so the process is shared: a kernel over everyone, and a second that joins only speakers of one group.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from fstcompile.errors import FstcError, Problems
from fstcompile.grading.data import Data, Rated, read_data, read_ratings
from fstcompile.grading.evidence import Block, Evidence
from fstcompile.grading.grader import rated_evidence
from fstcompile.grading.process import Space, fit_weights, left_out
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon

if TYPE_CHECKING:
    from fstcompile.speech.models import Model

EVERYONE = "all"
MIN_GROUP = 8


class Predictor(NamedTuple):
    group: str
    speakers: int
    phone: str
    correlation: float
    """Pearson's r between the group's ratings and those predicted from this phone, each speaker left out in turn."""


class Predictors(NamedTuple):
    by: str | None
    rows: list[Predictor]
    small: list[str]
    """The groups with fewer than `MIN_GROUP` rated speakers, or one rating only. They count only towards everyone."""
    skipped: Sequence[FstcError]


def predictive_phones(
    data: Data,
    ratings: Rated,
    *,
    by: str | None = None,
    n: int = 10,
    lexicon: PathLike | Lexicon | None = None,
    notation: str = "ipa",
    skip_bad: bool = False,
    model: "Model" = None,
) -> Predictors:
    """Find the `n` phones that best predict the ratings.

    They are for each value of the column `by`, of the ratings or the data: by default `l1`, if there is one.
    """
    rated = read_ratings(ratings)
    problems = Problems(skip_bad)
    evidence = rated_evidence(read_data(data, problems, notation), rated, lexicon, notation, problems, model)
    by = by or ("l1" if "l1" in rated.columns | evidence.columns else None)
    scores = rated.of(evidence.speakers)
    groups = np.array(rated.groups(by, evidence) if by else [""] * len(scores))
    predicted = _predictions(evidence, scores, groups)
    rows, small = [], []
    for group in [None, *sorted(set(groups.tolist()) - {""})]:
        members = groups == group if group else np.ones(len(groups), bool)
        if group and (members.sum() < MIN_GROUP or not np.ptp(scores[members])):
            small.append(group)
            continue
        found = [
            Predictor(
                group or EVERYONE, int(members.sum()), phone, float(np.corrcoef(own[members], scores[members])[0, 1])
            )
            for phone, own in predicted.items()
        ]
        rows += sorted(found, key=lambda predictor: -predictor.correlation)[:n]
    return Predictors(by, rows, small, evidence.skipped)


def _predictions(evidence: Evidence, ratings: np.ndarray, groups: np.ndarray) -> dict[str, np.ndarray]:
    """For each phone that varies, every speaker's standard score as predicted from the others'."""
    values = (ratings - ratings.mean()) / ratings.std()
    together = groups[:, None] == groups
    blocks = evidence.features(evidence.norms(ratings), ratings).values()
    predicted = {}
    for phone in sorted({phone for block in blocks for about in block.phones for phone in about}):
        own = [Block(b.values[:, columns], b.alike) for b in blocks if (columns := _about(b, phone))]
        points = [space.points for space in map(Space.of, own) if space.points.any()]
        if points:
            kernels = [p @ p.T for p in points]
            kernels += [] if together.all() else [sum(kernels) * together]
            weights, _ = fit_weights(kernels, values)
            covariances = np.tensordot(weights, [*kernels, np.eye(len(values))], 1)
            predicted[phone], _ = left_out(np.linalg.inv(covariances), values)
    return predicted


def _about(block: Block, phone: str) -> list[int]:
    return [column for column, phones in enumerate(block.phones) if phone in phones]
