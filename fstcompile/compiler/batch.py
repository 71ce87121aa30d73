"""Prepares words and phrases for an accent's machine: their labels, exceptions, spellings and letters."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fstcompile.compiler.manifest import Manifest
from fstcompile.errors import FstcError, shortened
from fstcompile.lexicon.entries import MAX_WORD_LENGTH, Lexicon, folded
from fstcompile.phones.forms import Forms, gathered, offsets_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.transcription import MAX_PHONES, is_phone
from fstcompile.runtime.speller import Speller, base_letter

REFUSED = -1

_SILENT_MARKS = "'’ʼ.,;:!?\"“”‘„«»()[]…¿¡"
_PUNCTUATION = _SILENT_MARKS + "-–—"


@dataclass(frozen=True)
class Request:
    """What to pronounce. Row `i` is called `names[i]` and is made of the entries `offsets[i]:offsets[i + 1]`.

    With no `offsets`, each entry is a row. A row with no entries is a word or phrase that the lexicon lacks.
    """

    names: Sequence[str]
    entries: Lexicon
    offsets: np.ndarray | None = None

    def __len__(self) -> int:
        return len(self.names)

    def span(self, start: int, stop: int) -> "Request":
        offsets = None if self.offsets is None else self.offsets[start : stop + 1]
        low, high = (start, stop) if offsets is None else (offsets[0], offsets[-1])
        entries = Lexicon(self.entries.source, self.entries.words[low:high], self.entries.forms.span(low, high))
        return Request(self.names[start:stop], entries, None if offsets is None else offsets - low)

    def without(self, rows: Sequence[int]) -> "Request":
        kept = np.delete(np.arange(len(self)), rows)
        entries, offsets = (kept, None) if self.offsets is None else gathered(self.offsets, kept)
        return Request([self.names[row] for row in kept.tolist()], self.entries.take(entries), offsets)

    def row_of(self, entry: int) -> int:
        return entry if self.offsets is None else int(np.searchsorted(self.offsets, entry, side="right")) - 1

    def unknown(self) -> list[int]:
        return [] if self.offsets is None else np.flatnonzero(np.diff(self.offsets) == 0).tolist()


def phrase_words(text: str, lexicon: Lexicon) -> list[str]:
    """The headwords of a phrase. Punctuation around a word goes, and hyphens divide, unless the lexicon has them."""
    words = []
    for token in text.split():
        bare = token.strip(_PUNCTUATION)
        known = next(
            (word for word in (token, token.strip(_PUNCTUATION.replace("'", "")), bare) if word in lexicon), None
        )
        words += [known] if known else bare.replace("-", " ").replace("—", " ").replace("–", " ").split()
    return words


def look_up(texts: Sequence[str], lexicon: Lexicon) -> Request:
    """A row for each pronunciation of a word, and one for a phrase, in which each word has its first."""
    names: list[str] = []
    rows: list[list[int]] = []
    for text in texts:
        text = " ".join(text.split())
        own = [[entry] for entry in lexicon.find(text)]
        if not own:
            found = [lexicon.find(word) for word in phrase_words(text, lexicon)]
            if len(found) > MAX_PHONES:
                raise FstcError(f"the phrase {shortened(text)!r} has more than the limit of {MAX_PHONES:,} words")
            whole = found and all(found)
            own = [[e] for e in found[0]] if whole and len(found) == 1 else [[f[0] for f in found] if whole else []]
        names += [text] * len(own)
        rows += own
    return Request(names, lexicon.take([entry for row in rows for entry in row]), offsets_of(list(map(len, rows))))


class Inputs:
    """Turns forms and words into a grammar's labels."""

    def __init__(self, manifest: Manifest, inventory: Inventory) -> None:
        self.manifest, self.inventory = manifest, inventory
        self.symbols = manifest.symbols
        self.labels = {symbol: label for label, symbol in enumerate(manifest.symbols)}
        self._exceptions: dict[str, tuple[dict[str, int], Forms]] = {}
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
        if not self.inventory.find(symbol) or self.inventory.open:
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
        own = any(symbol.endswith(">") for symbol in forms.symbols[1:]) and any(
            forms.symbols[label].endswith(">") for label in np.unique(forms.labels)
        )
        forms = self.relabelled(forms)
        return self.speller.spell(words, forms) if self.speller and not own else forms

    def exceptions(self, accent: str) -> tuple[dict[str, int], Forms]:
        if accent not in self._exceptions:
            words = self.manifest.exceptions(accent)
            forms = Forms.pack([form.split() for form in words.values()])
            index = {word: at for at, word in enumerate(words)}
            self._exceptions[accent] = index, self.spelled(list(words), forms) if words else forms
        return self._exceptions[accent]

    def letters(self, text: str, accent: str) -> list[int]:
        """A word's letters. Spaces and hyphens divide words; other punctuation has no sound."""
        if len(text) > max(MAX_WORD_LENGTH, MAX_PHONES):
            raise FstcError(f"{shortened(text)!r} is longer than the limit of {MAX_PHONES:,} letters")
        known = self.manifest.accents[accent].letters
        labels: list[int] = []
        for word in unicodedata.normalize("NFC", text.lower()).replace("-", " ").replace("_", " ").split():
            labels += [self.labels["#"]] if labels else []
            for character in word:
                for letter in character if character in known else character.casefold():
                    letter = letter if letter in known else base_letter(letter)
                    if letter in known:
                        labels.append(self.labels[f"‹{letter}›"])
                    elif letter not in _PUNCTUATION and not unicodedata.combining(letter):
                        raise FstcError(f"the letter-to-sound rules cannot read {character!r} in {shortened(text)!r}")
        if not labels:
            raise FstcError(f"{shortened(text)!r} has no letters to read")
        return labels


