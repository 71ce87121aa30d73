"""Prepares words and phrases for an accent's machine: their labels, exceptions, spellings and letters."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from fstcompile.compiler.inflections import inflected_forms
from fstcompile.compiler.manifest import Manifest
from fstcompile.errors import FstcError, shortened
from fstcompile.lexicon.entries import MAX_WORD_LENGTH, Lexicon, folded
from fstcompile.phones.forms import Forms, gathered, offsets_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.transcription import MAX_PHONES, is_phone
from fstcompile.runtime.speller import Speller, base_letter

REFUSED = -1
_MAX_LETTERS = max(MAX_WORD_LENGTH, MAX_PHONES)

_SILENT_MARKS = "'’ʼ.,;:!?\"“”‘„«»()[]…¿¡"
_DASHES = "-–—"
_PUNCTUATION = _SILENT_MARKS + _DASHES
#: Letters that Unicode does not take apart, as they are read by a grammar that lacks them.
_PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ĳ": "ij", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ŀ": "l"})


@dataclass(frozen=True)
class Request:
    """What to pronounce. Row `i` is called `names[i]` and is made of the entries `offsets[i]:offsets[i + 1]`.

    With no `offsets`, each entry is a row. A row with no entries is a word or phrase that the lexicon lacks.
    """

    names: Sequence[str]
    entries: Lexicon
    offsets: np.ndarray | None = None
    lexicon: Lexicon | None = None
    """Where the entries were taken from, if they are not all of it."""

    def __len__(self) -> int:
        return len(self.names)

    def span(self, start: int, stop: int) -> "Request":
        offsets = None if self.offsets is None else self.offsets[start : stop + 1]
        low, high = (start, stop) if offsets is None else (offsets[0], offsets[-1])
        entries = Lexicon(self.entries.source, self.entries.words[low:high], self.entries.forms.span(low, high))
        return Request(self.names[start:stop], entries, None if offsets is None else offsets - low, self.whole)

    def without(self, rows: Sequence[int]) -> "Request":
        kept = np.delete(np.arange(len(self)), rows)
        entries, offsets = (kept, None) if self.offsets is None else gathered(self.offsets, kept)
        return Request([self.names[row] for row in kept.tolist()], self.entries.take(entries), offsets, self.whole)

    @property
    def whole(self) -> Lexicon:
        return self.entries if self.lexicon is None else self.lexicon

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
    entries = lexicon.take([entry for row in rows for entry in row])
    return Request(names, entries, offsets_of(list(map(len, rows))), lexicon)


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
            symbol.endswith(">") for symbol in forms.used_symbols().values()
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

    def _reading(self, character: str, accent: str) -> list[int]:
        """The labels for one lower-case character. Spaces and dashes divide words; other punctuation has no sound."""
        known = self.manifest.accents[accent].letters
        if character.isspace() or character in _DASHES + "_":
            return [self.labels["#"]]
        letters = [character] if character in known else character.casefold().translate(_PLAIN_LETTERS)
        return [
            self.labels[f"‹{letter}›"] if letter in known else REFUSED
            for letter in (letter if letter in known else base_letter(letter) for letter in letters)
            if letter in known or not (letter in _PUNCTUATION or unicodedata.combining(letter))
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

    def letters(self, text: str, accent: str) -> list[int]:
        """The letters of one text, or an error that says why it cannot be read."""
        if labels := self.all_letters([text], accent).labels.tolist():
            return labels
        for character in dict.fromkeys(_lowered(text)):
            if REFUSED in self._reading(character, accent):
                raise FstcError(f"the letter-to-sound rules cannot read {character!r} in {shortened(text)!r}")
        if any(map(str.isalpha, text)):
            raise FstcError(f"{shortened(text)!r} is longer than the limit of {_MAX_LETTERS:,} letters")
        raise FstcError(f"{shortened(text)!r} has no letters to read")

    def unreadable(self, request: Request, accents: Sequence[str]) -> list[int]:
        """The rows that the lexicon lacks and that one of the accents cannot read by their letters."""
        rows = request.unknown()
        if not rows or not all(self.manifest.accents[accent].letters for accent in accents):
            return rows
        texts = [request.names[row] for row in rows]
        lengths = [np.diff(self.all_letters(texts, accent).offsets) for accent in accents]
        return np.array(rows)[np.min(lengths, axis=0) == 0].tolist()


def _lowered(text: str) -> str:
    return unicodedata.normalize("NFC", text.lower())


class Batch:
    """One request, prepared once for all the accents."""

    def __init__(self, inputs: Inputs, request: Request) -> None:
        self.inputs, self.request = inputs, request
        self._spelled: Forms | None = None
        self._folded: list[str] | None = None
        self._excepted: dict[str, Forms] = {}

    def phones(self, accent: str) -> Forms:
        """The input for each row. That of an unknown word is empty."""
        entries = self.request.entries
        if self._spelled is None:
            self._spelled = self.inputs.spelled(entries.words, entries.forms)
        accents = self.inputs.manifest.accents
        while not accents[accent].words and accents[accent].parent in accents:
            accent = accents[accent].parent  # an accent with no exceptions of its own shares its parent's work
        if accent not in self._excepted:
            self._excepted[accent] = self._with_exceptions(self._spelled, accent)
        forms = self._excepted[accent]
        return forms if self.request.offsets is None else _joined(forms, self.request.offsets, self.inputs.labels["#"])

    def _with_exceptions(self, forms: Forms, accent: str) -> Forms:
        inputs, entries = self.inputs, self.request.entries
        index, exceptions = inputs.exceptions(accent)
        if not index:
            return forms
        words = self._folded = self._folded or list(map(folded, entries.words))
        hits = [at for at, word in enumerate(words) if word in index]
        order = np.arange(len(forms))
        order[hits] = [len(forms) + index[words[at]] for at in hits]
        parts = [forms, exceptions]
        own = inputs.manifest.exceptions(accent)
        if built := inflected_forms(words, entries.forms, own, self.request.whole, inputs.inventory):
            order[list(built)] = len(forms) + len(exceptions) + np.arange(len(built))
            parts.append(inputs.spelled([words[at] for at in built], Forms.pack(list(built.values()))))
        return Forms.concatenate(parts).take(order) if hits or built else forms

    def letters(self, accent: str) -> tuple[list[int], Forms]:
        """The rows that the accent reads by their letters, which may be all or the unknown ones, and those letters."""
        names = self.request.names
        every = self.inputs.manifest.accents[accent].reads == "letters"
        rows = range(len(names)) if every else self.request.unknown()
        if not rows:
            return [], Forms(self.inputs.symbols, np.zeros(0, np.int32), offsets_of([]))
        forms = self.inputs.all_letters(names if every else [names[row] for row in rows], accent)
        readable = np.flatnonzero(np.diff(forms.offsets))
        if len(readable) == len(rows):
            return list(rows), forms
        return [rows[at] for at in readable.tolist()], forms.take(readable)


def _joined(words: Forms, offsets: np.ndarray, boundary: int) -> Forms:
    """The words of each row as one form, with a boundary between them."""
    follows = np.ones(len(words) + 1, bool)
    follows[offsets] = False
    labels = np.insert(words.labels, words.offsets[follows], boundary)
    return Forms(words.symbols, labels, words.offsets[offsets] + offsets_of(follows)[offsets])
