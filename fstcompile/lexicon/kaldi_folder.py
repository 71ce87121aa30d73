"""Kaldi's dict directory: which of its files is the lexicon, and the lists that a trained model depends on."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from fstcompile.errors import FstcError, Place, located, shortened, unknown
from fstcompile.io.files import PathLike, is_file, label, read_bytes, read_text
from fstcompile.io.progress import notify
from fstcompile.io.tables import parse_number

#: In the order in which Kaldi prefers them.
LEXICON_FILES = ("lexiconp_silprob.txt", "lexiconp.txt", "lexicon.txt")
SILENCE_FIGURES = ("<s>", "</s>_s", "</s>_n", "overall")

Lines = list[list[str]]


def lexicon_file(folder: PathLike) -> str:
    files = [file for name in LEXICON_FILES if os.path.isfile(file := os.path.join(folder, name))]
    if not files:
        raise FstcError("the folder has no lexiconp.txt or lexicon.txt", Place(label(folder)))
    lengths = [read_bytes(file).strip().count(b"\n") for file in files] if files[1:] else []
    if len(set(lengths)) > 1:
        notify(f"the lexicons in {label(folder)} differ in length; reading {os.path.basename(files[0])}")
    return files[0]


@dataclass(frozen=True)
class PhoneLists:
    """The phones on one line share the root of a decision tree, and their order gives their numbers."""

    silences: Lines
    speech: Lines
    optional_silence: str
    questions: Lines

    def phones(self) -> list[str]:
        return list(chain(*self.silences, *self.speech))


def phone_lists(lexicon: str) -> PhoneLists | None:
    """Those beside a lexicon file, if it is in a dict directory that has them."""
    folder = Path(lexicon).parent
    if Path(lexicon).name not in LEXICON_FILES or not is_file(folder / "nonsilence_phones.txt"):
        return None
    known: set[str] = set()
    silences, speech = (_new_phones(folder / f"{kind}_phones.txt", known) for kind in ("silence", "nonsilence"))
    optional = list(chain(*_known_phones(folder / "optional_silence.txt", set(chain(*silences)), "silence phone")))
    if len(optional) > 1:
        raise FstcError("only one phone may be the optional silence", Place(str(folder / "optional_silence.txt")))
    questions = _known_phones(folder / "extra_questions.txt", known, "phone")
    return PhoneLists(silences, speech, (optional or silences[0])[0], questions)


def silence_figures(lexicon: str) -> dict[str, str] | None:
    """The numbers of the `silprob.txt` beside a lexicon file, as typed, if there is one."""
    path = Path(lexicon).parent / "silprob.txt"
    if Path(lexicon).name not in LEXICON_FILES or not is_file(path):
        return None
    figures = {}
    for place, (name, *numbers) in _lines(path):
        if name not in SILENCE_FIGURES or len(numbers) != 1:
            raise FstcError(f"a line must have one of {', '.join(SILENCE_FIGURES)}, and a number", place)
        with located(place):
            value = parse_number(numbers[0], name)
        if value <= 0 or (value >= 1 and name == "<s>") or (value > 1 and name == "overall"):
            raise FstcError(f"{name} must be above 0 and, if it is a probability, below 1, not {numbers[0]}", place)
        figures[name] = numbers[0].replace(",", ".")
    for name in SILENCE_FIGURES:
        if name not in figures:
            raise FstcError(f"the line for {name} is missing", Place(str(path)))
    return figures


def _lines(path: Path) -> Iterator[tuple[Place, list[str]]]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.split():
            yield Place(str(path), number), line.split()


def _new_phones(path: Path, known: set[str]) -> Lines:
    """`known` gains them."""
    lines = []
    for place, phones in _lines(path):
        for phone in phones:
            if phone in known:
                raise FstcError(f"the phone {shortened(phone)!r} is listed twice", place)
            known.add(phone)
        lines.append(phones)
    if not lines:
        raise FstcError("the file lists no phones", Place(str(path)))
    return lines


def _known_phones(path: Path, known: set[str], kind: str) -> Lines:
    """No lines, if there is no such file."""
    lines = list(_lines(path)) if is_file(path) else []
    for place, phones in lines:
        for phone in phones:
            if phone not in known:
                raise unknown(kind, phone, sorted(known), place)
    return [phones for _, phones in lines]
