"""Marks the phones in which one form differs from another."""

from collections.abc import Sequence
from typing import NamedTuple

from fstcompile.comparison.distance import compare_all
from fstcompile.io.files import PathLike
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.metric import GAP


class Mark(NamedTuple):
    """One column of an alignment. `phone` is empty where one was lost, and `was` where one is new."""

    phone: str
    was: str


def mark_changes(
    before: Sequence[str], after: Sequence[str], *, inventory: PathLike | Inventory = IPA
) -> list[list[Mark]]:
    """Mark what each phone of a form was before. Forms are typed with spaces."""
    pairs = list(zip(before, after, strict=True))
    marks = {(old, new): [Mark(phone, phone if old else "") for phone in new.split()] for old, new in pairs}
    marks |= {(old, new): [Mark("", was) for was in old.split()] for old, new in marks if not new}
    if differing := [(old, new) for old, new in marks if old and new and old != new]:
        found = compare_all([old for old, _ in differing], [new for _, new in differing], inventory=inventory)
        for pair, comparison in zip(differing, found, strict=True):
            columns = zip(comparison.aligned_b.split(), comparison.aligned_a.split(), strict=True)
            marks[pair] = [Mark("" if new == GAP else new, "" if old == GAP else old) for new, old in columns]
    return [marks[pair] for pair in pairs]
