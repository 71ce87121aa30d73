"""Fits a metric's numbers to given alignments, as a conditional random field.

An alignment is as likely as exp(-SHARPNESS × cost), among all those of its pair. The numbers climb towards where the
given alignments are likeliest, under a normal prior around the numbers that they started from. `Pricing` is the
arithmetic of `Metric` again, in a form that has a gradient; a test holds the two together.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from fstcompile.metrics.lattice import Lattice, build_lattice
from fstcompile.metrics.pairs import Pairs
from fstcompile.phones.metric import Metric, fits, whole_and_ends
from fstcompile.phones.metric_files import BUNDLES, RANGES
from fstcompile.phones.phone import Phone

#: The log likelihood that an alignment loses for each unit of cost.
SHARPNESS = 12.0
#: The prior's standard deviation is this much, and this share of the number.
SPREAD, RELATIVE_SPREAD = 0.025, 0.25
STEPS = 60
DECIMALS = 3

_RELIEFS = ("after", "before", "start", "end")
#: `least` is left alone: it keeps different phones apart, of which alignments say nothing.
_SCALARS = ("bend", "first", "last", "split", "fade", *_RELIEFS)
_FIRST_STEP, _FASTER, _SLOWER = 0.2, 1.2, 0.5
_BLOCK = 4096

#: From the slope of something by each edit's cost, to its slope by each number.
Backward = Callable[[np.ndarray], np.ndarray]


class Pricing:
    """The cost of each edit of a lattice, from a vector: `_SCALARS`, `other`, `features`, `gap` and `gaps`."""

    def __init__(self, metric: Metric, phones: Sequence[Phone], lattice: Lattice) -> None:
        self.metric, self.gaps = metric, lattice.gaps
        scalars = [getattr(metric, name) or 0.0 for name in _SCALARS]
        self.start = np.array([*scalars, metric.other, *metric.features.values(), metric.gap, *metric.gaps.values()])
        features, gaps = [BUNDLES["features"]] * len(metric.features), [BUNDLES["gaps"]] * len(metric.gaps)
        self.limits = np.array([*map(RANGES.get, _SCALARS), RANGES["other"], *features, RANGES["gap"], *gaps]).T
        self._cuts = [len(_SCALARS), len(_SCALARS) + 1 + len(metric.features)]
        gap, size = lattice.gaps, len(phones) + 1
        pairs = np.hstack([lattice.substitutions, [gap.left, gap.phone], [gap.right, gap.phone]])
        keys, self._pairs = np.unique(pairs.min(axis=0) * size + pairs.max(axis=0), return_inverse=True)
        self._differing = _differing(metric, phones, *np.divmod(keys, size))
        identities = np.array([None, *(phone.features for phone in phones)])
        self._distinct = np.not_equal(*identities[lattice.substitutions])
        kinds = [[True, *(fits(phone, bundle) for bundle in metric.gaps)] for phone in phones]
        self._kinds = np.array([[False] * (len(metric.gaps) + 1), *kinds], float)

    def metric_of(self, numbers: np.ndarray) -> Metric:
        scalars, (other, *features), (gap, *gaps) = (part.tolist() for part in np.split(numbers, self._cuts))
        named = dict(zip(_SCALARS, scalars, strict=True))
        return replace(
            self.metric,
            **named | {"split": None if self.metric.split is None else named["split"]},  # type: ignore[arg-type]
            other=other,
            gap=gap,
            features=dict(zip(self.metric.features, features, strict=True)),
            gaps=dict(zip(self.metric.gaps, gaps, strict=True)),
        )

    def allowed(self, numbers: np.ndarray) -> np.ndarray:
        """The nearest numbers that a metric file may have."""
        numbers = numbers.clip(*self.limits)
        first, last = _SCALARS.index("first"), _SCALARS.index("last")
        numbers[last] = min(numbers[last], 1 - numbers[first])
        return numbers

    def costs(self, numbers: np.ndarray) -> tuple[np.ndarray, Backward]:
        metric, gaps, count = self.metric_of(numbers), self.gaps, len(self._distinct)
        _, weights, gap_weights = np.split(numbers, self._cuts)
        by_part = self._differing @ weights.astype(np.float32)
        differences = (np.array(metric.shares) @ by_part)[self._pairs]
        apart = differences[:count] + metric.least
        bent = apart / (1 + metric.bend * apart)
        beside = differences[count:].reshape(2, -1)
        likeness = np.array([gaps.left > 0, gaps.right > 0]) / (1 + metric.fade * beside)
        applying = np.vstack([likeness, gaps.leading, gaps.trailing])
        reliefs = applying * np.array([getattr(metric, name) for name in _RELIEFS])[:, None]
        relief, unbounded = reliefs.max(axis=0), (self._kinds @ gap_weights)[gaps.phone]
        whole = unbounded.clip(0, 1)

        def backward(slopes: np.ndarray) -> np.ndarray:
            by_bent, by_gap = slopes[:count] * self._distinct * (bent <= 1), slopes[count:-2]
            by_relief = -by_gap * whole * (reliefs.argmax(axis=0) == np.arange(len(_RELIEFS))[:, None])
            by_fading = -by_relief[:2] * reliefs[:2] * likeness
            by_difference = np.concatenate([by_bent * (bent / apart) ** 2, metric.fade * by_fading.ravel()])
            by_pair = np.bincount(self._pairs, by_difference)
            by_whole, by_first, by_last = by_part @ by_pair
            by_phone = np.bincount(gaps.phone, by_gap * (1 - relief) * (whole == unbounded), len(self._kinds))
            scalars = [-by_bent @ bent**2, by_first - by_whole, by_last - by_whole, slopes[-2]]
            scalars += [(by_fading * beside).sum(), *(by_relief * applying).sum(axis=1)]
            by_weight = np.array(metric.shares) @ (by_pair.astype(np.float32) @ self._differing)
            return np.concatenate([scalars, by_weight, by_phone @ self._kinds])

        substitutions = np.minimum(bent, 1) * self._distinct
        return np.concatenate([substitutions, whole * (1 - relief), [metric.split or 0, 0]]), backward


def _differing(metric: Metric, phones: Sequence[Phone], a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """`[part, pair, weight]`: how many times `other`, and each of `features`, counts between two labels' parts."""
    unit = replace(metric, other=1.0, features=dict.fromkeys(metric.features, 1.0))
    traits: dict[tuple[str, float], int] = {}
    found = [
        [[traits.setdefault(trait, len(traits)) for trait in unit.weighted(part)] for part in whole_and_ends(phone)]
        for phone in phones
    ]
    has = np.zeros((3, len(phones) + 1, len(traits)), bool)
    for label, parts in enumerate(found, 1):
        for part, own in enumerate(parts):
            has[part, label, own] = True
    columns = {" ".join(bundle): column for column, bundle in enumerate(metric.features, 1)}
    counts = np.zeros((len(traits), len(columns) + 1), np.float32)
    for (name, share), row in traits.items():
        counts[row, columns.get(name, 0)] = share
    blocks = (slice(start, start + _BLOCK) for start in range(0, len(a), _BLOCK))
    return np.concatenate([(has[:, a[some]] ^ has[:, b[some]]).astype(np.float32) @ counts for some in blocks], axis=1)


