"""The one error that a user's mistake raises, and the place that it points to."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Place(NamedTuple):
    """A file and, where known, a line and a column, each counted from 1."""

    file: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class FstcError(Exception):
    """A mistake in a grammar, a file or an argument. It prints as `file:line: cause`."""

    def __init__(self, cause: str, place: Place | None = None, culprit: str | int | None = None) -> None:
        super().__init__(cause, place)
        self.cause = cause
        self.place = place
        self.culprit = culprit
        """Within the value at `place`: the name at fault, or how many characters other than spaces come before it."""

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


class Results(list[T]):
    """A list of results, with why each piece of input was `skipped`, and how many rows were `unsaid`."""

    def __init__(self, results: Iterable[T], skipped: Iterable[FstcError] = (), unsaid: int = 0) -> None:
        super().__init__(results)
        self.skipped, self.unsaid = list(skipped), unsaid


class Problems:
    """The one collector of bad input. The first problem is raised, unless all are to be skipped and listed."""

    def __init__(self, skip: bool = False) -> None:
        self.skip = skip
        self.skipped: list[FstcError] = []

    def add(self, *errors: FstcError) -> None:
        if errors and not self.skip:
            raise errors[0]
        self.skipped += errors

    def require(self, left: object, otherwise: FstcError) -> None:
        """If nothing is `left` to work on, raise the first problem, or else `otherwise`."""
        if not left:
            raise [*self.skipped, otherwise][0]


@contextmanager
def located(place: Place | None, about: str = "") -> Iterator[None]:
    """Give `place`, and the prefix `about`, to an error from inside that has no place yet."""
    try:
        yield
    except FstcError as error:
        if error.place:
            raise
        raise FstcError(f"{about}: {error.cause}" if about else error.cause, place, error.culprit) from None


def suggestion(name: str, known: Iterable[str], likeness: float = 0.5) -> str:
    """`; did you mean 'x'?`, with the known names that are nearest to one that is not; or nothing."""
    from difflib import get_close_matches

    spellings = {candidate.casefold(): candidate for candidate in known}
    near = get_close_matches(name.casefold()[:100], spellings, n=3, cutoff=likeness)
    return "; did you mean " + " or ".join(repr(spellings[n]) for n in near) + "?" if near else ""


def unknown(kind: str, name: str, known: Iterable[str], place: Place | None = None) -> FstcError:
    """The error for a name that is not known, with the nearest ones that are."""
    names = list(dict.fromkeys(known))
    hint = suggestion(name, names) or (f"; known: {', '.join(names)}" if 0 < len(names) <= 40 else "")
    return FstcError(f"unknown {kind} {shortened(name)!r}{hint}", place, name)


def missing_extra(extra: str, purpose: str) -> FstcError:
    """The error for an optional dependency that is not installed."""
    return FstcError(f'{purpose} needs the {extra} extra; in the fstcompile checkout, run: pip install ".[{extra}]"')


def module_of_extra(module: str, extra: str, purpose: str) -> Any:
    """An optional dependency, or an error with the command that installs it."""
    try:
        return import_module(module)
    except ImportError:
        raise missing_extra(extra, purpose) from None


def shortened(text: str, limit: int = 60) -> str:
    """The text cut to a length that fits in a message."""
    return text if len(text) <= limit else text[: limit - 1] + "…"
