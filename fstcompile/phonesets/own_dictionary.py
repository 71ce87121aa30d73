"""A recogniser's dictionary in a phone set of its own, such as ARPAbet or one of MFA's.

Its symbols are kept as typed. Each is read as the grammar's nearest phones, and the symbols that the dictionary uses
are the phone set that variants are written in, since an acoustic model trained with it knows no others.
"""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

import numpy as np

from fstcompile.engine.grammar import Grammar
from fstcompile.engine.lexicons import load_lexicon
from fstcompile.errors import FstcError, Problems, shortened, unknown
from fstcompile.io.files import PathLike, read_bytes
from fstcompile.io.ledger import watching
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.kaldi_folder import phone_lists
from fstcompile.phones.alphabets import FROM_ARPABET
from fstcompile.phones.customary import Substitutes, customary, origins_of
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import IPA, MAX_SIZE, Inventory
from fstcompile.phones.phone import BOUNDARIES, NOISES, STRESSES, split_stress
from fstcompile.phones.phone_map import PhoneMap
from fstcompile.phones.tone_bearers import attached
from fstcompile.phones.tones import is_tone
from fstcompile.phones.transcription import is_phone
from fstcompile.phonesets.completion import completed
from fstcompile.phonesets.phone_sets import PhoneSet
from fstcompile.phonesets.restore import restored
from fstcompile.runtime.comparer import over_symbols

#: Headwords such as `<unk>`, `[laughter]`, `{breath}` and `!SIL`. A symbol that only they use is a noise.
_NON_SPEECH = re.compile(r"<.+>|\[.+\]|\{.+\}|\+\+.+\+\+|![A-Za-z]+")
#: The second field of a line that has only two.
_ONE_SYMBOL = re.compile(rb"^[^\s,]+[ \t,]+(\S+)\r?$", re.MULTILINE)
#: In a dictionary, all but this share of the symbols are phones. Otherwise it is text with no spaces between them.
_STRAY_SHARE = 0.25
#: So much of a long file shows whether it has more different symbols than any phone set.
_HEAD_BYTES = 200_000
#: A small dictionary lacks phones by chance. A variant is left out if its phone has no stand-in within this cost.
_REACH = 0.25


class OwnDictionary:
    def __init__(self, symbols: "_Symbols", grammar: Grammar, *, skip_bad: bool, foreign: bool) -> None:
        typed = self.entries = symbols.without_unreadable(Problems(skip_bad), foreign=foreign)
        """With the symbols as typed."""
        self.phone_set = symbols.phone_set()
        self.sounds = {name: grammar.inventory.phone(phone) for name, phone in symbols.phones.items()}
        self.reads = {split_stress(phone)[1] for phones in symbols.readings.values() for phone in phones}
        """The phones that its symbols are read as."""
        into = self.phone_set.phone_map(grammar.inventory)
        names, readings = typed.forms.symbols, [symbols.readings.get(name, ()) for name in typed.forms.symbols]

        def written(phones: Sequence[str]) -> list[str]:
            return [self.phone_set.written(image) for phone in phones for image in into.image(phone).phones]

        # What comes back for each label when the grammar changes nothing: `t` for `tʰ`.
        self._plain = over_symbols(Forms.pack(list(map(written, readings))), names)
        # A second label that may come back, or 0: a tap is read as d, and is as often a t.
        self._also, alike = np.zeros(len(names), np.int32), {}
        for label, (name, reading) in enumerate(zip(names, readings, strict=True)):
            origins = origins_of(symbols.phones.get(name, ""))
            others = [origin for origin in origins if (origin,) != reading]
            if len(others) < len(origins) and (other := written(others[:1])):
                self._also[label], alike[written(reading)[0]] = names.index(other[0]), other[0]
        loose = np.zeros(len(typed), bool)
        loose[typed.forms.owners(np.flatnonzero(self._also[typed.forms.labels]))] = True
        read = replace(typed, forms=typed.forms.replaced(Forms.pack(readings)))
        self.inputs = completed(read, grammar, self.phone_set, alike, loose)
        """In the grammar's phones."""

    def restored(self, variants: Forms, rows: np.ndarray) -> Forms:
        """Mapped variants of those entries, with their symbols wherever the accent changed nothing."""
        return restored(variants, rows, self.entries.forms, self._plain, self._also)


def read_own_dictionary(
    grammar: Grammar, source: PathLike | Lexicon | None, *, notation: str, skip_bad: bool, always: bool
) -> tuple[PathLike | Lexicon | None, OwnDictionary | None]:
    """The lexicon in the grammar's phones and, if it has a phone set of its own or `always`, the dictionary."""
    symbols = None
    if isinstance(source, str | os.PathLike) and (source == "-" or os.path.exists(source)):
        load = partial(load_lexicon, source, inventory=grammar.inventory, notation=notation, skip_bad=skip_bad)
        with watching():  # so that a pipe can be read again
            symbols = None if _is_unspaced(source) else _Symbols(load(verbatim=True), grammar.inventory, notation)
            if not (symbols and (symbols.are_own() or (always and symbols.are_phones()))):
                symbols, source = None, load()
    if always and not symbols:
        typed = grammar.lexicon(source)
        symbols = _Symbols(replace(typed, forms=typed.forms.phones_only()), grammar.inventory, "ipa")
    own = OwnDictionary(symbols, grammar, skip_bad=skip_bad, foreign=always) if symbols else None
    return own.inputs if own else source, own