class Batch:
    """One request, prepared once for all the accents."""

    def __init__(self, inputs: Inputs, request: Request) -> None:
        self.inputs, self.request = inputs, request
        self._spelled: Forms | None = None
        self._folded: list[str] | None = None

    def phones(self, accent: str) -> Forms:
        """The input for each row. That of an unknown word is empty."""
        entries = self.request.entries
        if self._spelled is None:
            self._spelled = self.inputs.spelled(entries.words, entries.forms)
        forms = self._spelled
        index, exceptions = self.inputs.exceptions(accent)
        if index:
            self._folded = self._folded or list(map(folded, entries.words))
            hits = [at for at, word in enumerate(self._folded) if word in index]
            order = np.arange(len(forms))
            order[hits] = [len(forms) + index[self._folded[at]] for at in hits]
            forms = Forms.concatenate([forms, exceptions]).take(order) if hits else forms
        return forms if self.request.offsets is None else _joined(forms, self.request.offsets, self.inputs.labels["#"])

    def letters(self, accent: str, rows: Sequence[int]) -> tuple[list[int], Forms]:
        """Those of the rows whose letters can be read, and their letters."""
        readable, spelled = [], []
        for row in rows:
            try:
                spelled.append(self.inputs.letters(self.request.names[row], accent))
                readable.append(row)
            except FstcError:
                continue  # such as `<unk>` or `4th`: the caller uses their phones
        labels = np.array([label for word in spelled for label in word], np.int32)
        return readable, Forms(self.inputs.symbols, labels, offsets_of(list(map(len, spelled))))


def _joined(words: Forms, offsets: np.ndarray, boundary: int) -> Forms:
    """The words of each row as one form, with a boundary between them."""
    follows = np.ones(len(words) + 1, bool)
    follows[offsets] = False
    labels = np.insert(words.labels, words.offsets[follows], boundary)
    return Forms(words.symbols, labels, words.offsets[offsets] + offsets_of(follows)[offsets])
