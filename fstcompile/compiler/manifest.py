"""All that a compiled grammar needs beside its transducers. It is stored as JSON in the cache and in a FAR."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Protocol

import numpy as np

from fstcompile.runtime.machine import Machine


class AccentInfo(NamedTuple):
    parent: str
    note: str
    words: dict[str, str]
    """The accent's own exceptions, by folded word."""
    letters: str
    """The letters that its letter-to-sound grammar reads, if it has one."""
    reads: str
    speaker: str | None = None
    forbids: bool = False
    """Whether a constraint may leave a form with no variant."""
    locale: str = ""
    """Its language as a BCP 47 tag, if the grammar gives one."""
    second_forms: bool = True
    weight: float = 1.0
    """How much it counts beside other accents that are merged with it."""


@dataclass(frozen=True)
class Manifest:
    name: str
    description: str
    inventory: dict[str, Any]
    symbols: list[str]
    inputs: int
    """How many of the symbols, from the first, a form may hold."""
    lexicon: str
    spelling: dict[str, list[list[str]]]
    accents: dict[str, AccentInfo]
    letters_only: bool
    syllables: dict[str, Any] | None = None
    """What `Syllables.read` takes."""
    language: str = ""

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))

    @staticmethod
    def from_json(fields: dict[str, Any]) -> "Manifest":
        manifest = Manifest(**fields)
        return replace(manifest, accents={name: AccentInfo(*info) for name, info in manifest.accents.items()})

    def shares(self, accents: Iterable[str] | None = None) -> np.ndarray:
        """The weights of some accents, by default all, scaled to add up to 1."""
        weights = np.array([self.accents[name].weight for name in accents or self.accents])
        return np.asarray(weights / weights.sum())

    def lineage(self, accent: str) -> list[AccentInfo]:
        """An accent's ancestors, the oldest first, and then itself."""
        return [*self.lineage(self.accents[accent].parent), self.accents[accent]] if accent in self.accents else []

    def exceptions(self, accent: str) -> dict[str, str]:
        """The words with a form of their own in an accent, its ancestors' included."""
        info = self.accents[accent]
        inherited = self.exceptions(info.parent) if info.parent in self.accents else {}
        return inherited | info.words if inherited and info.words else inherited or info.words


class Source(Protocol):
    """Where a grammar's transducers come from: YAML files, or a FAR."""

    manifest: Manifest
    files: list[str]
    """Those that it was read from."""

    def lexicon(self) -> str:
        """The name of the grammar's lexicon, or the absolute path of its file."""
        ...

    def language(self) -> str:
        """The name of its language, or the absolute path of that folder."""
        ...

    def machine(self, accent: str, *, letters: bool = False) -> Machine:
        """The accent's machine for phones, or for letters."""
        ...