def _is_unspaced(path: PathLike) -> bool:
    """Whether a file has more forms without a space than a phone set has symbols. To read it as typed would be slow."""
    return not os.path.isdir(path) and len(set(_ONE_SYMBOL.findall(read_bytes(path)[:_HEAD_BYTES]))) > MAX_SIZE


class _Symbols:
    """What the symbols of a dictionary mean."""

    def __init__(self, typed: Lexicon, inventory: Inventory, notation: str) -> None:
        if not inventory.separate_tones and any(map(is_tone, typed.forms.used_symbols().values())):
            typed = replace(typed, forms=Forms.pack([attached(form, inventory.find) for form in typed.forms]))
        self.typed, self.inventory = typed, inventory
        forms = typed.forms
        counts = np.bincount(forms.labels, minlength=len(forms.symbols))
        self.counts = {forms.symbols[at]: int(counts[at]) for at in np.argsort(-counts, kind="stable") if counts[at]}
        self.notation = "arpabet" if notation == "ipa" and self._is_arpabet() else notation
        events = forms.take([at for at, word in enumerate(typed.words) if _NON_SPEECH.fullmatch(word)])
        in_speech = counts - np.bincount(events.labels, minlength=len(counts))
        lists = phone_lists(typed.file)
        self.listed = list(chain(*lists.speech)) if lists else []
        """The phones that a Kaldi folder lists. Its model knows them, whether or not an entry has them."""
        spoken = {forms.symbols[at] for at in np.flatnonzero(in_speech).tolist()}
        spoken.difference_update(*lists.silences if lists else ())
        self.phones: dict[str, str] = {}
        """The phone of each symbol that is one, the commonest first."""
        for name in self.counts:
            if phone := self._phone(name) or ("" if name in spoken else "nsn"):
                self.phones[name] = phone
        self.phones |= {name: phone for name in self.listed if (phone := self._phone(name))}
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
        unmarked = not self.stressed and (foreign or self.typed.probabilities is not None)
        return self.notation != "ipa" or unmarked or bool(self.listed)

    def without_unreadable(self, problems: Problems, *, foreign: bool) -> Lexicon:
        """Find the readings. Unless `foreign`, a phone that is like none of the grammar's is an error."""
        unlisted = {split_stress(phone)[1] for phone in self.phones.values() if phone not in self.inventory}
        usual = {mark + p: own for p in unlisted for mark in STRESSES if (own := self.inventory.reading(mark + p))}
        into = PhoneMap(self.inventory, self.inventory, tables={"custom": usual})
        causes = {name: self._no_phone(name) for name in self.counts if name not in self.phones}
        for name, phone in self.phones.items():
            if not foreign and not into.is_akin(phone):
                causes[name] = (
                    f"the phone {name!r} is like none of the grammar's; "
                    f"with --inventory lexicon it is read as {' '.join(self._reading(phone, into)) or '∅'!r}"
                )
        typed, forms = self.typed, self.typed.forms
        places = np.flatnonzero(np.isin(forms.symbols, list(causes))[forms.labels])
        bad, firsts = np.unique(forms.owners(places), return_index=True)
        problems.add(*typed.skipped)
        for entry, label in zip(bad.tolist(), forms.labels[places[firsts]].tolist(), strict=True):
            cause = f"{shortened(typed.words[entry])}: {causes[forms.symbols[label]]}"
            problems.add(FstcError(cause, typed.place(entry)))
        typed = typed.take(np.delete(np.arange(len(forms)), bad)) if len(bad) else typed
        problems.require(len(typed), FstcError("the lexicon has no entries"))
        forms = typed.forms.compacted()
        unused = [name for name in self.listed if name in self.phones and name not in (*causes, *forms.symbols)]
        forms = replace(forms, symbols=[*forms.symbols, *unused])
        self.phones = {name: phone for name, phone in self.phones.items() if name in forms.symbols}
        self.readings = {name: self._reading(phone, into) for name, phone in self.phones.items()}
        return replace(typed, forms=forms, skipped=problems.skipped)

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
        for name, phone in FROM_ARPABET.items() if self.notation == "arpabet" else ():
            # Without digits, ARPAbet has one name for a weak vowel and the strong one: AH0 is ə, and AH is ʌ.
            for stress in STRESSES if name.endswith("0") else ():
                _share([stress + phone, stress + FROM_ARPABET[name[:-1]]], names)
        phones = [phone for phone in dict.fromkeys(split_stress(phone)[1] for phone in names) if phone not in NOISES]
        for phone in phones:  # A stress that the dictionary never gives a vowel becomes the nearest that it does.
            _share(["ˈ" + phone, "ˌ" + phone], names)
            _share([phone, "ˌ" + phone, "ˈ" + phone], names)
        inventory = Inventory(phones, symbols={s: like for s, like in self.inventory.symbols.items() if s in phones})
        inventory = inventory.as_units()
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
