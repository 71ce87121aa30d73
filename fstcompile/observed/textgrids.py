"""Reads a Praat TextGrid as a table of observations: each word, with the phones whose midpoints it holds."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from praatio import textgrid
from praatio.utilities.errors import PraatioException

from fstcompile.errors import FstcError, Place
from fstcompile.io.files import PathLike, label
from fstcompile.io.tables import Table
from fstcompile.phones.inventory import IPA

_ROLES = {
    **dict.fromkeys(("word", "words", "ort", "ort-mau", "orthography"), "word"),
    **dict.fromkeys(("phone", "phones", "observed", "mau", "segments", "phonemes", "ipa", "phonetic"), "observed"),
    **dict.fromkeys(("canonical", "kan", "kan-mau", "phonemic"), "canonical"),
}
_PAUSES = {"", "sil", "sp", "<sil>", "<eps>", "<p:>", "<p>", "pau"}
#: L2-ARCTIC marks a mistake as `expected,heard,kind`, where the kind is substitution, deletion or addition.
_MISTAKE = re.compile(r"([^,]*),([^,]*),\s*[sda]", re.IGNORECASE)


def read_textgrid(path: PathLike, speaker: str) -> Table:
    """Tiers named `anna - words` and `anna - phones` name their own speaker."""
    place = Place(label(path))
    try:
        grid = textgrid.openTextgrid(str(path), includeEmptyIntervals=False, reportingMode="silence")
    except OSError as error:
        raise FstcError(f"cannot read: {error.strerror}", place) from None
    except (PraatioException, ValueError, LookupError, AttributeError, TypeError) as error:
        raise FstcError(f"not a TextGrid that Praat saved as text, in UTF-8 or UTF-16 ({error})", place) from None
    speakers: dict[str, dict[str, Any]] = {}
    for tier in grid.tiers:
        who, _, name = tier.name.rpartition(" - ")
        if (role := _ROLES.get(name.strip().lower())) and isinstance(tier, textgrid.IntervalTier):
            entries = [entry for entry in tier.entries if entry.label.strip().lower() not in _PAUSES]
            speakers.setdefault(who.strip() or speaker, {}).setdefault(role, entries)
    for tiers in speakers.values():
        if "word" not in tiers and "canonical" in tiers:
            tiers["word"] = _stretches(tiers["canonical"])
    if not speakers or not all("word" in tiers and "observed" in tiers for tiers in speakers.values()):
        found = ", ".join(map(repr, grid.tierNames)) or "none"
        raise FstcError(
            f"interval tiers named words and phones are needed, or phonemic and phonetic; the tiers are {found}", place
        )
    rows = [{"speaker": who, **row} for who, tiers in speakers.items() for row in _rows(tiers, place)]
    names = dict.fromkeys(["speaker", "word", "observed", *(name for row in rows for name in row)])
    return Table(place.file, {name: [row.get(name, "") for row in rows] for name in names}, [0] * len(rows))


def _stretches(entries: list[Any]) -> list[Any]:
    """What stands for words in a phonemic tier: its intervals or, if each is a phone, the runs between pauses."""
    if not all(IPA.find(entry.label.strip()) for entry in entries):
        return entries
    runs = entries[:1]
    for entry in entries[1:]:
        if entry.start > runs[-1].end:
            runs.append(entry)
        else:
            runs[-1] = runs[-1]._replace(end=entry.end, label=runs[-1].label + entry.label)
    return runs


def _rows(tiers: dict[str, Any], place: Place) -> Iterator[dict[str, str]]:
    words = tiers["word"]
    heard = _by_word(words, tiers["observed"], place)
    expected = _by_word(words, tiers["canonical"], place) if "canonical" in tiers else None
    for at, word in enumerate(words):
        row = {"word": word.label.strip(), "observed": _joined(heard[at], 2), "start": f"{word.start:g}"}
        if expected:
            row["canonical"] = _joined(expected[at], 1)
        yield row


def _by_word(words: list[Any], phones: list[Any], place: Place) -> list[list[str]]:
    ends = [word.end for word in words]
    labels: list[list[str]] = [[] for _ in words]
    for phone in phones:
        middle = (phone.start + phone.end) / 2
        at = bisect_left(ends, middle)
        if at < len(words) and words[at].start <= middle:
            labels[at].append(phone.label.strip())
        elif phone.label.strip().lower() not in ("spn", "nsn") and not _MISTAKE.fullmatch(phone.label.strip()):
            raise FstcError(f"the phone {phone.label!r} at {phone.start:g} s lies in no word", place)
    return labels


def _joined(labels: list[str], field: int) -> str:
    """The labels as one form. `field` picks the expected (1) or the heard (2) phone of a marked mistake."""
    phones = (mistake[field].strip() if (mistake := _MISTAKE.fullmatch(text)) else text for text in labels)
    return " ".join(phone for phone in phones if phone.lower() not in _PAUSES)
