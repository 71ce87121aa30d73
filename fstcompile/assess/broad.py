"""Takes narrow detail out of transcriptions: stress, length, aspiration and other marks."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from fstcompile.phones.chart import LETTERS
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import NOISES, TIE, Phone, normalised, split_stress
from fstcompile.phones.readings import contrastive_marks
from fstcompile.phones.tones import tone_value
from fstcompile.phones.transcription import is_phone


class Broadener:
    """Keeps the base letters and the marks that are contrastive: those that the language's own `phones` have."""

    def __init__(self, inventory: Inventory, phones: Iterable[str] = ()) -> None:
        self.inventory = inventory
        own = [inventory.phone(symbol) for symbol in (*inventory.phones, *phones) if is_phone(symbol)]
        self._tonal = bool(inventory.tones) or any("tone" in phone.features for phone in own)
        self._contrastive = contrastive_marks(phone for phone in own if phone.symbol not in inventory.symbols)

    def segments(self, symbol: str) -> tuple[str, ...]:
        """`ˈẽːɪ` -> (`e`, `ɪ`). A diphthong or an affricate is two segments, and a boundary or a noise is none."""
        return self._with_tone(symbol, self._toneless(symbol))

    def _with_tone(self, symbol: str, segments: tuple[str, ...]) -> tuple[str, ...]:
        """In a language with tones, the symbol's follows as a segment of its own, in one spelling."""
        phone = self.inventory.find(symbol) if self._tonal else None
        tone = phone and phone.tone and self.inventory.find(tone_value(phone.tone))
        return (*segments, tone.symbol) if tone else segments

    def _toneless(self, symbol: str) -> tuple[str, ...]:
        bare = split_stress(symbol)[1]
        if not is_phone(symbol) or symbol in NOISES:
            return ()
        phone = self.inventory.phone(bare).toned("")
        if phone.symbol in self.inventory.symbols:
            return (phone.symbol,)
        if not phone.letters:
            return (bare,) if self._tonal else ()
        parts = phone.parts[:1] if "either:" in phone.features else phone.parts or (phone,)
        return tuple(map(self._plain, parts))

    def _plain(self, part: Phone) -> str:
        kept = (c for c in normalised(part.symbol) if c in LETTERS or c in self._contrastive)
        return self.inventory.phone(unicodedata.normalize("NFC", "".join(kept))).symbol

    def phones(self, symbol: str) -> tuple[str, ...]:
        """As `segments`, but a diphthong or an affricate stays one phone. A doubled vowel is a long one."""
        segments = tuple(dict.fromkeys(self._toneless(symbol)))
        whole = self.inventory.find(TIE.join(segments)) if len(segments) > 1 else None
        return self._with_tone(symbol, (whole.symbol,) if whole else segments)

    def forms(self, forms: Forms, *, whole: bool = False) -> Forms:
        """Each form as broad `segments`, or with `whole` as broad `phones`."""
        return respelled(forms, self.phones if whole else self.segments)


def respelled(forms: Forms, convert: Callable[[str], Sequence[str]]) -> Forms:
    """The forms with each symbol replaced by any number of others."""
    used = np.bincount(forms.labels, minlength=len(forms.symbols))
    table = Forms.pack([convert(symbol) if count else () for symbol, count in zip(forms.symbols, used, strict=True)])
    return forms.replaced(table)
