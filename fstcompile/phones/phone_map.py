"""Finds what stands in an inventory for any phone.

A phone that the inventory has stays. For any other, the first of these decides: a table of substitutes, the costs
that a metric lists, the bundled table of customary substitutes, and the distance by features.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from fstcompile.phones.customary import Substitutes, customary
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.metric import Metric
from fstcompile.phones.metric_files import load_metric
from fstcompile.phones.phone import NOISES, Phone, parse_phone, split_stress
from fstcompile.phones.tones import as_pitches, is_tone

#: A feature that the nearest phone would lose, and the phone that carries it instead, after the rest.
_CARRIERS = {"nasalised": "n", "rhoticised": "ɹ", "labialised": "w"}
#: What writing one phone as two costs, beyond the mean of the two substitutions.
_SPLIT_COST = 0.1


class Image(NamedTuple):
    phones: tuple[str, ...]
    method: str
    """`same`, `custom`, `data`, `features`, or the name of the table that decided."""


class PhoneMap:
    """`source` gives the declared symbols of the phones to map. Of equally near phones, one with `prefer` wins.

    The target's `shunned` phones stand only for themselves, and for what a table says.
    """

    def __init__(
        self,
        source: Inventory,
        target: Inventory,
        *,
        tables: Mapping[str, Substitutes] | None = None,
        metric: Metric | None = None,
        custom: bool = True,
        prefer: str = "",
        shunned: Collection[str] = (),
    ) -> None:
        self.source, self.target, self.metric = source, target, metric or load_metric()
        self.tables = {method: self._by_identity(table) for method, table in (tables or {}).items()}
        self.phones = sorted(map(target.phone, target.phones), key=lambda phone: not phone.has(prefer))
        #: The target's symbol for each IPA phone that it has, perhaps under a declared name.
        self.own: dict[str, str] = {}
        for phone in sorted(self.phones, key=lambda phone: phone.symbol in target.symbols):
            if like := IPA.find(target.symbols.get(phone.symbol, phone.symbol)):
                self.own.setdefault(like.symbol, phone.symbol)
        self._units = set(target.with_stress())
        self.custom = customary(self.own.keys() - shunned) if custom else {}
        self.phones = [phone for phone in self.phones if phone.symbol not in shunned] or self.phones

    def _by_identity(self, table: Mapping[str, tuple[str, ...]]) -> Substitutes:
        return {self._identity(symbol): phones for symbol, phones in table.items()}

    def _identity(self, symbol: str) -> str:
        return symbol if split_stress(symbol)[1] in self.source.symbols else IPA.phone(symbol).symbol

    def image(self, symbol: str) -> Image:
        """A stress mark goes to the first syllabic phone of the image, if it has one."""
        stress, bare = split_stress(symbol)
        phone = self.source.phone(bare)
        phones, method = self._toned_image(phone, stress) if phone.tone else self._image(phone, stress)
        phones = tuple(split_stress(own)[1] for own in phones)
        bearer = next((at for at, phone in enumerate(phones) if self.sound(phone).syllabic), None)
        return Image(tuple(stress * (at == bearer) + phone for at, phone in enumerate(phones)), method)

    def is_akin(self, symbol: str) -> bool:
        """Whether the inventory or a table has the phone, or has its letters."""
        phone = self.source.phone(symbol)
        plain = [part.letters for part in phone.parts or (phone,)]
        return self.image(symbol).method != "features" or all(
            letter and (self.image(letter).method != "features" or any(letter in p.letters for p in self.phones))
            for letter in plain
        )

    def sound(self, symbol: str) -> Phone:
        return self.target.find(symbol) or self.source.phone(symbol)

    def _toned_image(self, phone: Phone, stress: str) -> Image:
        """The image of the toneless phone with the target's nearest tone, unless the whole phone has one."""
        named = any(self._identity(phone.symbol) in table for table in self.tables.values())
        if named or self.target.open or self.sound(phone.symbol).symbol in self._units:
            return self._image(phone, stress)
        phones, method = self._image(phone.toned(""), stress)
        method = method.replace("same", "features")
        if not (phones and self.target.tones):
            return Image(phones, method)
        tone = min(self.target.tones, key=lambda own: self.metric.substitution(phone, phone.toned(own)))
        if self.target.separate_tones:
            return Image((*phones, tone), method)
        at = next((at for at, own in enumerate(phones) if self.sound(own).syllabic), 0)
        return Image(
            (*phones[:at], self.target.with_tone(self.sound(phones[at]), tone).symbol, *phones[at + 1 :]), method
        )

    def _image(self, phone: Phone, stress: str) -> Image:
        if self.target.open or phone.symbol in NOISES:
            return Image((phone.symbol,), "same")
        identity = self._identity(phone.symbol)
        for method, table in self.tables.items():
            found = table.get(stress + identity, table.get(identity))
            if found is not None and found != (phone.symbol,):
                return Image(tuple(p for symbol in found for p in self._found(self.sound(symbol), stress)[0]), method)
        return self._found(phone, stress)

    def _found(self, phone: Phone, stress: str = "") -> Image:
        if phone.symbol in self.target:
            return Image((self.target.phone(phone.symbol).symbol,), "same")
        like = self.source.symbols.get(phone.symbol, phone.symbol)
        phone = IPA.find(like.replace("[", " ").split()[0]) or phone
        if phone.symbol in self.own:
            return Image((self.own[phone.symbol],), "same")
        listed = [other for other in self.phones if (phone.symbol, other.symbol) in self.metric.listed]
        if listed:
            return Image((self._nearest(phone, listed).symbol,), "data")
        for key in (stress + phone.symbol, phone.symbol):
            if key in self.custom:
                return Image(tuple(self.own[symbol] for symbol in self.custom[key]), "custom")
        return self._by_features(phone, stress)

    def _nearest(self, phone: Phone, among: Sequence[Phone]) -> Phone:
        return min(among, key=lambda other: self.metric.substitution(phone, other))

    def _by_features(self, phone: Phone, stress: str) -> Image:
        if not phone.letters:  # a tone
            tones = [other for other in self.phones if not other.letters]
            tones += [self.target.phone(as_pitches(tone)) for tone in self.target.tones if is_tone(as_pitches(tone))]
            return Image((self._nearest(phone, tones).symbol,) if tones else (), "features")
        alike = [other for other in self.phones if other.letters and other.syllabic == phone.syllabic]
        plainer = [o for o in alike if bool(o.parts) <= bool(phone.parts) and o.has("nasalised") <= phone.has("nasal")]
        nearest = self._nearest(phone, plainer or alike or self.phones)
        if phone.parts and (split := self._split_diphthong(phone, nearest)):
            return Image(split, "features")
        if phone.parts:
            return self._without_diacritics(phone, stress) or Image(self._whole_or_parts(phone, nearest), "features")
        if unpacked := self._unpacked(phone, nearest):
            return Image(unpacked, "features")
        found = self._without_diacritics(phone, stress) if nearest.letters != phone.letters else None
        return found or Image((nearest.symbol,), "features")

    def _split_diphthong(self, phone: Phone, nearest: Phone) -> tuple[str, ...]:
        """The two phones that a table has for a diphthong like this one, in a target that has none as near."""
        rows = (row for table in self.tables.values() for row in table.items())
        split = {
            whole: own for key, own in rows if len(own) == 2 and (whole := IPA.find(key)) and whole.has("diphthong")
        }
        if not (split and phone.has("diphthong")):
            return ()
        best = self._nearest(phone, [*[nearest] * bool(nearest.parts), *split])
        return split.get(best, ()) if self._whole_or_parts(phone, best) == (best.symbol,) else ()

    def _unpacked(self, phone: Phone, nearest: Phone) -> tuple[str, ...]:
        """Two phones, where the nearest one would lose too much; otherwise none."""
        if phone.syllabic and not phone.has("vowel") and nearest.has("vowel"):
            return self._sequence("ə", phone.letters)
        lost = [carrier for feature, carrier in _CARRIERS.items() if phone.has(feature) and not nearest.has(feature)]
        return self._sequence(phone.letters, *lost) if lost else ()

    def _without_diacritics(self, phone: Phone, stress: str) -> Image | None:
        """What the inventory or a table has for the bare letters, if anything. A long vowel stays long."""
        plain = parse_phone(phone.letters)
        if not plain or plain.symbol == phone.symbol or plain.syllabic != phone.syllabic:
            return None
        phones, method = self._found(plain, stress)
        if phone.has("long") and (long := self.own.get("".join(phones) + "ː")):
            phones = (long,)
        return None if method == "features" else Image(phones, method.replace("same", "features"))

    def _sequence(self, *symbols: str) -> tuple[str, ...]:
        return tuple(phone for symbol in symbols for phone in self._found(IPA.phone(symbol)).phones)

    def _whole_or_parts(self, phone: Phone, nearest: Phone) -> tuple[str, ...]:
        """A diphthong or an affricate becomes one of the target's, unless its parts one by one are nearer."""
        parts = phone.parts[:1] if "/" in phone.symbol else phone.parts
        images = [self._found(part).phones for part in parts]
        costs = [
            self.metric.substitution(p, self.sound(image[0])) for p, image in zip(parts, images, strict=True) if image
        ]
        if nearest.parts and self.metric.substitution(phone, nearest) <= _SPLIT_COST + sum(costs) / len(parts):
            return (nearest.symbol,)
        return tuple(dict.fromkeys(symbol for image in images for symbol in image))
