"""Gaussian-process regression from blocks of features to a rating.

Each block gives two kernels, a linear and a radial one, and the marginal likelihood chooses the weight of each, so a
block of a thousand weak features cannot drown a block of three good ones. Ratings bunch at one end of their scale,
so they are first warped by the power under which they are likeliest. A fitted process is plain arrays.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from fstcompile.errors import missing_extra
from fstcompile.grading.evidence import Block

POWERS = (0.0, 0.5, 1.0, 2.0)  # Box-Cox: 0 is the logarithm
SPAN = 5.0  # ratings are laid on 1 to 1 + SPAN before they are warped
RADIUS = 2.0  # of the radial kernel, where the mean speaker is 1 from the centre
DECIMALS = 5
TUNING_SPEAKERS = 400  # the weights are chosen on at most this many, since each step costs the cube


@dataclass(frozen=True)
class Space:
    """One block, centred and scaled so that the mean squared length of the training `points` is 1."""

    centre: np.ndarray
    scale: np.ndarray
    points: np.ndarray

    @staticmethod
    def of(block: Block) -> "Space":
        known = np.isfinite(block.values)
        centre = np.where(known, block.values, 0).sum(axis=0) / np.maximum(known.sum(axis=0), 1)
        variances = (np.where(known, block.values - centre, 0) ** 2).mean(axis=0)
        varies = variances > 1e-12
        squares = np.full(len(centre), variances.sum()) if block.alike else variances * varies.sum()
        space = Space(centre, varies / np.sqrt(np.where(varies, squares, 1)), block.values)
        return replace(space, points=space.placed(block.values))

    def placed(self, values: np.ndarray) -> np.ndarray:
        return np.nan_to_num((values - self.centre) * self.scale).round(DECIMALS)

    def kernels(self, points: np.ndarray) -> list[np.ndarray]:
        """The linear and radial kernels between some points and the training points."""
        products = points @ self.points.T
        apart = (points**2).sum(axis=1)[:, None] + (self.points**2).sum(axis=1) - 2 * products
        return [products, np.exp(-apart / (2 * RADIUS**2))]


@dataclass(frozen=True)
class Warp:
    """Takes ratings to values with mean 0 and variance 1 over the training `ratings`."""

    ratings: np.ndarray
    power: float

    def _laid(self, ratings: np.ndarray) -> np.ndarray:
        return 1 + SPAN * (ratings - self.ratings.min()) / np.ptp(self.ratings)

    def _bent(self, ratings: np.ndarray) -> np.ndarray:
        return self._laid(ratings) ** self.power / self.power if self.power else np.log(self._laid(ratings))

    def values(self, ratings: np.ndarray) -> np.ndarray:
        usual = self._bent(self.ratings)
        return (self._bent(ratings) - usual.mean()) / usual.std()

    def slopes(self, ratings: np.ndarray) -> np.ndarray:
        return self._laid(ratings) ** (self.power - 1) * SPAN / np.ptp(self.ratings) / self._bent(self.ratings).std()

    def expected(self, means: np.ndarray, deviations: np.ndarray) -> np.ndarray:
        """The mean rating under each normal distribution of values. It never leaves the range of the ratings."""
        nodes, weights = np.polynomial.hermite_e.hermegauss(21)
        scale = np.linspace(self.ratings.min(), self.ratings.max(), 500)
        ratings = np.interp(means[:, None] + deviations[:, None] * nodes, self.values(scale), scale)
        return ratings @ weights / weights.sum()


@dataclass(frozen=True)
class Process:
    spaces: dict[str, Space]
    weights: np.ndarray
    """Linear and radial for each space in turn, and last the noise."""
    warp: Warp

    def _covariances(self, points: Sequence[np.ndarray]) -> np.ndarray:
        kernels = [k for space, p in zip(self.spaces.values(), points, strict=True) for k in space.kernels(p)]
        return np.tensordot(self.weights[:-1], kernels, 1)

    @cached_property
    def _precision(self) -> np.ndarray:
        covariances = self._covariances([space.points for space in self.spaces.values()])
        return np.linalg.inv(covariances + self.weights[-1] * np.eye(len(covariances)))

    def predict(self, blocks: Mapping[str, Block], noisiness: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each speaker's rating and its standard deviation. `noisiness` multiplies the noise that training found."""
        points = [space.placed(blocks[name].values) for name, space in self.spaces.items()]
        covariances = self._covariances(points)
        gains = covariances @ self._precision
        prior = self.weights[:-1:2] @ [(p**2).sum(axis=1) for p in points] + self.weights[1::2].sum()
        deviations = np.sqrt(np.maximum(prior - (gains * covariances).sum(axis=1), 0) + self.weights[-1] * noisiness)
        ratings = self.warp.expected(gains @ self.warp.values(self.warp.ratings), deviations)
        return ratings, deviations / self.warp.slopes(ratings)

    def left_out(self) -> np.ndarray:
        """Each training speaker's rating as predicted from the others'."""
        return self.warp.expected(*left_out(self._precision, self.warp.values(self.warp.ratings)))


def left_out(precision: np.ndarray, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean and standard deviation of each value given the others, from the inverse of their covariance."""
    return values - precision @ values / precision.diagonal(), precision.diagonal() ** -0.5


def fit_process(blocks: Mapping[str, Block], ratings: np.ndarray) -> Process:
    spaces = {name: Space.of(block) for name, block in blocks.items()}
    kernels = [kernel for space in spaces.values() for kernel in space.kernels(space.points)]
    fits = []
    for warp in (Warp(ratings, power) for power in POWERS):
        weights, likelihood = fit_weights(kernels, warp.values(ratings))
        fits.append((likelihood + np.log(warp.slopes(ratings)).mean(), Process(spaces, weights, warp)))
    return max(fits, key=lambda fit: fit[0])[1]


def fit_weights(kernels: Sequence[np.ndarray], values: np.ndarray) -> tuple[np.ndarray, float]:
    """The likeliest weights of the kernels and of noise, and the log likelihood for each speaker that they give."""
    require_grade()
    from fstcompile.grading.likelihood import maximise

    chosen = np.argsort(values, kind="stable")[:: -(-len(values) // TUNING_SPEAKERS)]
    return maximise(np.array([kernel[np.ix_(chosen, chosen)] for kernel in kernels]), values[chosen])


def require_grade() -> None:
    try:
        import sklearn  # noqa: F401
    except ImportError:
        raise missing_extra("grade", "training a grader") from None
