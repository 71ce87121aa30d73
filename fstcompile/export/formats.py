"""The formats of `fstc export`: what each can hold, its defaults, and the one call that writes them all."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.compiled import Accents
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import FstcError, Place, shortened, unknown
from fstcompile.export import dictionaries, kaldi
from fstcompile.export.expansion import Expansion, expand_lexicon
from fstcompile.export.pruning import UNWEIGHTED, Pruning
from fstcompile.export.sources import GRAMMAR_PHONES, OWN_PHONES, phone_set_of
from fstcompile.io.files import PathLike
from fstcompile.io.folders import check_folder, write_folder
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import NOISES
from fstcompile.phonesets.own_dictionary import dictionary_file
from fstcompile.phonesets.phone_sets import PhoneSet


class _Format(NamedTuple):
    words: str
    """Finds a word that the format cannot hold."""
    phones: str
    pruning: Pruning = Pruning()
    inventory: str | None = None
    noises: bool = True


_CONTROL = r"[\x00-\x1f\x7f\ufffe\uffff]"
_SPACE = rf"\s|{_CONTROL}"
_KALDI = _Format(rf"{_SPACE}|^(</?s>|<eps>|#0)$", r"^#|^<eps>$|_[BEIS]$")
_FOR_SYNTHESIS = Pruning(collisions="keep")
_DICTIONARIES = {
    "kaldi": _KALDI,
    "k2": _KALDI._replace(pruning=UNWEIGHTED),
    "mfa": _Format(_SPACE, r"^(\d+\.\d+|1)$"),
    "sphinx": _Format(rf"{_SPACE}|^(</?s>|<sil>)$|^##|^;;|.\(.*\)$", _SPACE, UNWEIGHTED, "pocketsphinx", noises=False),
    "htk": _Format(_SPACE, r"[-+]"),
    "festival": _Format(_CONTROL, r"""[()"';`,]""", _FOR_SYNTHESIS, "festival", noises=False),
    "pls": _Format(_CONTROL, _CONTROL, _FOR_SYNTHESIS, GRAMMAR_PHONES, noises=False),
}
_FOLDERS = ("kaldi", "k2", "openfst")
TRANSDUCER_FORMATS = ("far", "far-bytes", "openfst")
FORMATS = (*TRANSDUCER_FORMATS, *_DICTIONARIES)


class Export(NamedTuple):
    summary: str
    mapped: Mapping[str, str]
    """Each phone that the phone set lacks, with what was written for it."""
    skipped: list[FstcError]
    """The entries that could not be read, and those that the format cannot hold."""


def default_pruning(format: str) -> Pruning:
    """Stricter for recognisers whose dictionaries have no probabilities; with no collisions for synthesisers."""
    if format not in FORMATS:
        raise unknown("format", format, FORMATS)
    return _DICTIONARIES[format].pruning if format in _DICTIONARIES else Pruning()


