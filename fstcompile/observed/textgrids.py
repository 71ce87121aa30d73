"""Reads a Praat TextGrid as a table of observations: each word, with the phones whose midpoints it holds."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from fstcompile.errors import FstcError, Place, Problems, shortened
from fstcompile.io.praat import Interval, Tier, parse_tiers
from fstcompile.io.progress import notify
from fstcompile.io.tables import Table
from fstcompile.phones.alphabets import FROM_ARPABET
from fstcompile.phones.inventory import IPA

#: The names of the tier for each column. Of several that a file has, the earliest here is taken.
_TIER_NAMES = {
    "word": ("words", "word", "ort-mau", "ort", "orthography"),
    "observed": ("observed", "phones", "phone", "phonetic", "mau", "segments", "ipa", "phonemes"),
    "canonical": ("canonical", "phonemic", "kan-mau", "kan"),
}
_PAUSES = {"", "sil", "sp", "<sil>", "<eps>", "<p:>", "<p>", "pau"}
#: Labels that stand for speech whose phones nobody wrote down: MFA's, Kaldi's, MAUS's and L2-ARCTIC's.
_UNTRANSCRIBED = {"spn", "nsn", "<unk>", "<usb>", "<nib>", "err"}
#: L2-ARCTIC marks a mistake as `expected,heard,kind`, where the kind is substitution, deletion or addition.
_MISTAKE = re.compile(r"([^,]*),([^,]*),\s*[sda]", re.IGNORECASE)

_Tiers = dict[str, list[Interval]]


def parse_textgrid(text: str, source: str, problems: Problems) -> Table:
    """Tiers named `anna - words` and `anna - phones` name their speaker; otherwise that column is empty.

    A word whose phones are not known is no mistake in the file, so it is always left out and listed in `problems`.
    """
    tiers = parse_tiers(text, source)
    by_speaker: dict[str, list[Tier]] = {}
    for tier in tiers:
        who, _, name = tier.name.rpartition(" - ")
        if tier.has_intervals:
            spoken = sorted(entry for entry in tier.entries if entry.label.lower() not in _PAUSES)
            by_speaker.setdefault(who.strip(), []).append(Tier(name.strip().lower(), True, spoken))
    speakers = {who: chosen for who, own in by_speaker.items() if (chosen := _chosen(own, source))}
    if not speakers or not all("word" in own and "observed" in own for own in speakers.values()):
        found = ", ".join(repr(tier.name) for tier in tiers) or "none"
        cause = f"interval tiers named words and phones are needed, or phonemic and phonetic; the tiers are {found}"
        raise FstcError(cause, Place(source))
    rows = [
        (line, {"speaker": who, **row}) for who, own in speakers.items() for line, row in _rows(own, source, problems)
    ]
    names = dict.fromkeys(["speaker", "word", "observed", *(name for _, row in rows for name in row)])
    return Table(source, {name: [row.get(name, "") for _, row in rows] for name in names}, [line for line, _ in rows])


def _chosen(tiers: list[Tier], source: str) -> _Tiers:
    """One speaker's tier for each column. Of two with one name it is the first that has labels, as in Praat scripts."""
    chosen, rivalled = {}, {}
    for column, names in _TIER_NAMES.items():
        if named := [tier for name in names for tier in tiers if tier.name == name]:
            best = next((tier for tier in named if tier.entries), named[0])
            chosen[column] = best.entries
            labels = {tuple(entry[:3] for entry in tier.entries) for tier in named if tier.name == best.name}
            if len(labels - {()}) > 1:
                rivalled[column] = best.name
    if "word" in rivalled and "observed" in rivalled:
        cause = "there are two pairs of word and phone tiers; name each speaker's, as in 'anna - words'"
        raise FstcError(cause, Place(source))
    for name in rivalled.values():
        notify(f"{source}: several tiers are named {name!r}; the first is read")
    if "word" not in chosen and "canonical" in chosen:
        chosen["word"] = _stretches(chosen["canonical"])
    return chosen


def _stretches(entries: list[Interval]) -> list[Interval]:
    """What stands for words in a phonemic tier: its intervals or, if each is a phone, the runs between pauses."""
    if not all(IPA.find(entry.label) for entry in entries):
        return entries
    runs = entries[:1]
    for entry in entries[1:]:
        if entry.start > runs[-1].end:
            runs.append(entry)
        else:
            runs[-1] = runs[-1]._replace(end=entry.end, label=runs[-1].label + entry.label)
    return runs


def _rows(tiers: _Tiers, source: str, problems: Problems) -> Iterator[tuple[int, dict[str, str]]]:
    words = tiers["word"]
    heard = _by_word(words, tiers["observed"], source, problems)
    expected = _by_word(words, tiers["canonical"], source, problems) if "canonical" in tiers else None
    for at, word in enumerate(words):
        phones = _phones(heard[at], 2)
        unknown = next((phone for phone in phones if phone.lower() in _UNTRANSCRIBED), None)
        if unknown or word.label.lower() == "<unk>":
            cause = f"the label {unknown!r} does not say what was heard" if unknown else "the word is not known"
            problems.skipped.append(FstcError(f"{shortened(word.label)}: {cause}", Place(source, word.line)))
            continue
        row = {"word": word.label, "observed": " ".join(phones), "start": f"{word.start:g}"}
        if expected:
            row["canonical"] = " ".join(_phones(expected[at], 1))
        yield word.line, row


def _by_word(words: list[Interval], phones: list[Interval], source: str, problems: Problems) -> list[list[str]]:
    ends = [word.end for word in words]
    labels: list[list[str]] = [[] for _ in words]
    for phone in phones:
        middle = (phone.start + phone.end) / 2
        at = bisect_left(ends, middle)
        if at < len(words) and words[at].start <= middle:
            labels[at].append(phone.label)
        elif phone.label.lower() not in _UNTRANSCRIBED:
            cause = f"the phone {shortened(phone.label)!r} at {phone.start:g} s lies in no word"
            # L2-ARCTIC puts a sound that was added between two words into the pause.
            report = problems.skipped.append if _MISTAKE.fullmatch(phone.label) else problems.add
            report(FstcError(cause, Place(source, phone.line)))
    return labels


def _phones(labels: list[str], field: int) -> list[str]:
    """`field` picks the expected (1) or the heard (2) phone of a marked mistake. A star marks a deviant phone."""
    phones = []
    for text in labels:
        if mistake := _MISTAKE.fullmatch(text):
            text = mistake[field].strip().removesuffix("*")
            if mistake[1].strip() in FROM_ARPABET and text.upper() in FROM_ARPABET:
                text = text.upper()
        elif text.removesuffix("*") in FROM_ARPABET:
            text = text.removesuffix("*")
        if text.lower() not in _PAUSES:
            phones.append(text)
    return phones
