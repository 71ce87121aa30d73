"""The keys of a language's homograph files, and how they become the plain values that are cached."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, FiniteFloat

from fstcompile.errors import FstcError, located, unknown
from fstcompile.io.documents import Document, read_document
from fstcompile.io.files import is_file
from fstcompile.lexicon.entries import folded
from fstcompile.phones.inventory import IPA
from fstcompile.text.homographs_context import BUILT_IN, REACH

WEIGHTS_FILE = "homographs-weights.yaml"
MAX_MEMBERS = 300_000

_CLASS_NAME = re.compile(r"[A-Z][A-Z0-9-]+")
_READING_NAME = re.compile(r"[^\W\d_][\w-]*")


def _split(value: Any) -> Any:
    """Words may be a list or one text, and people put commas in either."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = " ".join(value)
    return value.replace(",", " ").split() if isinstance(value, str) else value


Names = Annotated[list[str], BeforeValidator(_split)]
Cues = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")


class KindEntry(_Entry):
    like: str = Field("", description="An earlier kind, whose fitted weights this one has as well as its own.")
    when: Cues = Field([], description="Cues that decide for a reading of this kind, in any word.")


class ReadingEntry(_Entry):
    form: str = Field(min_length=1, description="Its phones, as the language's lexicon writes them.")
    kinds: Names = Field([], description="By default, the kind that has its name, or else the usual reading's.")
    when: Cues = Field([], description="Cues that decide for it: `have|has _`, `_ PAUSE`, `_CAPITAL`.")
    near: Names = Field([], description="Words that speak for it from elsewhere in the sentence.")


Reading = Annotated[ReadingEntry, BeforeValidator(lambda value: {"form": value} if isinstance(value, str) else value)]


class HomographsFile(_Entry):
    format: int = Field(1, ge=1, le=1, description="The version of the file format.")
    classes: dict[str, Names] = Field(
        {}, description="Words, `-endings`, `beginnings-`, and earlier classes, also as `NOUN+s`."
    )
    passed_over: Names = Field([], description="Classes that fitted cues look past, before the word.")
    kinds: dict[str, KindEntry] = Field({}, description="What readings of different words have in common.")
    words: dict[str, dict[str, Reading]] = Field(description="Each word's readings by name, the usual one first.")


class WeightsFile(_Entry):
    format: int = Field(1, ge=1, le=1, description="The version of the file format.")
    weights: dict[str, dict[str, FiniteFloat]] = Field(
        description="For a kind, a `word/reading` or a `word/reading/kind`, the log odds that each cue adds."
    )


def read_homographs(path: Path) -> dict[str, Any]:
    """The written file, with the fitted weights that lie beside it."""
    reader = _Reader(read_document(path))
    data: dict[str, Any] = {
        "members": reader.members(),
        "passed_over": reader.passed_over(),
        "kinds": reader.kinds(),
        "words": reader.words(),
    }
    fitted = path.with_name(WEIGHTS_FILE)
    return data | {"weights": _weights(read_document(fitted), data["kinds"], data["words"]) if is_file(fitted) else {}}


def _weights(document: Document, kinds: dict[str, Any], words: dict[str, Any]) -> dict[str, dict[str, float]]:
    known = set(kinds)
    for word, readings in words.items():
        for name, reading in readings.items():
            known.update([f"{word}/{name}"], (f"{word}/{name}/{kind}" for kind in reading.get("kinds", ())))
    weights = document.validated(WeightsFile).weights
    for name in weights:
        if name not in known:
            raise unknown("kind or reading", name, sorted(known), document.place("weights", name))
    return weights