def priced_lattice(metric: Metric, pairs: Pairs) -> tuple[Lattice, Pricing]:
    phones = metric.with_parts([pairs.inventory.phone(symbol) for symbol in pairs.a.symbols[1:]])
    lattice = build_lattice(pairs.a, pairs.b, pairs.partners, metric.tables(phones).parts)
    return lattice, Pricing(metric, phones, lattice)


def fit_weights(metric: Metric, pairs: Pairs, prior: float) -> Metric:
    """Climbs by Rprop, which needs only the sign of each slope, so the kinks of minima and maxima do no harm."""
    lattice, pricing = priced_lattice(metric, pairs)
    numbers, spread = pricing.start, SPREAD + RELATIVE_SPREAD * abs(pricing.start)
    steps, last = _FIRST_STEP * spread, np.zeros(len(numbers))
    for _ in range(STEPS):
        costs, backward = pricing.costs(numbers)
        surplus = lattice.usage(SHARPNESS * costs) - lattice.usage(SHARPNESS * costs, agreeing=True)
        slopes = SHARPNESS * backward(surplus) - prior * (numbers - pricing.start) / spread**2
        signs = np.sign(slopes.round(6))
        turned = signs * last < 0
        steps = np.minimum(steps * np.select([turned, signs * last > 0], [_SLOWER, _FASTER], 1), spread)
        last = signs * ~turned
        numbers = pricing.allowed(numbers + last * steps)
    return pricing.metric_of(pricing.allowed(numbers.round(DECIMALS)))
