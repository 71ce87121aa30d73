"""An inventory: the phones of a language, how they are spelled, and any symbols and features of a user's own."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fstcompile.errors import FstcError, located, unknown
from fstcompile.io.files import GRAMMARS, PathLike, locate, once_for_each_version
from fstcompile.phones import transcription
from fstcompile.phones.chart import NAMES, SYNONYMS, changed
from fstcompile.phones.phone import NOISES, STRESSES, Phone, parse_phone, split_stress
from fstcompile.phones.readings import Readings, nearest
from fstcompile.phones.tones import (
    TONE_IS,
    TONE_NAMES,
    as_accent,
    as_pitches,
    in_numbers,
    is_tone,
    spelled_as,
    split_tone,
    tone_value,
    with_tone,
)

if TYPE_CHECKING:
    from fstcompile.io.documents import Document
    from fstcompile.phones.schema import InventoryFile

INVENTORIES = GRAMMARS / "inventories"
MAX_SIZE = 2000
#: Among the tones, this says that each is a phone of its own.
SEPARATE = "separate"

_SYMBOL_NAME = re.compile(r"[^\s\[\]{}()<>‹›,|/!*=#+.∅ˈˌ→_-][^\s\[\]{}()<>‹›,|/!*=#+.∅ˈˌ→]*")


def _listed(texts: Iterable[str] | str) -> list[str]:
    return texts.split() if isinstance(texts, str) else list(texts)


class Inventory:
    """A language's phones.

    `phones` are spelled as given. With none, or with `open`, every well-formed phone belongs.

    `symbols` maps a new name to the IPA phone that it is like, with any further features: `{"BATH": "ɑ +long"}`.
    `features` maps a new feature to the phones that are plus for it: `{"grave": "p b k ɡ"}`.
    `allophones` maps a phone that is not listed to those that it is read as: `{"ɫ": "l", "n̩": "ə n"}`.
    `tones` lists the tones, as do toned vowels and tone letters among the phones. With none, every tone belongs.
    """

    def __init__(
        self,
        phones: Iterable[str] | str = (),
        *,
        symbols: Mapping[str, str] | None = None,
        features: Mapping[str, str] | None = None,
        allophones: Mapping[str, str] | None = None,
        tones: Iterable[str] | str = (),
        named_tones: Iterable[str] = (),
        open: bool = False,
        stress_breaks: bool = False,
    ) -> None:
        self.stress_breaks = stress_breaks
        """Whether a stress mark before a consonant is read as a syllable boundary too."""
        self.symbols = dict(symbols or {})
        self.features = dict(features or {})
        self._declared = {name: self._declare(name, like) for name, like in self.symbols.items()}
        self._spellings: dict[str, str] = {}
        self._own_features: dict[str, set[str]] = {}
        self._found: dict[str, Phone | None] = {}
        self._given = {"phones": _listed(phones), "tones": _listed(tones)}
        self.separate_tones = SEPARATE in self._given["tones"]
        """Whether tone letters and numbers stay where they are typed, as phones."""
        self.tones = tuple(dict.fromkeys(self._listed_tones()))
        self.named_tones = tuple(named_tones)
        """Those that a grammar's rules name."""
        self.known_tones = (*self.tones, *self.named_tones)
        for text in [*self._listed_phones(), *self.symbols]:
            self._spellings.setdefault(self._usual(text), split_stress(text)[1])
        for feature, members in self.features.items():
            for text in members.split():
                self._own_features.setdefault(self._usual(text), set()).add(feature)
        self.phones = tuple(self._spellings.values())
        self.open = open or not self.phones
        if len(self.phones) > MAX_SIZE:
            raise FstcError(f"the inventory has more than the limit of {MAX_SIZE:,} phones")
        self.allophones = {self._usual(text): phones for text, phones in (allophones or {}).items()}
        for allophone, own in self.allophones.items():
            if not own.split():
                raise FstcError(f"the allophone {allophone!r} must be read as at least one phone")
            for text in own.split():
                self.check(self.phone(text).symbol)

    def _split_tone(self, text: str) -> tuple[str, str]:
        """As `split_tone`, but a declared symbol is whole however it looks."""
        return (text, "") if split_stress(text)[1] in self._declared else split_tone(text)

    def _listed_tones(self) -> Iterator[str]:
        for text in self._given["tones"]:
            tone = text if is_tone(text) else split_tone(text)[1] or TONE_NAMES.get(text)
            if not tone and text != SEPARATE:
                raise FstcError(f"{text!r} is not a tone; write tone letters (˧˥), raised numbers (³⁵) or a vowel (á)")
            if tone:
                yield as_pitches(tone) if self.separate_tones else tone
        for text in self._given["phones"]:
            if is_tone(text) and text not in self._declared:
                yield text
            elif (tone := self._split_tone(text)[1]) and not self.separate_tones:
                yield tone

    def _listed_phones(self) -> list[str]:
        texts = self._given["phones"]
        if self.separate_tones:
            return [*texts, *self.tones] if texts else []
        return [self._split_tone(text)[0] for text in texts if text not in self.tones]

    def _declare(self, name: str, like: str) -> Phone:
        if not _SYMBOL_NAME.fullmatch(name):
            raise FstcError(f"the symbol {name!r} has a character that rules use")
        model, *effect = like.replace("[", " ").replace("]", " ").split() or [""]
        phone = parse_phone(model)
        if not phone:
            raise FstcError(f"the symbol {name!r} must be like one IPA phone, not {model!r}")
        for change in effect:
            if change[0] not in "+-" or change[1:] not in self.feature_names:
                raise unknown("feature", change, (sign + known for known in self.feature_names for sign in "+-"))
        phone = phone.stressed("")
        features = changed(phone.features, " ".join(change[0] + self.feature(change[1:]) for change in effect))
        return replace(phone, symbol=name, features=features | {f"symbol:{name}"}, tone="")

    def _usual(self, text: str) -> str:
        """The usual spelling of a phone without its stress: its identity."""
        bare = split_stress(text)[1]
        phone = self._declared.get(bare) or parse_phone(bare)
        if not phone:
            cause = f"{text!r} is not one IPA phone; join its letters with a tie bar, or declare it in symbols"
            raise FstcError(cause, culprit=text)
        return split_stress(phone.symbol)[1]

    @cached_property
    def feature_names(self) -> frozenset[str]:
        return NAMES.union(self.features)

    def feature(self, name: str) -> str:
        """The usual name of a feature, or an error with the nearest."""
        usual = name if name in self.features else SYNONYMS.get(name.lower(), name.lower())
        if usual not in self.features and (usual in TONE_NAMES or is_tone(usual)):
            return TONE_IS + tone_value(TONE_NAMES.get(usual, usual))
        if usual not in self.feature_names:
            raise unknown("feature", name, sorted(self.feature_names))
        return usual

    def find(self, text: str) -> Phone | None:
        """The one phone that `text` spells, whether or not it is in the inventory."""
        if text not in self._found:
            if len(self._found) > 100_000:
                self._found.clear()
            self._found[text] = self._find(text)
        return self._found.get(text)

    def _find(self, text: str) -> Phone | None:
        toneless, tone = self._split_tone(text)
        if tone:
            phone = self.find(toneless)
            return self.with_tone(phone, tone) if phone and phone.letters and not phone.tone else None
        if is_tone(text) and text not in self._declared:
            exact = (own for own in self.known_tones if in_numbers(own) == in_numbers(text))
            return parse_phone(next(exact, as_pitches(spelled_as(text, self.known_tones))))
        stress, bare = split_stress(text)
        phone = self._declared[bare].stressed(stress) if bare in self._declared else parse_phone(text)
        if not phone:
            return None
        stress, usual = split_stress(phone.symbol)
        features = phone.features.union(self._own_features.get(usual, ()))
        return replace(phone, symbol=stress + self._spellings.get(usual, usual), features=features)

    def with_tone(self, phone: Phone, tone: str) -> Phone:
        """A phone with another tone, or none, spelled as this inventory spells tones and so that it reads back."""
        tone = tone if self.separate_tones else spelled_as(tone, self.known_tones)
        declared = split_stress(phone.toned("").symbol)[1] in self._declared
        return phone.toned(as_pitches(tone) if declared else tone if phone.syllabic else as_accent(tone))

    def phone(self, text: str) -> Phone:
        phone = self.find(text)
        if not phone:
            raise unknown("phone", text, self.phones)
        return phone

    def __contains__(self, text: str) -> bool:
        """Whether the phone is listed, with any stress, and with a tone that belongs."""
        phone = self.find(text)
        if not phone:
            return False
        if phone.symbol in self._stressed or phone.symbol in NOISES:
            return True
        stands = self.separate_tones if is_tone(phone.symbol) else phone.toned("").symbol in self._stressed
        return stands and self.has_tone_of(phone)

    def has_tone_of(self, phone: Phone) -> bool:
        """Whether the phone is or bears a tone that belongs."""
        return bool(phone.pitch) and (not self.tones or tone_value(phone.pitch) in map(tone_value, self.tones))

    @cached_property
    def _stressed(self) -> dict[str, None]:
        phones = (self.phone(text) for text in self.phones)
        return dict.fromkeys(s + phone.symbol for phone in phones for s in (STRESSES if phone.syllabic else ("",)))

    def with_stress(self) -> list[str]:
        """The listed phones, with each stress and each listed tone that they can bear."""
        return self.with_tones(self._stressed, self.tones)

    def with_tones(self, symbols: Iterable[str], tones: Sequence[str]) -> list[str]:
        """The symbols, and then each vowel, nasal or phone that is listed with a tone, with each of the tones.

        Separate tones come by themselves.
        """
        symbols = list(symbols)
        if not tones or self.separate_tones:
            return list(dict.fromkeys([*symbols, *filter(is_tone, tones)]))
        listed = {self.phone(text).toned("") for text in self._given["phones"] if self._split_tone(text)[1]}
        bearers = [p for p in map(self.phone, symbols) if p.syllabic or p.has("nasal") or p in listed]
        return list(dict.fromkeys([*symbols, *(self.with_tone(p, tone).symbol for p in bearers for tone in tones)]))

    def split(self, text: str, notation: str = "ipa") -> tuple[str, ...]:
        """Cut a transcription into phones. Returns a tuple of strings.

        `ˈθɪŋk` -> (`θ`, `ˈɪ`, `ŋ`, `k`). Any well-formed phone is read; `check` refuses the unlisted.
        """
        return transcription.split(text, self, notation)

    def check(self, symbol: str) -> None:
        """Raise an error that names a phone outside the inventory, and the listed phone that is most like it."""
        if not self.open and transcription.is_phone(symbol) and symbol not in self:
            if self.phone(symbol).pitch and not self.has_tone_of(self.phone(symbol)):
                own = " ".join(map(as_pitches, self.tones))
                raise FstcError(f"the tone of {symbol!r} is not in the inventory, whose tones are {own}")
            if is_tone(symbol):
                raise FstcError(f"the tone {symbol!r} has no phone to stand on")
            like = " ".join(self.reading(symbol))
            like = like or nearest(self.phone(symbol), map(self.phone, self.phones)).symbol
            raise FstcError(f"the phone {symbol!r} is not in the inventory; the nearest that is: {like!r}")

    def reading(self, symbol: str) -> tuple[str, ...]:
        """The listed phones that an unlisted one is another spelling or an allophone of. A foreign phone has none."""
        phone = self.find(symbol)
        if not phone or phone.plain.symbol in self:
            return ()
        own = [self.phone(text) for text in self._readings.of(phone.plain)]
        if phone.stress or phone.tone:
            bearer = next((at for at, listed in enumerate(own) if listed.syllabic), None)
            if bearer is None:
                return ()
            own[bearer] = self.with_tone(own[bearer].stressed(phone.stress), phone.tone)
        return tuple(listed.symbol for listed in own)

    def joint_reading(self, first: str, second: str) -> str:
        """The one phone that two spell, if they make no sense apart: `a ʊ̯`, or `e ɪ` where there is no `e`."""
        toneless, tone = self._split_tone(first)
        one, other, both = self.find(first), self.find(second), self.find(toneless + second)
        both = self.with_tone(both, tone) if both and tone else both
        if not (one and other and both and both.parts):
            return ""
        stray_glide = other.has("vowel") and not other.syllabic and second not in self
        if not stray_glide and all(half in self or self.reading(half) for half in (first, second)):
            return ""
        own = (both.symbol,) if both.symbol in self else self.reading(both.symbol)
        return own[0] if len(own) == 1 else ""

    @cached_property
    def _readings(self) -> Readings:
        allophones = {text: tuple(own.split()) for text, own in self.allophones.items()}
        return Readings([phone for phone in self.phones if phone not in self.symbols], allophones)

    def fields(self) -> dict[str, Any]:
        """The arguments that make this inventory again, as JSON values."""
        names = ("phones", "symbols", "features", "allophones", "named_tones", "open", "stress_breaks")
        return {name: getattr(self, name) for name in names} | (
            self._given if self.tones or self.separate_tones else {}
        )

    def changed(self, **fields: Any) -> "Inventory":
        """The same inventory but for some of its `fields`."""
        return Inventory(**self.fields() | fields)

    def as_units(self) -> "Inventory":
        """The inventory as a set to write in, where a tone that is listed among the phones is one."""
        return self.with_separate_tones() if any(map(is_tone, self._given["phones"])) else self

    def with_separate_tones(self) -> "Inventory":
        return self if self.separate_tones else self.changed(tones=[*self._given["tones"], SEPARATE])

    def joined(self, other: "Inventory") -> "Inventory":
        """The phones, symbols and features of both."""
        return Inventory(
            self.phones + other.phones,
            symbols=self.symbols | other.symbols,
            features=self.features | other.features,
            allophones=self.allophones | other.allophones,
            tones=[with_tone("a", tone) for tone in self.tones + other.tones],
            open=any(part.open and part.phones for part in (self, other)),
        )


#: All of IPA, with nothing declared.
IPA = Inventory()


def inventory_path(name: PathLike, beside: Path = Path()) -> Path:
    return locate("inventory", name, INVENTORIES, beside)


def load_inventory(name: PathLike | Inventory, beside: Path = Path()) -> Inventory:
    """Open a bundled inventory or a YAML file."""
    return name if isinstance(name, Inventory) else read_inventory(inventory_path(name, beside))[0]


@once_for_each_version
def read_inventory(path: Path) -> "tuple[Inventory, InventoryFile, Document]":
    """An inventory, with its file's other keys and their lines."""
    from fstcompile.io.documents import read_document
    from fstcompile.phones.schema import InventoryFile

    document = read_document(path)
    file = document.validated(InventoryFile)
    with located(document.place("phones")):
        inventory = Inventory(file.phones, symbols=file.symbols, features=file.features)
    with located(document.place("tones")):
        inventory = inventory.changed(tones=file.tones) if file.tones else inventory
    with located(document.place("allophones")):
        return inventory.changed(allophones=file.allophones), file, document
