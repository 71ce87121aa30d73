"""What a worker keeps between jobs, and how each job gets its grammar."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, ConfigDict, validate_call

from fstcompile import FstcError, Grammar, Workspace
from fstcompile.studio.limits import limited
from fstcompile.studio.rendering import Answer
from fstcompile.studio.settings import Settings

_KEPT_BUNDLED = 12


class Source(BaseModel):
    """A bundled grammar's name, or a file's name with the text that the editor has for it."""

    name: str
    text: str | None = None


class Desk:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.workspace = settings, Workspace(settings.folder)
        self._by_name = lru_cache(_KEPT_BUNDLED)(self.workspace.load)

    def load(self, source: Source) -> Grammar:
        if source.text is None:
            return self._by_name(source.name)
        with limited(self.settings.time_limit):
            return self.workspace.load(source.name, source.text)

    @contextmanager
    def using(self, source: Source, given: Mapping[str, bytes] = {}) -> Iterator[Grammar]:
        """The grammar, for a block that is confined to the folder and, unless it is bundled, to the time limit."""
        with self.workspace.confined(given):
            grammar = self.load(source)
            if grammar.manifest.lexicon:
                grammar.lexicon(partial=True)  # a bundled one may have to be built first, which is no fault of a draft
            with nullcontext() if source.text is None else limited(self.settings.time_limit):
                yield grammar


def checked(*jobs: Callable[..., Answer]) -> dict[str, Callable[..., Any]]:
    """Jobs by their names, with the arguments that the page sends checked against their types."""
    return {job.__name__: validate_call(config=ConfigDict(arbitrary_types_allowed=True))(job) for job in jobs}


def require_within(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise FstcError(f"the studio shows up to the limit of {limit:,} {what}, not {count:,}")