class _Reader:
    def __init__(self, document: Document) -> None:
        self.place = document.place
        self.file = document.validated(HomographsFile)

    def members(self) -> dict[str, list[str]]:
        """The classes of each word or affix, in the order of the file."""
        classes: dict[str, list[str]] = {}
        members: dict[str, list[str]] = {}
        count = 0
        for name, listed in self.file.classes.items():
            with located(self.place("classes", name)):
                if name in BUILT_IN or not _CLASS_NAME.fullmatch(name):
                    cause = f"a class needs a name of two or more capitals, other than {', '.join(BUILT_IN)}"
                    raise FstcError(f"{cause}; {name!r} will not do")
                words: list[str] = []
                for member in listed:
                    words += _expanded(member, classes)
                    if count + len(words) > MAX_MEMBERS:
                        raise FstcError(f"written out, the classes pass the limit of {MAX_MEMBERS:,} words")
            classes[name] = words
            count += len(words)
            for word in dict.fromkeys(classes[name]):
                members.setdefault(word, []).append(name)
        return members

    def passed_over(self) -> list[str]:
        with located(self.place("passed_over")):
            return list(map(self._class, self.file.passed_over))

    def kinds(self) -> dict[str, list[str]]:
        """Each kind, followed by those that it is like."""
        kinds: dict[str, list[str]] = {}
        for name, kind in self.file.kinds.items():
            if kind.like and kind.like not in kinds:
                raise unknown("earlier kind", kind.like, kinds, self.place("kinds", name, "like"))
            kinds[name] = [name, *kinds.get(kind.like, ())]
            self._cues(kind.when, "kinds", name)
        return kinds

    def words(self) -> dict[str, dict[str, Any]]:
        words: dict[str, dict[str, Any]] = {}
        for word, readings in self.file.words.items():
            if folded(word) in words:
                cause = f"{word!r} is repeated in another case; give it one entry, with the cue _CAPITAL"
                raise FstcError(cause, self.place("words", word))
            if len(readings) < 2:
                raise FstcError(f"{word!r} needs two or more readings", self.place("words", word))
            words[folded(word)] = read = {name: self._reading(word, name) for name in readings}
            # Where two readings have the same kinds, the shared weights cancel, as they should if none were named.
            kinds = next((reading["kinds"] for reading in read.values() if "kinds" in reading), None)
            for reading in read.values() if kinds else ():
                reading.setdefault("kinds", kinds)
        return words

    def _reading(self, word: str, name: str) -> dict[str, Any]:
        entry, key = self.file.words[word][name], ("words", word, name)
        if not _READING_NAME.fullmatch(name):
            raise FstcError(f"a reading's name is one word, such as noun, not {name!r}", self.place(*key))
        with located(self.place(*key, "form")):
            form = " ".join(IPA.split(entry.form))
        kinds = entry.kinds or [kind for kind in self.file.kinds if kind == name]
        when = self._cues(entry.when, *key)
        for kind in kinds:
            if kind not in self.file.kinds:
                raise unknown("kind", kind, self.file.kinds, self.place(*key, "kinds"))
            when += self._cues(self.file.kinds[kind].when, "kinds", kind)
        parts = {"form": form, "kinds": kinds, "when": when, "near": list(map(folded, entry.near))}
        return {part: value for part, value in parts.items() if value}

    def _cues(self, cues: list[str], *key: str) -> list[Any]:
        parsed = []
        for number, cue in enumerate(cues):
            with located(self.place(*key, "when", number), f"the cue {cue!r}"):
                parsed.append(self._cue(cue))
        return parsed

    def _cue(self, cue: str) -> tuple[list[list[str]], list[str], list[list[str]]]:
        """What each place allows on the left, going outwards; what the word itself must be; and the right."""
        places = re.sub(r"\s*\|\s*", "|", cue).split()
        slots = [at for at, place in enumerate(places) if place.startswith("_")]
        if len(slots) != 1 or places == ["_"]:
            raise FstcError("write one _ for the word, with its neighbours around it, as in: the _ of")
        (slot,) = slots
        if max(slot, len(places) - slot - 1) > REACH:
            raise FstcError(f"it passes the limit of {REACH} words on a side")
        own = [self._class(places[slot][1:])] if places[slot] != "_" else []
        return list(map(self._labels, places[:slot][::-1])), own, list(map(self._labels, places[slot + 1 :]))

    def _labels(self, place: str) -> list[str]:
        labels = place.split("|")
        if not all(re.fullmatch(r"[\w'’.-]*[^\W_][\w'’.-]*", label) for label in labels):
            raise FstcError(f"{place!r} is not a word or class; write a|b for either, and PAUSE for punctuation")
        return [self._class(label) if _CLASS_NAME.fullmatch(label) else folded(label) for label in labels]

    def _class(self, name: str) -> str:
        if name not in self.file.classes and name not in BUILT_IN:
            raise unknown("class", name, [*self.file.classes, *BUILT_IN])
        return name


def _expanded(member: str, classes: dict[str, list[str]]) -> list[str]:
    name, plus, ending = member.partition("+")
    if not plus and not _CLASS_NAME.fullmatch(name):
        return [folded(member)]
    if name not in classes:
        raise unknown("earlier class", name, classes)
    return [word + ending for word in classes[name] if not ending or "-" not in (word[0], word[-1])]
