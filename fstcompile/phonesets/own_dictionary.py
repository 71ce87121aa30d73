"""A recogniser's dictionary in a phone set of its own, such as ARPAbet or one of MFA's.

Its symbols are kept as typed. Each is read as the grammar's nearest phones, and the symbols that the dictionary uses
are the phone set that variants are written in, since an acoustic model trained with it knows no others.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from fstcompile.engine.grammar import Grammar
from fstcompile.errors import FstcError, Place, shortened, unknown
from fstcompile.io.files import PathLike, label, read_text
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.reader import parse_lexicon
from fstcompile.phones.alphabets import FROM_ARPABET
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import IPA, MAX_SIZE, Inventory
from fstcompile.phones.phone import BOUNDARIES, NOISES, STRESSES, split_stress
from fstcompile.phones.transcription import VERBATIM, is_phone
from fstcompile.phonesets.completion import completed
from fstcompile.phonesets.phone_map import PhoneMap
from fstcompile.phonesets.phone_sets import PhoneSet
from fstcompile.phonesets.substitutes import Substitutes, customary
from fstcompile.phonesets.transcriber import Transcriber, packed, substituted

#: Headwords such as `<unk>`, `[laughter]`, `{breath}` and `!SIL`. A symbol that only they use is a noise.
_NON_SPEECH = re.compile(r"<.+>|\[.+\]|\{.+\}|\+\+.+\+\+|![A-Za-z]+")
_SILENCE_COLUMNS = re.compile(r"\s[\d.]+((?:\s+[\d.]+){3})\s")
#: ARPAbet without digits has one name for each of these weak vowels and the strong one.
_WEAK = {"ə": "ʌ", "ɚ": "ɝ"}
#: Elsewhere these are sounds of their own, but MFA writes them for n, l and h before a front vowel.
_ALLOPHONES = {"ɲ": "n", "ʎ": "l", "ç": "h"}
#: In a dictionary, all but this share of the symbols are phones. Otherwise it is text with no spaces between them.
_STRAY_SHARE = 0.25
#: So much of a long file shows whether it has more different symbols than any phone set.
_HEAD_CHARACTERS = 200_000
#: A small dictionary lacks phones by chance. A variant is left out if its phone has no stand-in within this cost.
_REACH = 0.25


@dataclass(frozen=True)
class OwnDictionary:
    entries: Lexicon
    """With the symbols as typed."""
    transcriber: Transcriber
    plain: Forms
    """For each label, what comes back when the grammar changes nothing: `t` for `tʰ`."""
    also: np.ndarray
    """A second label that may come back, or 0: a tap is read as d, and is as often a t."""
    reads: set[str]
    """The phones that its symbols are read as."""
    silences: dict[int, str]
    """MFA's three further numbers, by line."""


def read_own_dictionary(
    grammar: Grammar, source: PathLike | Lexicon | None, *, notation: str, skip_bad: bool, always: bool
) -> tuple[Lexicon, OwnDictionary | None]:
    """The lexicon in the grammar's phones and, if it has a phone set of its own or `always`, the dictionary."""
    if source is None or isinstance(source, Lexicon) or not (source == "-" or Path(source).exists()):
        typed = grammar.lexicon(source)
        if not always:
            return typed, None
        typed = replace(typed, forms=typed.forms.phones_only())
        return _opened(_Symbols(typed, grammar.inventory, "ipa"), grammar, "", skip_bad, always)
    path = dictionary_file(source)
    text = read_text(path)
    parse = partial(parse_lexicon, source=label(path), inventory=grammar.inventory)
    head = text[: text.find("\n", _HEAD_CHARACTERS) + 1]
    if not head or len(parse(head, notation=VERBATIM, skip_bad=True).forms.symbols) <= MAX_SIZE:
        symbols = _Symbols(parse(text, notation=VERBATIM, skip_bad=skip_bad), grammar.inventory, notation)
        if symbols.are_own() or (always and symbols.are_phones()):
            return _opened(symbols, grammar, text, skip_bad, always)
    return read_own_dictionary(
        grammar, parse(text, notation=notation, skip_bad=skip_bad), notation="ipa", skip_bad=skip_bad, always=always
    )