def export_grammar(
    grammar: PathLike | Grammar,
    format: str,
    path: PathLike,
    *,
    lexicon: PathLike | Lexicon | None = None,
    accents: Accents = None,
    inventory: PathLike | Inventory | PhoneSet | None = None,
    pruning: Pruning | None = None,
    canonical: bool | None = None,
    silence_probability: float = 0.5,
    language: str = "en-US",
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Export:
    """Write a grammar's transducers, or a lexicon as `expand_lexicon` expands it, whole or not at all."""
    usual = default_pruning(format)
    if not 0 < silence_probability < 1:
        raise FstcError(f"the probability of silence must be between 0 and 1, not {silence_probability}")
    if format in _FOLDERS:
        check_folder(path)
    _protect(lexicon, path, folder=format in _FOLDERS)
    grammar = load(grammar)
    if format in TRANSDUCER_FORMATS:
        return _export_transducers(grammar, format, path, grammar.chosen(accents), inventory)
    expansion = expand_lexicon(
        grammar,
        lexicon,
        accents=accents,
        inventory=_DICTIONARIES[format].inventory if inventory is None else inventory,
        pruning=pruning or usual,
        canonical=canonical,
        notation=notation,
        skip_bad=skip_bad,
    )
    expansion = _held(expansion, format)
    if format == "kaldi":
        write_folder(path, kaldi.kaldi_files(expansion, silence_probability))
    elif format == "k2":
        write_folder(path, kaldi.k2_files(expansion))
    elif format == "pls":
        dictionaries.write_lines(path, dictionaries.pls_lines(expansion, language))
    else:
        dictionaries.write_lines(path, dictionaries.LINES[format](expansion))
    return Export(expansion.summary(), expansion.mapped, expansion.skipped)


def _protect(lexicon: PathLike | Lexicon | None, path: PathLike, *, folder: bool) -> None:
    """An expansion cannot be undone, so it never takes the place of the lexicon that it comes from."""
    if Path(path).suffix.lower() in (".yaml", ".yml"):
        raise FstcError("an export must not replace a YAML file; give it another name", Place(os.fspath(path)))
    if lexicon is None or isinstance(lexicon, Lexicon) or not os.path.exists(lexicon):
        return
    source = Path(dictionary_file(lexicon))
    target = Path(path, source.name) if folder and source.name.startswith("lexicon") else Path(path)
    if target.is_file() and target.samefile(source):
        raise FstcError("the export would replace the lexicon that it reads; write it elsewhere", Place(str(source)))


def _held(expansion: Expansion, format: str) -> Expansion:
    """Without the entries that the format cannot hold, which are listed. Such a phone is an error."""
    limits, entries, sounds = _DICTIONARIES[format], expansion.entries, expansion.source.transcriber.sounds
    forms = entries.forms
    used = forms.used_symbols()
    for name in used.values():
        if re.search(limits.phones, name):
            raise FstcError(f"{format} cannot hold the phone {name!r}; give it another name in an inventory file")
    refused = re.compile(limits.words).search
    causes = {
        at: "a word with a space" if " " in word else "that word"
        for at, word in enumerate(expansion.words)
        if refused(word)
    }
    noises = [] if limits.noises else [label for label, name in used.items() if sounds[name].symbol in NOISES]
    noisy = forms.owners(np.flatnonzero(np.isin(forms.labels, noises)))
    left_out = np.isin(entries.words, list(causes))
    left_out[noisy] = True
    if not left_out.any():
        return expansion
    errors = {}
    for word, origin in zip(entries.words[left_out].tolist(), entries.origins[left_out].tolist(), strict=True):
        cause = f"{format} cannot hold {causes.get(word, 'silence or noise')}"
        errors[origin] = FstcError(f"{shortened(expansion.words[word])!r}: {cause}", expansion.source.place(origin))
    if left_out.all():
        raise errors[min(errors)]
    return replace(expansion, entries=entries.take(~left_out), skipped=[*expansion.skipped, *errors.values()])


def _export_transducers(
    grammar: Grammar, format: str, path: PathLike, accents: list[str], inventory: PathLike | Inventory | PhoneSet | None
) -> Export:
    from fstcompile.export import transducers

    if inventory == OWN_PHONES:
        raise FstcError(f"{format} holds transducers and no lexicon; name an inventory")
    transcriber = transducers.transcriber_for(grammar, phone_set_of(inventory or GRAMMAR_PHONES))
    if format == "far" and not transcriber:
        grammar.save(path, accents)
    elif format == "far":
        transducers.write_phone_far(transducers.transducers(grammar, accents, transcriber), path)
    elif format == "far-bytes":
        transducers.write_byte_far(transducers.transducers(grammar, accents, transcriber), grammar, path)
    else:
        write_folder(path, transducers.text_files(transducers.transducers(grammar, accents, transcriber)))
    return Export(f"accents: {', '.join(accents)}", transcriber.changes() if transcriber else {}, [])
