"""The version and the checksum of a FAR. A stamp is a match whose two groups are those."""

import re
import zlib

from fstcompile.errors import FstcError, Place

BLANK_CHECKSUM = "0" * 8


def _checksum(data: bytes, stamp: re.Match[bytes]) -> bytes:
    """The CRC of everything but the place where it stands."""
    view = memoryview(data)
    return b"%08x" % zlib.crc32(view[stamp.end(2) :], zlib.crc32(view[: stamp.start(2)]))


def stamped(data: bytes, pattern: re.Pattern[bytes]) -> list[bytes | memoryview]:
    """The data in pieces, with its checksum filled in."""
    stamp, view = pattern.search(data), memoryview(data)
    assert stamp
    return [view[: stamp.start(2)], _checksum(data, stamp), view[stamp.end(2) :]]


def check_stamp(data: bytes, stamp: re.Match[bytes], newest: int, remedy: str, place: Place) -> None:
    """Refuse a format after `newest`, and damaged data."""
    if int(stamp[1]) > newest:
        raise FstcError(f"the FAR has format {int(stamp[1])}, and this fstcompile reads up to {newest}", place)
    if _checksum(data, stamp) != stamp[2]:
        raise FstcError(f"the FAR is damaged or cut short; {remedy}", place)