def _opened(
    symbols: "_Symbols", grammar: Grammar, text: str, skip_bad: bool, always: bool
) -> tuple[Lexicon, OwnDictionary]:
    typed = symbols.without_unreadable(skip_bad=skip_bad, foreign=always)
    transcriber = Transcriber(grammar.inventory, symbols.phone_set(), typed.forms.symbols)
    transcriber.sounds.update({name: grammar.inventory.phone(phone) for name, phone in symbols.phones.items()})
    readings = [symbols.readings.get(name, ()) for name in typed.forms.symbols]
    plain = packed(transcriber.symbols, [[at for p in phones for at in transcriber.labels(p)] for phones in readings])
    taps = np.array([symbols.phones.get(name) == "ɾ" and "ɾ" not in grammar.inventory for name in typed.forms.symbols])
    tapped = np.zeros(len(typed), bool)
    tapped[typed.forms.owners(np.flatnonzero(taps[typed.forms.labels]))] = True
    inputs = replace(typed, forms=substituted(typed.forms, Forms.pack(readings)))
    inputs = completed(inputs, grammar, transcriber, tapped)
    also = taps * (transcriber.labels("t")[0] if taps.any() else 0)
    lines = text.split("\n") if typed.probabilities is not None else ()
    silences = {at: "\t".join(m[1].split()) for at, line in enumerate(lines, 1) if (m := _SILENCE_COLUMNS.search(line))}
    reads = {split_stress(phone)[1] for phones in readings for phone in phones}
    entries = replace(typed, forms=replace(typed.forms, symbols=transcriber.symbols))
    return inputs, OwnDictionary(entries, transcriber, plain, also, reads, silences)


def dictionary_file(source: PathLike) -> PathLike:
    """The file itself, or the lexicon in a Kaldi dict directory."""
    if not Path(source).is_dir():
        return source
    for name in ("lexiconp.txt", "lexicon.txt"):
        if Path(source, name).is_file():
            return Path(source, name)
    raise FstcError("the folder has no lexiconp.txt or lexicon.txt", Place(label(source)))


