"""What a grader needs from its data, whether that is transcriptions or recordings."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, Self

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.lexicon.entries import Lexicon


class Block(NamedTuple):
    """A family of features: one row for each speaker, with NaN where a speaker gave no evidence."""

    values: np.ndarray
    alike: bool = False
    """Whether the columns share one unit, so that they keep their relative sizes when they are scaled."""
    phones: Sequence[Sequence[str]] = ()
    """The phones that each column is about, if any."""


class Evidence(Protocol):
    """Measurements of some speakers. `norms` are JSON values that fix what each feature means."""

    @property
    def kind(self) -> str: ...

    @property
    def speakers(self) -> list[str]: ...

    @property
    def words(self) -> np.ndarray:
        """How many words each speaker said."""

    @property
    def columns(self) -> dict[str, dict[str, str]]:
        """The data's own columns, such as `l1`, by speaker."""

    @property
    def lexicon(self) -> Lexicon: ...

    @property
    def skipped(self) -> list[FstcError]: ...

    def take(self, speakers: Sequence[int]) -> Self: ...

    def norms(self, ratings: np.ndarray) -> dict[str, Any]:
        """What is usual among these speakers, who are the ones to be trained on."""

    def features(self, norms: dict[str, Any], ratings: np.ndarray | None = None) -> dict[str, Block]:
        """`ratings` are given only for the speakers that `norms` came from."""
