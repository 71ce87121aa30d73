"""What it costs to substitute, insert or delete a phone.

Two phones are as far apart as the weights of the features that only one of them has. A substitution costs that
difference, bent so that it levels off. A gap costs less beside a phone that is like the one lost.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.phones.costs import UNIT, Costs
from fstcompile.phones.phone import Phone
from fstcompile.phones.tones import pitch_steps

MAX_TABLE_PHONES = 5000
GAP = "-"

#: Weights by feature bundle: `{("+syllabic", "-high"): 0.2}`.
Weights = Mapping[tuple[str, ...], float]
#: A feature that a phone has: the part of the phone that has it, the feature's name, and its weight in units.
Trait = tuple[int, str, int]

_DELETED, _INSERTED = 0, 1
#: What half a step of pitch weighs, as a share of `other`.
_PITCH_SHARE = 0.1
_BLOCK = 256  # rows of a table worked on at once, which keeps the temporary arrays small


class _Profile(NamedTuple):
    traits: frozenset[Trait]
    gap: int


@dataclass(frozen=True, eq=False)
class Metric:
    """The numbers of a metric file, which the manual describes, and any costs that a table lists."""

    features: Weights = field(default_factory=dict)
    other: float = 0.0
    least: float = 0.0001
    bend: float = 0.0
    first: float = 0.0
    last: float = 0.0
    split: float | None = None
    gap: float = 1.0
    gaps: Weights = field(default_factory=dict)
    after: float = 0.0
    before: float = 0.0
    start: float = 0.0
    end: float = 0.0
    fade: float = 0.0
    listed: Mapping[tuple[str, str], float] = field(default_factory=dict)
    """Costs by pair of symbols, with `-` for a gap. They take the place of the computed ones."""

    def substitution(self, a: Phone, b: Phone) -> float:
        """The cost from the form `a` to the form `b`: 0 for the same phone, and above 0 for any other."""
        cost = self._listed(a, b)
        if cost is None:
            cost = self._computed(a, b)
        lost, added = self._overhanging(a, _DELETED), self._overhanging(b, _INSERTED)
        return min(cost, lost[0] + added[1], added[0] + lost[1]) / UNIT

    def deletion(self, phone: Phone) -> float:
        """The cost of losing a phone that has no neighbours."""
        return min(self._overhanging(phone, _DELETED)) / UNIT

    def insertion(self, phone: Phone) -> float:
        """The cost of adding a phone that has no neighbours."""
        return min(self._overhanging(phone, _INSERTED)) / UNIT

    @cached_property
    def ceiling(self) -> float:
        """No single edit costs more."""
        return max([1.0, *self.listed.values()])

    @property
    def shares(self) -> tuple[float, float, float]:
        """How much each of `whole_and_ends` counts."""
        return 1 - self.first - self.last, self.first, self.last

    def parts(self, phone: Phone) -> tuple[Phone, ...]:
        """The two phones that this one may be matched with, or none."""
        if self.split is None or len(phone.parts) != 2 or "either:" in phone.features:
            return ()
        return phone.parts[0].stressed(phone.stress).toned(phone.tone), phone.parts[1]

    def with_parts(self, phones: Sequence[Phone]) -> list[Phone]:
        """The phones, and then those of their `parts` that are not among them."""
        known = {phone.features for phone in phones}
        return [*phones, *dict.fromkeys(half for p in phones for half in self.parts(p) if half.features not in known)]

    def tables(self, phones: Sequence[Phone]) -> Costs:
        """Dense costs in which label `i + 1` is `phones[i]`. Parts that are not among them get further labels."""
        halves, phones = [self.parts(phone) for phone in phones], self.with_parts(phones)
        if len(phones) > MAX_TABLE_PHONES:
            raise FstcError(f"the forms have more than the limit of {MAX_TABLE_PHONES:,} different phones")
        labels = {phone.features: label for label, phone in enumerate(phones, 1)}
        size = len(phones) + 1
        parts = np.zeros((size, 2), np.int32)
        for label, pair in enumerate(halves, 1):
            if pair:
                parts[label] = [labels[half.features] for half in pair]
        deletion, insertion = (
            np.array([0, *(self._gap(phone, side) for phone in phones)], np.int32) for side in (_DELETED, _INSERTED)
        )
        easing = deletion * np.array([False, *map(self._is_eased, phones)])
        substitution, after, before = (np.empty((size, size), np.int32) for _ in range(3))
        has, weights = self._matrix(phones)
        totals, identities = has @ weights, np.array([0, *(labels[phone.features] for phone in phones)])
        for start in range(0, size, _BLOCK):
            rows = slice(start, start + _BLOCK)
            difference = totals[rows, None] + totals - 2 * (has[rows] * weights) @ has.T
            substitution[rows] = np.minimum(self._bent(difference), UNIT) * (identities[rows, None] != identities)
            likeness = easing / (1 + self.fade / UNIT * difference)
            after[rows], before[rows] = self.after * likeness, self.before * likeness
        after[0] = before[0] = 0
        at_start, at_end = (self.start * easing).astype(np.int32), (self.end * easing).astype(np.int32)
        self._write_listed(phones, substitution)
        return Costs(
            substitution, deletion, insertion, after, before, at_start, at_end, parts, round((self.split or 0) * UNIT)
        )

    def _bent(self, difference: Any) -> Any:
        """The substitution cost for a difference between two distinct phones, or for an array of them."""
        difference = difference + self.least * UNIT
        return difference / (1 + self.bend / UNIT * difference) + 0.5

    def _computed(self, a: Phone, b: Phone) -> int:
        if a.features == b.features:
            return 0
        differing = self._profile(a).traits ^ self._profile(b).traits
        return min(int(self._bent(sum([weight for _, _, weight in differing]))), UNIT)

    def _listed(self, a: Phone, b: Phone) -> int | None:
        """A pair listed without stress holds under any stress; a change of stress then adds its own cost."""
        if not self.listed:
            return None
        if (a.symbol, b.symbol) in self.listed:
            return round(self.listed[a.symbol, b.symbol] * UNIT)
        cost = self.listed.get((_bare(a), _bare(b)))
        if cost is None:
            return None
        return min(round(cost * UNIT) + self._computed(a, a.stressed(b.stress)), round(self.ceiling * UNIT))

    def _write_listed(self, phones: Sequence[Phone], substitution: np.ndarray) -> None:
        named = {symbol for pair in self.listed for symbol in pair}
        chosen = [(label, p) for label, p in enumerate(phones, 1) if p.symbol in named or _bare(p) in named]
        for row, a in chosen:
            for column, b in chosen:
                if (cost := self._listed(a, b)) is not None:
                    substitution[row, column] = cost

    def _listed_gap(self, phone: Phone, side: int) -> float | None:
        for symbol in (phone.symbol, _bare(phone)) if self.listed else ():
            if (pair := (symbol, GAP) if side == _DELETED else (GAP, symbol)) in self.listed:
                return self.listed[pair]
        return None

    def _is_eased(self, phone: Phone) -> bool:
        """A listed gap costs what the table says, whatever stands beside it."""
        return self._listed_gap(phone, _DELETED) is None

    def _gap(self, phone: Phone, side: int) -> int:
        cost = self._listed_gap(phone, side)
        return self._profile(phone).gap if cost is None else round(cost * UNIT)

    def _overhanging(self, phone: Phone, side: int) -> tuple[int, int]:
        """The cost of a gap before the other form's start, and after its end."""
        cost = self._gap(phone, side)
        eased = cost * self._is_eased(phone)
        return cost - int(self.start * eased), cost - int(self.end * eased)

    def _matrix(self, phones: Sequence[Phone]) -> tuple[np.ndarray, np.ndarray]:
        """Which label has which trait, and the weights of the traits."""
        columns: dict[Trait, int] = {}
        found = [[columns.setdefault(trait, len(columns)) for trait in self._profile(p).traits] for p in phones]
        has = np.zeros((len(phones) + 1, len(columns)))
        for label, traits in enumerate(found, 1):
            has[label, traits] = 1
        return has, np.array([weight for _, _, weight in columns], float)

    @cached_property
    def _profiles(self) -> dict[frozenset[str], _Profile]:
        return {}

    @cached_property
    def _named(self) -> frozenset[str]:
        return frozenset(term[1:] for bundle in self.features for term in bundle)

    def _profile(self, phone: Phone) -> _Profile:
        profile = self._profiles.get(phone.features)
        if profile is None:
            shares = zip(whole_and_ends(phone), self.shares, strict=True)
            traits = frozenset(
                (slot, name, round(share * weight * UNIT))
                for slot, (part, share) in enumerate(shares)
                if share
                for name, weight in self.weighted(part)
            )
            gap = self.gap + sum(extra for bundle, extra in self.gaps.items() if fits(phone, bundle))
            profile = self._profiles[phone.features] = _Profile(traits, min(max(round(gap * UNIT), 1), UNIT))
        return profile

    def weighted(self, phone: Phone) -> list[tuple[str, float]]:
        """The name and weight of each feature or bundle that a phone has."""
        named = [(" ".join(bundle), weight) for bundle, weight in self.features.items() if fits(phone, bundle)]
        named += [(step, _PITCH_SHARE * self.other) for step in pitch_steps(phone.pitch)]
        return named + [(name, self.other) for name in phone.features - self._named if not name.startswith("part")]


def whole_and_ends(phone: Phone) -> tuple[Phone, Phone, Phone]:
    """A phone with its first and last part. A simple phone is all three."""
    first, *_, last = [part.stressed(phone.stress).toned(phone.tone) for part in phone.parts] or (phone, phone)
    return phone, first, last


def _bare(phone: Phone) -> str:
    return phone.symbol[len(phone.stress) :]


def fits(phone: Phone, bundle: tuple[str, ...]) -> bool:
    return all(phone.has(term[1:]) == (term[0] == "+") for term in bundle)