class _Symbols:
    """What the symbols of a dictionary mean."""

    def __init__(self, typed: Lexicon, inventory: Inventory, notation: str) -> None:
        self.typed, self.inventory = typed, inventory
        forms = typed.forms
        counts = np.bincount(forms.labels, minlength=len(forms.symbols))
        self.counts = {forms.symbols[at]: int(counts[at]) for at in np.argsort(-counts, kind="stable") if counts[at]}
        self.notation = "arpabet" if notation == "ipa" and self._is_arpabet() else notation
        events = forms.take([at for at, word in enumerate(typed.words) if _NON_SPEECH.fullmatch(word)])
        in_speech = counts - np.bincount(events.labels, minlength=len(counts))
        spoken = {forms.symbols[at] for at in np.flatnonzero(in_speech).tolist()}
        self.phones: dict[str, str] = {}
        """The phone of each symbol that is one, the commonest first."""
        for name in self.counts:
            if phone := self._phone(name) or ("" if name in spoken else "nsn"):
                self.phones[name] = phone
        self.stressed = any(split_stress(phone)[0] for phone in self.phones.values())
        self.readings: dict[str, tuple[str, ...]] = {}
        """The grammar's phones for each symbol."""

    def _is_arpabet(self) -> bool:
        known = {name: count for name, count in self.counts.items() if name.upper() in FROM_ARPABET}
        telling = [name for name in known if name.lower() not in NOISES and name not in self.inventory.symbols]
        others = sum(count for name, count in self.counts.items() if name not in known and IPA.find(name))
        return sum(known[name] for name in telling if name.isupper() or not IPA.find(name)) > others

    def _phone(self, name: str) -> str:
        if self.notation == "arpabet":
            return FROM_ARPABET.get(name.upper(), "")
        try:
            phone = self.inventory.find(name) if self.notation == "ipa" else None
            symbols = (phone.symbol,) if phone else self.inventory.split(name, self.notation)
        except FstcError:
            return ""
        return symbols[0] if len(symbols) == 1 and is_phone(symbols[0]) else ""

    def are_phones(self) -> bool:
        """False for transcriptions with no spaces between their phones, or with boundaries."""
        strays = sum(count for name, count in self.counts.items() if name not in self.phones)
        return strays <= _STRAY_SHARE * sum(self.counts.values()) and self.counts.keys().isdisjoint(BOUNDARIES)

    def are_own(self) -> bool:
        """Whether this is a recogniser's dictionary, and not a lexicon in the grammar's own phones."""
        if self.notation == "arpabet" or not self.are_phones():
            return self.notation == "arpabet"
        foreign = not self.inventory.open and any(phone not in self.inventory for phone in self.phones.values())
        return self.notation != "ipa" or (not self.stressed and (foreign or self.typed.probabilities is not None))

    def without_unreadable(self, *, skip_bad: bool, foreign: bool) -> Lexicon:
        """Find the readings. Unless `foreign`, a phone that is like none of the grammar's is an error."""
        allophones: Substitutes = {
            phone: (usual,) for phone, usual in _ALLOPHONES.items() if phone not in self.inventory
        }
        into = PhoneMap(self.inventory, self.inventory, tables={"custom": allophones})
        problems = {name: self._no_phone(name) for name in self.counts if name not in self.phones}
        for name, phone in self.phones.items():
            self.readings[name] = self._reading(phone, into)
            if not foreign and not into.is_akin(phone):
                problems[name] = (
                    f"the phone {name!r} is like none of the grammar's; "
                    f"with --inventory lexicon it is read as {' '.join(self.readings[name]) or '∅'!r}"
                )
        forms = self.typed.forms
        errors: dict[int, FstcError] = {}
        for at in np.flatnonzero(np.array([name in problems for name in forms.symbols])[forms.labels]).tolist():
            entry = int(forms.owners(np.array(at)))
            cause = f"{shortened(self.typed.words[entry])}: {problems[forms.symbols[forms.labels[at]]]}"
            errors.setdefault(entry, FstcError(cause, self.typed.place(entry)))
            if not skip_bad:
                raise errors[entry]
        typed = self.typed.take(np.delete(np.arange(len(forms)), list(errors))) if errors else self.typed
        if not len(typed):
            raise [*typed.skipped, *errors.values()][0]
        used = set(typed.forms.used_symbols().values())
        self.phones = {name: phone for name, phone in self.phones.items() if name in used}
        self.readings = {name: self.readings[name] for name in self.phones}
        symbols = [forms.symbols[0], *self.phones]
        index = {name: at for at, name in enumerate(symbols)}
        forms = typed.forms.relabelled(symbols, np.array([index.get(name, 0) for name in forms.symbols]))
        return replace(typed, forms=forms, skipped=[*typed.skipped, *errors.values()])

    def _no_phone(self, name: str) -> str:
        if self.notation == "arpabet":
            return unknown("ARPAbet phone", name, FROM_ARPABET).cause
        try:
            self.inventory.split(name, self.notation)
        except FstcError as error:
            return error.cause
        return f"{shortened(name)!r} is not one phone; put spaces between phones"

    def _reading(self, phone: str, into: PhoneMap) -> tuple[str, ...]:
        if self.stressed or not into.sound(phone).syllabic:
            return into.image(phone).phones
        # With no marks to go by, a vowel has the value that it has under stress.
        return tuple(split_stress(symbol)[1] for symbol in into.image("ˈ" + phone).phones)

    def phone_set(self) -> PhoneSet:
        names: dict[str, str] = {}
        for name, phone in self.phones.items():
            names.setdefault(phone, name)
        if self.notation == "arpabet":
            for stress in STRESSES:
                for pair in _WEAK.items():
                    _share([stress + vowel for vowel in pair], names)
        phones = [phone for phone in dict.fromkeys(split_stress(phone)[1] for phone in names) if phone not in NOISES]
        for phone in phones:  # A stress that the dictionary never gives a vowel becomes the nearest that it does.
            _share(["ˈ" + phone, "ˌ" + phone], names)
            _share([phone, "ˌ" + phone, "ˈ" + phone], names)
        inventory = Inventory(phones, symbols={s: like for s, like in self.inventory.symbols.items() if s in phones})
        return PhoneSet(
            self.typed.source, inventory, names, self.notation, self.stressed, self._ways_back(inventory), _REACH
        )

    def _ways_back(self, inventory: Inventory) -> Substitutes:
        """A phone that the dictionary lacks is written as the commonest symbol that is read as it: `aj` for `aɪ`."""
        back: Substitutes = {}
        for name, reading in self.readings.items():
            if len(reading) == 1 and reading[0] not in inventory:
                back.setdefault(split_stress(reading[0])[1], (split_stress(self.phones[name])[1],))
        for phone, usual in customary(self.inventory.phones).items():
            if phone not in inventory and phone not in self.inventory:
                back.setdefault(phone, tuple(symbol for p in usual for symbol in back.get(p, (p,))))
        return back


def _share(phones: Sequence[str], names: dict[str, str]) -> None:
    """Give those of the phones that have no name that of the first which has."""
    for name in [names[phone] for phone in phones if phone in names][:1]:
        for phone in phones:
            names.setdefault(phone, name)
