"""Messages on standard error, and progress when that is a terminal."""

import sys
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


def progress(items: Sequence[T], label: str) -> Iterator[T]:
    """The items, with a bar if there are several and someone is watching."""
    if len(items) < 2 or not sys.stderr.isatty():
        yield from items
        return
    import click

    with click.progressbar(items, label=label, file=sys.stderr) as bar:
        yield from bar


def notify(message: str) -> None:
    """Tell the user something that is no result and no error."""
    print(f"fstc: {message}", file=sys.stderr)
