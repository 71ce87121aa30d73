"""Cuts a dictionary into its symbols, kept as typed, and finds the sound of each."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from fstcompile.dictionaries.names import Names, Table, cutting_inventory, names_of_spaced, names_of_unspaced
from fstcompile.dictionaries.target import Target
from fstcompile.errors import FstcError, Problems, shortened
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.kaldi_folder import phone_lists
from fstcompile.lexicon.reader import first_forms, parse_lexicon
from fstcompile.lexicon.typed import Phones
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import NOISES, split_stress
from fstcompile.phones.transcription import is_phone

#: Headwords such as `<unk>`, `[laughter]`, `{breath}` and `!SIL`. A symbol that only they use is a noise.
NON_SPEECH = re.compile(r"<.+>|\[.+\]|\{.+\}|\+\+.+\+\+|![A-Za-z]+")
NOISE = ("nsn",)
#: Spellings that reading evens out, each with what a file may have in its place.
_RESPELLINGS = {"ɡ": "g", "ː": ":", "tʃ": "ʧ", "dʒ": "ʤ", "ts": "ʦ", "dz": "ʣ"}
_TIES = "\u0361\u035c\u200d"
_SAMPLE_FORMS = 60


class Symbols(NamedTuple):
    lexicon: Lexicon
    """With the symbols as typed."""
    sounds: dict[str, Phones]
    """For each symbol of the entries, and each that a Kaldi folder lists."""
    notation: str
    is_listed: bool = False
    """Whether a Kaldi folder lists the phones."""

    def in_ipa(self) -> Forms:
        forms = self.lexicon.forms
        return forms.replaced(Forms.pack([self.sounds.get(symbol, ()) for symbol in forms.symbols]))


class Survey(NamedTuple):
    """What the first entries of a file show."""

    forms: list[str]
    is_spaced: bool
    names: Names

    def counts(self) -> Counter[str]:
        return Counter(" ".join(self.forms).split())


def survey(text: str, inventory: Inventory, notation: str, aliases: Table) -> Survey:
    entries = [(word, form) for word, form in first_forms(text, inventory, notation) if not NON_SPEECH.fullmatch(word)]
    forms = [form for _, form in entries]
    counts = Counter(" ".join(forms).split())
    several = sum(" " in form for word, form in entries if " " not in word)
    if 2 * several < len(forms):
        # A few short words may each be one symbol.
        names = names_of_spaced(counts, inventory, notation, aliases) if len(counts) < _SAMPLE_FORMS else None
        if names and not names.misses(counts) and all(len(names.sounds(symbol)) < 2 for symbol in counts):
            return Survey(forms, True, names)
        forms = forms[:: len(forms) // _SAMPLE_FORMS + 1]
        return Survey(forms, False, names_of_unspaced(forms, inventory, notation, aliases))
    return Survey(forms, True, names_of_spaced(counts, inventory, notation, aliases))


def read_symbols(
    text: str, source: str, file: str, seen: Survey, notation: str, problems: Problems, target: Target
) -> Symbols:
    from fstcompile.dictionaries.learning import with_learned

    names = seen.names
    if seen.is_spaced:
        inventory = names.inventory
        typed = parse_lexicon(
            text, source, inventory=inventory, notation=notation, skip_bad=problems.skip, verbatim=True
        )
        typed = replace(typed, file=file)
        spoken = _spoken_counts(typed)
        names = with_learned(names_of_spaced(spoken, inventory, notation, names.aliases), typed, spoken, target)
        if names.notation != "ipa" or all(map(names.stands_alone, spoken)):
            return symbols_of(typed, names, problems)
    return _cut(text, source, file, names, problems)


def symbols_of(typed: Lexicon, names: Names, problems: Problems) -> Symbols:
    """For a lexicon whose symbols are as typed. An entry with a symbol that means nothing is a problem."""
    lists, spoken = phone_lists(typed.file), _spoken_counts(typed)
    listed, silences = (list(chain(*lines)) for lines in ((lists.speech, lists.silences) if lists else ((), ())))
    sounds, causes = {}, {}
    used = list(typed.forms.used_symbols().values())
    for symbol in dict.fromkeys([*used, *listed]):
        is_noise = symbol in silences or (symbol not in spoken and symbol not in listed)
        try:
            own = names.sounds(symbol)
            sounds[symbol] = NOISE if is_noise and len(own) > 1 else own
        except FstcError as error:
            if is_noise:
                sounds[symbol] = NOISE
            elif symbol in used:
                causes[symbol] = error.cause
    forms = typed.forms
    # HTK's dictionaries may end a word in a silence, which is then no more a phone than their short pause.
    last = np.unique(forms.labels[forms.offsets[1:][np.diff(forms.offsets) > 1] - 1]).tolist()
    sounds |= {forms.symbols[label]: () for label in last if sounds.get(forms.symbols[label]) == NOISES[:1]}
    places = np.flatnonzero(np.isin(forms.symbols, list(causes))[forms.labels]) if causes else np.zeros(0, np.int64)
    bad, firsts = np.unique(forms.owners(places), return_index=True)
    problems.add(*typed.skipped)
    for entry, label in zip(bad.tolist(), forms.labels[places[firsts]].tolist(), strict=True):
        problems.add(FstcError(f"{shortened(typed.words[entry])}: {causes[forms.symbols[label]]}", typed.place(entry)))
    problems.skipped.sort(key=lambda error: error.place or ())
    typed = typed.take(np.delete(np.arange(len(forms)), bad)) if len(bad) else typed
    forms = typed.forms.compacted()
    forms = replace(forms, symbols=list(dict.fromkeys([*forms.symbols, *(name for name in listed if name in sounds)])))
    sounds = {symbol: sounds[symbol] for symbol in forms.symbols[1:]}
    return Symbols(replace(typed, forms=forms, skipped=problems.skipped), sounds, names.name(sounds), bool(lists))


def symbols_of_lexicon(lexicon: Lexicon, inventory: Inventory) -> Symbols:
    """For one that is already loaded."""
    typed = replace(lexicon, forms=lexicon.forms.phones_only(), skipped=[])
    if (own := lexicon.typed) is not None:
        typed = replace(typed, forms=own.forms.replaced(Forms.pack([piece.symbols for piece in own.pieces])))
        sounds = own.sounds
        forms = replace(typed.forms, symbols=list(dict.fromkeys([*typed.forms.symbols, *sounds])))
        return Symbols(replace(typed, forms=forms, skipped=lexicon.skipped), sounds, own.notation, own.is_model)
    found = symbols_of(typed, names_of_spaced(_spoken_counts(typed), inventory, "ipa", {}), Problems())
    return found._replace(lexicon=replace(found.lexicon, skipped=lexicon.skipped))


def _spoken_counts(typed: Lexicon) -> dict[str, int]:
    """How often each symbol occurs, outside the entries for noises."""
    forms = typed.forms
    odd = [at for at, word in enumerate(typed.words) if word[0] in "<[{+!" and NON_SPEECH.fullmatch(word)]
    counts = np.bincount(forms.labels, minlength=len(forms.symbols))
    counts -= np.bincount(forms.take(odd).labels, minlength=len(counts))
    return {symbol: count for symbol, count in zip(forms.symbols, counts.tolist(), strict=True) if count}


def _cut(text: str, source: str, file: str, names: Names, problems: Problems) -> Symbols:
    """Forms that spaces do not divide into symbols are read as any transcription is, with stress on the vowel."""
    notation = "ipa" if names.table else names.notation
    typed = parse_lexicon(text, source, inventory=cutting_inventory(names), notation=notation, skip_bad=problems.skip)
    forms, own = typed.forms.compacted(), names.unspaced()
    sounds = [names.sounds(s) if split_stress(s)[1] in own else (s,) for s in forms.symbols[1:]]
    spelled = _as_spelled(forms.symbols[1:], text) if notation == "ipa" else forms.symbols[1:]
    forms = replace(forms, symbols=[forms.symbols[0], *spelled])
    typed = replace(typed, forms=forms, file=file, inventory=names.inventory)
    return Symbols(typed, dict(zip(spelled, sounds, strict=True)), names.name(spelled) if notation == "ipa" else "ipa")


def _as_spelled(symbols: Sequence[str], text: str) -> list[str]:
    """Each symbol as the file most often has it: `t͡ʃ` or `ʧ` for tʃ."""

    def spelled(bare: str) -> str:
        ways = [bare, *(bare.replace(usual, other) for usual, other in _RESPELLINGS.items() if usual in bare)]
        ways += [bare[0] + tie + bare[1:] for tie in _TIES if bare[1:]]
        # A headword may have the letter g, but never a phone that is not ASCII.
        return bare if bare == "ɡ" and bare in text else max(ways, key=text.count)

    usual = {bare: spelled(bare) for bare in {split_stress(symbol)[1] for symbol in symbols if is_phone(symbol)}}
    return [stress + usual.get(bare, bare) for stress, bare in map(split_stress, symbols)]
