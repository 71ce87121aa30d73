"""Turns forms and words into a grammar's labels: with their spellings, or as letters."""

import unicodedata
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from fstcompile.compiler.manifest import Manifest
from fstcompile.errors import FstcError, shortened
from fstcompile.io.progress import notify
from fstcompile.lexicon.entries import MAX_WORD_LENGTH
from fstcompile.lexicon.requests import DASHES, PUNCTUATION
from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.transcription import MAX_PHONES, is_phone
from fstcompile.runtime.speller import Speller, base_letter

REFUSED = -1
_MAX_LETTERS = max(MAX_WORD_LENGTH, MAX_PHONES)
_NO_STRESS = str.maketrans("", "", "ˈˌ")
#: Letters that Unicode does not take apart, as they are read by a grammar that lacks them.
_PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ĳ": "ij", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ŀ": "l"})


class Inputs:
    """Turns forms and words into a grammar's labels."""

    def __init__(self, manifest: Manifest, inventory: Inventory) -> None:
        self.manifest, self.inventory = manifest, inventory
        self.symbols = manifest.symbols
        self.labels = {symbol: label for label, symbol in enumerate(manifest.symbols)}
        self._reported: set[str] = set()
        self._last_table: tuple[Sequence[str], np.ndarray] = ((), np.zeros(0))

    def table(self, symbols: Sequence[str]) -> np.ndarray:
        """The label for each symbol: REFUSED outside the inventory, and 0 for a spelling that no rule asks for."""
        known, table = self._last_table
        if known is not symbols or len(table) != len(symbols):
            table = np.array([0, *map(self._label, symbols[1:])], np.int32)
            self._last_table = symbols, table
        return table

    def _label(self, symbol: str) -> int:
        phone = self.inventory.find(symbol) if is_phone(symbol) else None
        label = self.labels.get(phone.symbol if phone else symbol, self.manifest.inputs)
        return label if label < self.manifest.inputs else 0 if symbol.endswith(">") else REFUSED

    def in_own_phones(self, forms: Forms) -> Forms:
        """The forms with the grammar's phones for their other spellings and allophones, which it reports."""
        if self.manifest.letters_only or self.inventory.open or not self._refused(forms):
            return forms
        joined, joints = self._joined(forms)
        readings = {symbol: own for symbol in self._refused(joined) if (own := self.inventory.reading(symbol))}
        pairs = [*joints.items(), *((symbol, " ".join(own)) for symbol, own in readings.items())]
        said = {f"{typed} as {own}".translate(_NO_STRESS) for typed, own in pairs}
        if said - self._reported:
            notify(f"{self.manifest.name} reads {', '.join(sorted(said - self._reported))}")
            self._reported |= said
        if not pairs:
            return forms
        return joined.replaced(Forms.pack([(), *(readings.get(symbol, (symbol,)) for symbol in joined.symbols[1:])]))

    def _refused(self, forms: Forms) -> list[str]:
        table = self.table(forms.symbols)
        return [s for at, s in forms.used_symbols().items() if table[at] == REFUSED] if table.min() == REFUSED else []

    def _joined(self, forms: Forms) -> tuple[Forms, dict[str, str]]:
        """The forms with one phone for each diphthong or affricate that is typed as two, and what those are."""
        size, labels = len(forms.symbols), forms.labels.copy()
        refused = self.table(forms.symbols).take(labels) == REFUSED
        firsts = np.setdiff1d(np.flatnonzero(refused[:-1] | refused[1:]), forms.offsets - 1)
        codes, kinds = np.unique(labels[firsts].astype(np.int64) * size + labels[firsts + 1], return_inverse=True)
        pairs = [(forms.symbols[code // size], forms.symbols[code % size]) for code in codes.tolist()]
        wholes = [self.inventory.joint_reading(*pair) for pair in pairs]
        symbols = list(dict.fromkeys([*forms.symbols, *filter(None, wholes)]))
        joints = np.array([symbols.index(whole) if whole else 0 for whole in wholes], np.int32)[kinds]
        firsts, joints = firsts[joints != 0], joints[joints != 0]
        apart = np.diff(firsts, prepend=-2) > 1  # of two pairs that overlap, the first is joined
        labels[firsts[apart]], labels[firsts[apart] + 1] = joints[apart], 0
        joined = Forms(symbols, labels, forms.offsets).relabelled(symbols, np.arange(len(symbols)))
        return joined, {" ".join(pair): whole for pair, whole in zip(pairs, wholes, strict=True) if whole}

    def refusals(self, forms: Forms) -> dict[int, str]:
        """For each form that has a symbol which the grammar cannot take, the first such symbol."""
        table = self.table(forms.symbols)
        if table.min() != REFUSED:
            return {}
        positions = np.flatnonzero(table.take(forms.labels) == REFUSED)[::-1]
        symbols = (forms.symbols[label] for label in forms.labels[positions].tolist())
        return dict(reversed(dict(zip(forms.owners(positions).tolist(), symbols, strict=True)).items()))

    def refusal(self, symbol: str) -> FstcError:
        if self.manifest.letters_only:
            return FstcError(f"{self.manifest.name} reads letters, not phones; give it words")
        phone = self.inventory.find(symbol)
        if phone and phone.pitch and symbol in self.inventory:
            cause = f"{self.manifest.name} was not compiled for the tone of {symbol!r}"
            return FstcError(f"{cause}; list it under the key tones, and compile again")
        if not phone or self.inventory.open:
            return FstcError(f"{self.manifest.name} was not compiled for the symbol {symbol!r}")
        try:
            self.inventory.check(symbol)
        except FstcError as error:
            return error
        return FstcError(f"the stress mark in {symbol!r} has no vowel to stand on")

    def relabelled(self, forms: Forms) -> Forms:
        return forms.relabelled(self.symbols, self.table(forms.symbols))

    @cached_property
    def speller(self) -> Speller | None:
        return Speller(self.manifest.spelling, self.symbols) if self.manifest.spelling else None

    def spelled(self, words: Sequence[str], forms: Forms) -> Forms:
        """The forms in the grammar's labels, with their spellings unless they bring their own."""
        own = self.relabelled(forms)
        if not self.speller:
            return own
        spellings = [label for label, symbol in forms.used_symbols().items() if symbol.endswith(">")]
        if not spellings:
            return self.speller.spell(words, own)
        order = np.arange(len(forms))
        plain = np.delete(order, forms.owners(np.flatnonzero(np.isin(forms.labels, spellings))))
        order[plain] = len(forms) + np.arange(len(plain))
        spelled = self.speller.spell([words[at] for at in plain.tolist()], own.take(plain))
        return Forms.concatenate([own, spelled]).take(order)

    def _reading(self, character: str, accent: str) -> list[int]:
        """The labels for one lower-case character. Spaces and dashes divide words; other punctuation has no sound."""
        known = self.manifest.accents[accent].letters
        if character.isspace() or character in DASHES + "_":
            return [self.labels["#"]]
        letters = [character] if character in known else character.casefold().translate(_PLAIN_LETTERS)
        return [
            self.labels[f"‹{letter}›"] if letter in known else REFUSED
            for letter in (letter if letter in known else base_letter(letter) for letter in letters)
            if letter in known or not (letter in PUNCTUATION or unicodedata.combining(letter))
        ]

    def all_letters(self, texts: Sequence[str], accent: str) -> Forms:
        """The letters of each text. A text that cannot be read, such as `<unk>` or `4th`, has none."""
        joined = "\n".join(["", *texts, ""])
        if joined.count("\n") != len(texts) + 1:
            return self.all_letters([text.replace("\n", " ") for text in texts], accent)
        points = np.frombuffer(_lowered(joined).encode("utf-32-le", "replace"), np.uint32)
        counts = np.bincount(points)
        readings = [self._reading(chr(point), accent) for point in np.flatnonzero(counts).tolist()]
        table = Forms(self.symbols, np.array(list(chain(*readings)), np.int32), offsets_of(list(map(len, readings))))
        read = table.take((np.cumsum(counts > 0) - 1).take(points))
        # Each text now stands between the boundaries that its line breaks became.
        edges = read.offsets[np.flatnonzero(points == ord("\n"))]
        kept = read.labels != self.labels["#"]
        before = offsets_of(kept)
        bounds = before[edges]
        # Of a run of boundaries the first stays, if the text has letters on both sides of it.
        ends = np.flatnonzero(kept[:-1] & ~kept[1:]) + 1
        kept[ends[bounds[np.searchsorted(bounds, before[ends])] != before[ends]]] = True
        forms = Forms(self.symbols, read.labels[kept], offsets_of(kept)[edges])
        lengths = np.diff(forms.offsets)
        bad = lengths > _MAX_LETTERS
        bad[forms.owners(np.flatnonzero(forms.labels == REFUSED))] = True
        if not bad.any():
            return forms
        return Forms(self.symbols, forms.labels[np.repeat(~bad, lengths)], offsets_of(lengths * ~bad))

    def why_no_letters(self, text: str, accent: str) -> FstcError:
        for character in dict.fromkeys(_lowered(text)):
            if REFUSED in self._reading(character, accent):
                return FstcError(f"the letter-to-sound rules cannot read {character!r} in {shortened(text)!r}")
        if any(map(str.isalpha, text)):
            return FstcError(f"{shortened(text)!r} is longer than the limit of {_MAX_LETTERS:,} letters")
        return FstcError(f"{shortened(text)!r} has no letters to read")


def _lowered(text: str) -> str:
    return unicodedata.normalize("NFC", text.lower())
