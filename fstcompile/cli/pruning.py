"""The options that `export` and `confusability` share: which phone set to write, and which variants to keep."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from fstcompile.cli.options import F, say

if TYPE_CHECKING:
    from fstcompile.export.pruning import Pruning

_OPTIONS = (
    click.option(
        "--inventory",
        metavar="NAME-OR-FILE",
        help="The phone set to write: an inventory, `ipa` for the grammar's phones, or `lexicon` for the lexicon's.",
    ),
    click.option("-n", "n", type=click.IntRange(min=1), help="The most forms of a word."),
    click.option("--min-probability", type=click.FloatRange(0, 1), help="Drop rarer variants; a word's best has 1."),
    click.option(
        "--collisions",
        type=click.Choice(["demote", "drop", "keep"]),
        help="What becomes of a variant that is another word's canonical form.",
    ),
    click.option(
        "--canonical/--no-canonical",
        default=None,
        help="Keep the lexicon's forms even if no accent has them. Default: only in the lexicon's own phone set.",
    ),
)


def options(function: F) -> F:
    for option in reversed(_OPTIONS):
        function = option(function)
    return function


def chosen(defaults: "Pruning", **given: float | str | None) -> "Pruning":
    """The defaults, with the options that were given."""
    return replace(defaults, **{name: value for name, value in given.items() if value is not None})  # type: ignore[arg-type]


def say_mapped(mapped: Mapping[str, str]) -> None:
    if mapped:
        say("mapped: " + ", ".join(f"{phone} -> {written}" for phone, written in sorted(mapped.items())))
