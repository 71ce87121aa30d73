"""From a dictionary's symbols to a lexicon in a grammar's phones."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from fstcompile.compiler.cached import YamlSource
from fstcompile.compiler.compiled import Compiled
from fstcompile.dictionaries.candidates import Candidates, Hints
from fstcompile.dictionaries.customs import read_customs
from fstcompile.dictionaries.known import Known, Partners
from fstcompile.dictionaries.pieces import PieceReader, unread
from fstcompile.dictionaries.rules import reading_grammar
from fstcompile.dictionaries.stress import with_stress
from fstcompile.dictionaries.symbols import Symbols
from fstcompile.dictionaries.target import Target, has_stress
from fstcompile.io.files import read_text
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.lexicon.typed import Typed
from fstcompile.phones.alphabets import WEAK_VOWELS
from fstcompile.phones.forms import EPSILON, Forms
from fstcompile.phones.phone import NOISES
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.comparer import over_symbols


def read_as_phones(symbols: Symbols, target: Target, rules: Path | None, *, lenient: bool) -> Lexicon:
    """`rules` is a grammar to read the sounds with, in place of the one that would be worked out."""
    lexicon = symbols.lexicon
    sounds = list(dict.fromkeys(sound for own in symbols.sounds.values() for sound in own if is_phone(sound)))
    target = target.for_sounds(sounds)
    inventory = target.inventory
    lacks_stress = not has_stress(sounds)
    needs_stress = lacks_stress and target.wants_stress(symbols.notation)
    fits = inventory.open or all(sound in inventory for sound in sounds)
    reference = target.reference() if needs_stress or rules or not fits or target.recipe else None
    known = Known(lexicon.words, reference, inventory) if reference else None
    text, grammar = (read_text(rules), Compiled(YamlSource(rules))) if rules else ("", None)
    weak = _weak_vowels(symbols, sounds) if needs_stress else {}
    if not rules and (weak or target.recipe or (not inventory.open and (needs_stress or not fits))):
        forms = over_symbols(symbols.in_ipa(), [EPSILON, *sounds])
        customs, coded = read_customs(target.language_folder(), inventory)
        hints = Hints(customs, coded if target.recipe else {}, weak, lenient)
        candidates = Candidates(forms, inventory, hints, Partners(forms, known) if known else None)
        if rows := candidates.rows():
            text = reading_grammar(rows, candidates.sounds[1:], inventory)
            grammar = Compiled.of_text(text)
    reader = grammar and PieceReader(symbols, grammar, inventory)
    pieces, own = reader.read(known, needs_stress=needs_stress) if reader else unread(symbols)
    forms = _with_silence(own.replaced(Forms.pack([piece.phones for piece in pieces])), own)
    if needs_stress:
        forms = with_stress(forms, known, inventory)
    if target.recipe:
        forms = _coded(lexicon.words, forms, target)
    is_model = symbols.is_listed or (lacks_stress and (needs_stress or lexicon.probabilities is not None))
    phones = dict.fromkeys(phone for piece in pieces for phone in piece.phones if is_phone(phone))
    unsure = [] if inventory.open else [p for p in phones if p not in inventory and not inventory.reading(p)]
    is_coded = bool(target.recipe)
    typed = Typed(pieces, own, symbols.sounds, symbols.notation, unsure, text, target.is_grammar, is_model, is_coded)
    return replace(lexicon, forms=forms, typed=typed)


def _weak_vowels(symbols: Symbols, sounds: list[str]) -> dict[str, str]:
    shared = WEAK_VOWELS.items() if symbols.notation == "arpabet" else ()
    return {full: phone for full, phone in shared if full in sounds and phone not in sounds}


def _with_silence(forms: Forms, pieces: Forms) -> Forms:
    """An entry with nothing but silent symbols, such as a short pause, is a silence."""
    silent = np.flatnonzero((np.diff(forms.offsets) == 0) & (np.diff(pieces.offsets) > 0))
    return _with_others(forms, silent, Forms.pack([NOISES[:1]] * len(silent)))


def _with_others(forms: Forms, entries: np.ndarray, others: Forms) -> Forms:
    if not len(entries):
        return forms
    chosen = np.arange(len(forms))
    chosen[entries] = len(forms) + np.arange(len(entries))
    return Forms.concatenate([forms, others]).take(chosen).compacted()


def _coded(words: list[str], forms: Forms, target: Target) -> Forms:
    """An entry with a noise or a sound that has no reading keeps only that, since it cannot be coded."""
    forms = forms.phones_only()
    is_odd = np.array([False, *(s in NOISES or (is_phone(s) and s not in target.inventory) for s in forms.symbols[1:])])
    odd = forms.relabelled(forms.symbols, np.arange(len(is_odd)) * is_odd)
    entries = np.flatnonzero((np.diff(odd.offsets) == 0) & (np.diff(forms.offsets) > 0))
    if not len(entries):
        return odd
    coder = target.coder()
    coded = coder.coded([folded(words[entry]) for entry in entries.tolist()], forms.take(entries))
    # A recipe may add a symbol for a phone that its own source drops, as YOD for j, where this dictionary has that.
    likes = coder.grammar.inventory.symbols
    once = [[a for a, b in zip(form, (*form[1:], ""), strict=True) if likes.get(b) != a] for form in coded]
    return _with_others(odd, entries, Forms.pack(once))
