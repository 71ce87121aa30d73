"""Kaldi's dict directory, with its symbol tables and lexicon transducers.

A trained model fits only the phone lists that it was trained with, so those of the lexicon's own folder are kept.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np

from fstcompile.errors import FstcError, Place
from fstcompile.export.expansion import ExpandedLexicon
from fstcompile.export.language import UNKNOWN, Language, named, noises_of, symbol_lines, unknown_word
from fstcompile.export.lexicon_fst import LexiconFst, Pauses
from fstcompile.export.lines import Column, probability_column
from fstcompile.io.files import encoded, is_file, read_bytes
from fstcompile.io.progress import notify
from fstcompile.lexicon.kaldi_folder import LEXICON_FILES, SILENCE_FIGURES, PhoneLists, phone_lists, silence_figures
from fstcompile.phones.keys import numbered

WITH_SILENCES = LEXICON_FILES[0]
#: Those that are always written.
FILES = (
    *("lexicon.txt", "lexiconp.txt", "lexiconp_disambig.txt", "oov.txt", "phones.txt", "words.txt"),
    *("silence_phones.txt", "nonsilence_phones.txt", "optional_silence.txt", "extra_questions.txt"),
    *("L.fst", "L_disambig.fst"),
)
#: `prepare_lang.sh` reads these too, and no variant changes them.
_COPIED = ("word_boundary.txt", "nonterminals.txt")
#: MFA rounds its silence numbers to this, and Kaldi takes the logarithm of each, and of 1 less a probability.
_LEAST = 0.01


def kaldi_files(expansion: ExpandedLexicon, pausing: float) -> Iterator[tuple[str, Iterable[bytes]]]:
    """`pausing` is the probability of silence, wherever the lexicon has none of its own."""
    source, used = expansion.base.entries.file, expansion.entries.used_symbols()
    own = _own_lists(expansion, used)
    noises, unknown = noises_of(expansion, used), unknown_word(expansion)
    if own:
        unknown = unknown or _word_for_noise(expansion, own, named("spn", noises))
        others = [phone for phone in chain(*own.silences) if phone != own.optional_silence]
        noise = min(others, key=lambda phone: phone.lower() != "spn", default=own.optional_silence)
    else:
        noise = named("spn", noises)
    added = [] if unknown else [(UNKNOWN, noise)]
    lists = own or _new_lists(used, named("sil", noises), [*noises, *(phone for _, phone in added)])
    language = Language(
        expansion.words, expansion.entries, added, lists.phones(), lists.optional_silence, marks_silence=True
    )
    probabilities, pauses = probability_column(language.probabilities, " "), None
    yield "lexicon.txt", language.lines()
    yield "lexiconp.txt", language.lines(probabilities)
    yield "lexiconp_disambig.txt", language.lines(probabilities, marked=True)
    if expansion.base.entries.silences is not None:
        figures = silence_figures(source) or dict(zip(SILENCE_FIGURES, map(str, (pausing, 1, 1, pausing)), strict=True))
        texts, pauses = _silences(expansion, len(added), figures)
        pausing = float(figures["<s>"])
        yield WITH_SILENCES, language.lines(probabilities, texts)
        yield "silprob.txt", encoded(map(" ".join, figures.items()))
    elif own and is_file(Path(source).with_name(WITH_SILENCES)):
        notify(f"{source} has no silence probabilities; to keep those of {WITH_SILENCES}, give its folder")
    yield "silence_phones.txt", encoded(map(" ".join, lists.silences))
    yield "nonsilence_phones.txt", encoded(map(" ".join, lists.speech))
    yield "optional_silence.txt", encoded([lists.optional_silence])
    yield "extra_questions.txt", encoded(map(" ".join, lists.questions))
    for path in (Path(source).with_name(name) for name in _COPIED if own):
        if is_file(path):
            yield path.name, [read_bytes(path)]
    yield "oov.txt", encoded([unknown or UNKNOWN])
    yield "phones.txt", symbol_lines(language.phones)
    yield "words.txt", symbol_lines(language.words)
    yield "L.fst", LexiconFst(language, pausing, pauses, marked=False).file()
    yield "L_disambig.fst", LexiconFst(language, pausing, pauses, marked=True).file()


def _own_lists(expansion: ExpandedLexicon, used: list[str]) -> PhoneLists | None:
    """The lists of the lexicon's folder, unless the export is in another phone set."""
    entries = expansion.base.entries
    lists = phone_lists(entries.file)
    if not lists or not (unlisted := sorted(set(used).difference(lists.phones()))):
        return lists
    if expansion.base.own:
        cause = f"neither silence_phones.txt nor nonsilence_phones.txt lists {', '.join(unlisted)}"
        raise FstcError(cause, Place(entries.source))
    notify(f"the phone lists beside {entries.source} lack {unlisted[0]}, so new ones are written")
    return None


def _new_lists(used: list[str], silence: str, noises: list[str]) -> PhoneLists:
    silences = list(dict.fromkeys([silence, *sorted(noises)]))
    return PhoneLists([[phone] for phone in silences], [[p] for p in used if p not in silences], silence, [])


def _word_for_noise(expansion: ExpandedLexicon, lists: PhoneLists, preferred: str) -> str:
    """A word such as `<SPOKEN_NOISE>` to stand for unknown ones. To add a word would renumber those of a model's G."""
    entries, silences = expansion.entries, set(chain(*lists.silences))
    short = np.flatnonzero(np.diff(entries.pool.offsets)[entries.places] == 1)
    found = [pair for pair in zip(entries.forms(short).texts(), short.tolist(), strict=True) if pair[0] in silences]
    found.sort(key=lambda pair: (pair[0] != preferred, pair[0] == lists.optional_silence))
    return expansion.words[entries.words[found[0][1]]] if found else ""


def _silences(expansion: ExpandedLexicon, added: int, figures: dict[str, str]) -> tuple[Column, Pauses]:
    """The three numbers of each entry as text, and as a model. A variant has those of the entry that it comes from."""
    silences = expansion.base.entries.silences
    assert silences is not None
    distinct, codes = numbered(chain([""], silences))
    usual = [figures["overall"], "1", "1"]
    rows = [_usable(*text.split() or usual) for text in distinct]
    codes = np.concatenate([np.zeros(added, np.int64), codes[1:][expansion.entries.origins]])
    after, after_silence, after_word = np.array(rows, np.float32).T
    corrections = np.stack([after_word[codes], after_silence[codes]])
    pauses = Pauses(after[codes], corrections, (float(figures["</s>_n"]), float(figures["</s>_s"])))
    return Column.of((" ".join(row) + " " for row in rows), codes), pauses


def _usable(after: str, *corrections: str) -> list[str]:
    """The numbers as typed, unless Kaldi would fail on them."""
    numbers = [after if float(after) < 1 else str(1 - _LEAST), *corrections]
    return [number if float(number) > 0 else str(_LEAST) for number in numbers]
