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
from fstcompile.errors import FstcError, Place, Problems, shortened, unknown
from fstcompile.export import dictionaries, k2, kaldi
from fstcompile.export.expansion import ExpandedLexicon, expand_lexicon
from fstcompile.export.pls import pls_lines
from fstcompile.export.pruning import UNWEIGHTED, Pruning
from fstcompile.export.word_lists import Words, read_words
from fstcompile.io.files import PathLike, read_text, write_lines, write_pieces
from fstcompile.io.folders import declare_folder, write_folder
from fstcompile.io.ledger import watching
from fstcompile.io.progress import notify
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.locales import checked_locale, shared_locale
from fstcompile.phones.phone import NOISES
from fstcompile.phonesets.phone_sets import OWN_PHONES, UNMAPPED, Target, load_target


class _Format(NamedTuple):
    words: str
    """Finds a word that the format cannot hold."""
    phones: str
    pruning: Pruning = Pruning()
    inventory: Target | None = None
    noises: bool = True


_CONTROL = r"[\x00-\x1f\x7f\ufffe\uffff]"
_SPACE = rf"\s|{_CONTROL}"
#: Words that would be read back as a comment, and as a cell whose quotation marks are not part of it.
_COMMENT, _QUOTED = r"^;;;.", r'^".*[",;].*"$'
_KALDI = _Format(rf"{_SPACE}|{_COMMENT}|^(</?s>|<eps>|#0)$", r"^#|^<eps>$|_[BEIS]$")
_FOR_SYNTHESIS = Pruning(collisions="keep")
_DICTIONARIES = {
    "kaldi": _KALDI,
    "k2": _KALDI._replace(pruning=UNWEIGHTED),
    "mfa": _Format(rf"{_SPACE}|{_COMMENT}|{_QUOTED}", r"^(\d+\.\d+|1)$"),
    "sphinx": _Format(rf"{_SPACE}|^(</?s>|<sil>)$|^##|^;;|.\(.*\)$", _SPACE, UNWEIGHTED, "pocketsphinx", noises=False),
    "htk": _Format(_SPACE, r"[-+]"),
    "festival": _Format(_CONTROL, r"""[()"';`,]""", _FOR_SYNTHESIS, "festival", noises=False),
    "pls": _Format(_CONTROL, _CONTROL, _FOR_SYNTHESIS, UNMAPPED, noises=False),
}
_FOLDERS = {"kaldi": kaldi.FILES, "k2": k2.FILES}
TRANSDUCER_FORMATS = ("far", "far-bytes", "far-words", "openfst")
_PHONE_FORMATS = ("far", "openfst")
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
    words: Words | None = None,
    accents: Accents = None,
    inventory: Target | None = None,
    symbols: PathLike | None = None,
    output_only: bool = False,
    pruning: Pruning | None = None,
    canonical: bool | None = None,
    silence_probability: float = 0.5,
    language: str | None = None,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Export:
    """Write a dictionary or transducers for another tool.

    A dictionary is as `expand_lexicon` expands it. The output is written whole or not at all.

    `far` and `openfst` read the `inventory` as well as write it, unless `output_only`. `symbols` is a table such as
    Kaldi's `phones.txt`, which gives them its labels, and its phones if there is no `inventory`.
    """
    usual = default_pruning(format)
    if not 0 < silence_probability < 1:
        raise FstcError(f"the probability of silence must be between 0 and 1, not {silence_probability}")
    if Path(path).suffix.lower() in (".yaml", ".yml"):
        raise FstcError("an export must not replace a YAML file; give it another name", Place(os.fspath(path)))
    with watching(path):
        if symbols is None and isinstance(inventory, str | os.PathLike) and _is_symbol_table(inventory):
            inventory, symbols = None, inventory
        if symbols is not None and (format not in _PHONE_FORMATS or output_only):
            raise FstcError("a symbol table is for both sides of far or openfst; for this export, name an inventory")
        grammar = load(grammar)
        if format in TRANSDUCER_FORMATS:
            source = _Source(lexicon, words, notation, Problems(skip_bad))
            if format == "far-words":
                return _export_words(grammar, grammar.chosen(accents), path, source, inventory)
            return _export_rules(
                grammar, grammar.chosen(accents), format, path, source, inventory, symbols, output_only
            )
        if format in _FOLDERS:
            declare_folder(path, _FOLDERS[format])
        locale = _locale(grammar, accents, language) if format == "pls" else ""
        expansion = expand_lexicon(
            grammar,
            lexicon,
            words=words,
            accents=accents,
            inventory=_DICTIONARIES[format].inventory if inventory is None else inventory,
            pruning=pruning or usual,
            canonical=canonical,
            notation=notation,
            skip_bad=skip_bad,
        )
        expansion = _within_format(expansion, format)
        if format == "kaldi":
            if expansion.base.entries.silences is None:
                _refuse_stale(Path(path, kaldi.WITH_SILENCES))
            write_folder(path, kaldi.kaldi_files(expansion, silence_probability))
        elif format == "k2":
            _refuse_stale(Path(path, k2.INVERTED))
            write_folder(path, k2.k2_files(expansion, silence_probability))
        elif format == "pls":
            write_lines(path, pls_lines(expansion, grammar, locale))
        else:
            write_pieces(path, dictionaries.FILES[format](expansion))
    return Export(expansion.summary(), expansion.mapped, expansion.skipped)


