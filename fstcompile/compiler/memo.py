"""What compilers have built, by content, so that after an edit only the rules that it touches are built again."""

import json
import sys
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable
from itertools import count
from typing import Any, TypeVar

from fstcompile.grammar.model import Definition, Version
from fstcompile.phones.metric import Metric

T = TypeVar("T")


class Memo:
    """Of each kind of thing, it keeps the `size` that were last used."""

    def __init__(self, size: int = sys.maxsize) -> None:
        self._size, self._numbers = size, count(1)
        self._kept = defaultdict[str, OrderedDict[Hashable, Any]](OrderedDict)

    def made(self, kind: str, key: Hashable, make: Callable[[], T], most: int = sys.maxsize) -> T:
        """What `make` gave for this key. Of large things, only the `most` recent are kept."""
        kept = self._kept[kind]
        value = kept[key] = kept.pop(key) if key in kept else make()
        if len(kept) > min(self._size, most):
            kept.popitem(last=False)
        return value

    def forget(self, kind: str) -> None:
        self._kept[kind].clear()

    def number(self, key: Hashable) -> int:
        """A short stand-in for a key that is slow to hash. No other key ever gets it."""
        return self.made("number", key, self._numbers.__next__)


def content_of(version: Version) -> Hashable:
    """All of a version that its transducer depends on: not its name, notes or place, nor what a constraint costs."""
    return tuple((level.rewrites, level.direction, level.tier, bool(level.cost)) for level in version.levels())


def context_of(definition: Definition, metric: Metric) -> Hashable:
    """All of a grammar, besides its labels, that every rule depends on."""
    syllables = definition.syllables and definition.syllables.fields
    return json.dumps([definition.inventory.fields(), syllables, definition.letters]), metric
