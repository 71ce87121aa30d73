"""Chooses a Gaussian process's kernel weights by marginal likelihood, with scikit-learn."""

import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import Hyperparameter, Kernel
from threadpoolctl import ThreadpoolController

FIRST_WEIGHT = 0.15
WEIGHT_BOUNDS = (1e-4, 20.0)
# With more features than speakers a kernel can pass for noise, and the noise would then be fitted as none.
NOISE_BOUNDS = (0.03, 20.0)

_POOLS = ThreadpoolController()  # for matrices this small, BLAS's threads only wait for each other


class _WeightedSum(Kernel):
    """A sum of kernels that are already computed between all the training speakers."""

    def __init__(self, kernels: np.ndarray, weights: np.ndarray) -> None:
        self.kernels = kernels
        self.weights = weights

    @property
    def hyperparameter_weights(self) -> Hyperparameter:
        bounds = [WEIGHT_BOUNDS] * (len(self.kernels) - 1) + [NOISE_BOUNDS]
        return Hyperparameter("weights", "numeric", np.array(bounds), len(bounds), fixed=False)

    def __call__(self, X: np.ndarray, Y: None = None, eval_gradient: bool = False) -> object:
        terms = np.moveaxis(self.kernels, 0, -1) * self.weights
        return (terms.sum(axis=-1), terms) if eval_gradient else terms.sum(axis=-1)

    def diag(self, X: np.ndarray) -> np.ndarray:
        return self.weights @ self.kernels.diagonal(axis1=1, axis2=2)

    def is_stationary(self) -> bool:
        return False


def maximise(kernels: np.ndarray, values: np.ndarray) -> tuple[np.ndarray, float]:
    """The weights of the kernels and then of noise, and the log marginal likelihood for each value."""
    kernel = _WeightedSum(np.array([*kernels, np.eye(len(values))]), np.full(len(kernels) + 1, FIRST_WEIGHT))
    with warnings.catch_warnings(), _POOLS.limit(limits=1):
        warnings.simplefilter("ignore", ConvergenceWarning)  # a useless kernel is meant to end at its lower bound
        fitted = GaussianProcessRegressor(kernel).fit(np.arange(len(values))[:, None], values)
    return fitted.kernel_.weights, fitted.log_marginal_likelihood_value_ / len(values)