class _Source(NamedTuple):
    lexicon: PathLike | Lexicon | None
    words: Words | None
    notation: str
    problems: Problems


def _export_words(
    grammar: Grammar, accents: list[str], path: PathLike, source: _Source, inventory: Target | None
) -> Export:
    from fstcompile.export.transducers import write_word_far

    if inventory == OWN_PHONES:
        raise FstcError("far-words writes a named inventory; in a dictionary's own phones, use the L.fst of kaldi")
    lexicon, words, notation, problems = source
    target = load_target(inventory or UNMAPPED)
    expansion = grammar.expand(read_words(words), lexicon, accents, notation=notation, problems=problems)
    count, mapped = write_word_far(expansion, path, target, problems)
    return Export(f"words: {count:,}; accents: {', '.join(accents)}", mapped, problems.skipped)


def _export_rules(
    grammar: Grammar,
    accents: list[str],
    format: str,
    path: PathLike,
    source: _Source,
    inventory: Target | None,
    symbols: PathLike | None,
    output_only: bool,
) -> Export:
    from fstcompile.export.phone_table import PhoneTable
    from fstcompile.export.transducers import phone_set_of, write_transducers

    lexicon, words, notation, problems = source
    if words is not None or (lexicon is not None and inventory != OWN_PHONES):
        notify(f"{format} reads any form and holds no words, so those given are not used; far-words holds them")
    table = None if symbols is None else PhoneTable.read(symbols)
    if table and grammar.manifest.letters_only:
        raise FstcError(f"{grammar.name} reads letters, so a table of phones cannot be on both its sides")
    if inventory == OWN_PHONES:
        target = phone_set_of(grammar, lexicon, notation, problems)
    elif table and inventory is None:
        target = phone_set_of(grammar, table.as_lexicon(), notation, Problems())
    else:
        target = load_target(inventory or UNMAPPED)
    reads_it = format in _PHONE_FORMATS and not (output_only or grammar.manifest.letters_only)
    both_sides = reads_it and bool(table or target is not UNMAPPED)
    mapped = write_transducers(grammar, accents, format, path, target, table, both_sides=both_sides)
    return Export(f"accents: {', '.join(accents)}", mapped, problems.skipped)


def _is_symbol_table(path: PathLike) -> bool:
    return os.path.isfile(path) and bool(re.match(r"\s*<\w+>\s+0\s", read_text(path)))


def _refuse_stale(path: Path) -> None:
    if path.exists():
        cause = (
            "this is of another lexicon, and would be read in place of the new one; remove it, or name another folder"
        )
        raise FstcError(cause, Place(str(path)))


def _locale(grammar: Grammar, accents: Accents, given: str | None) -> str:
    try:
        tags = (grammar.manifest.accents[name].locale for name in grammar.chosen(accents))
        locale = checked_locale(given or shared_locale(tags))
    except ValueError as error:
        raise FstcError(str(error)) from None
    if not locale:
        notify(f"{grammar.name} has no locale, so the language is und (undetermined); give one with --language")
    return locale or "und"


def _within_format(expansion: ExpandedLexicon, format: str) -> ExpandedLexicon:
    """Without the entries that the format cannot hold, which are listed. Such a phone is an error."""
    limits, entries, sounds = _DICTIONARIES[format], expansion.entries, expansion.base.sounds
    used = {entries.pool.symbols.index(name): name for name in entries.used_symbols()}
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
    left_out = np.isin(entries.words, list(causes))
    if noises:
        left_out |= np.isin(entries.places, entries.pool.owners(np.flatnonzero(np.isin(entries.pool.labels, noises))))
    if not left_out.any():
        return expansion
    errors = {}
    for word, origin in zip(entries.words[left_out].tolist(), entries.origins[left_out].tolist(), strict=True):
        cause = f"{format} cannot hold {causes.get(word, 'silence or noise')}"
        errors[origin] = FstcError(f"{shortened(expansion.words[word])!r}: {cause}", expansion.base.place(origin))
    if left_out.all():
        raise errors[min(errors)]
    return replace(expansion, entries=entries.take(~left_out), skipped=[*expansion.skipped, *errors.values()])
