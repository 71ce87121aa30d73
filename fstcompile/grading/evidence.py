"""What a grader needs from its data, whether that is transcriptions or recordings."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.lexicon.entries import Lexicon

Measured = TypeVar("Measured")


class Block(NamedTuple):
    """A family of features: one row for each speaker, with NaN where a speaker gave no evidence."""

    values: np.ndarray
    alike: bool = False
    """Whether the columns share one unit, so that they keep their relative sizes when they are scaled."""
    phones: Sequence[Sequence[str]] = ()
    """The phones that each column is about, if any."""


@dataclass(frozen=True)
class Evidence(ABC, Generic[Measured]):
    """Measurements of some speakers. `norms` are JSON values that fix what each feature means."""

    kind: ClassVar[str]
    speakers: list[str]
    measured: list[Measured]
    """One for each speaker."""
    columns: dict[str, dict[str, str]]
    """The data's own columns, such as `l1`, by speaker."""
    lexicon: Lexicon
    skipped: list[FstcError]

    def take(self, chosen: Sequence[int]) -> Self:
        return replace(self, speakers=[self.speakers[s] for s in chosen], measured=[self.measured[s] for s in chosen])

    @abstractmethod
    def words(self) -> np.ndarray:
        """How many words each speaker said."""

    @abstractmethod
    def norms(self, ratings: np.ndarray) -> dict[str, Any]:
        """What is usual among these speakers, who are the ones to be trained on."""

    @abstractmethod
    def features(self, norms: dict[str, Any], ratings: np.ndarray | None = None) -> dict[str, Block]:
        """`ratings` are given only for the speakers that `norms` came from."""
