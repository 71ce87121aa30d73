"""Language tags, as BCP 47 has them."""

import re
from collections.abc import Iterable
from itertools import takewhile

from fstcompile.errors import shortened

_TAG = re.compile(r"([A-Za-z]{2,3}|[xi](?=-))(-[A-Za-z0-9]{1,8})*")


def checked_locale(tag: str) -> str:
    """It raises ValueError, as a validator of a file's key must."""
    if tag and not _TAG.fullmatch(tag):
        raise ValueError(f"{shortened(tag)!r} is not a language tag such as de or en-GB")
    return tag


def shared_locale(tags: Iterable[str]) -> str:
    """What they all begin with: `en-GB` and `en-AU` -> `en`. It may be nothing."""
    columns = zip(*(tag.split("-") for tag in tags), strict=False)
    return "-".join(column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns))
