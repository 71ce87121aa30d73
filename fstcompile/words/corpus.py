"""Phone transcriptions of a text corpus, each utterance in its speaker's accent."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

import numpy as np

from fstcompile.compiler.compiled import Accent
from fstcompile.engine.expansion import Expansion
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.pronouncer import Guess
from fstcompile.errors import FstcError, Problems, located, unknown
from fstcompile.grammar.model import new_accent_name
from fstcompile.grouping import by_key
from fstcompile.io.files import PathLike
from fstcompile.io.tables import Table, read_table
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms
from fstcompile.words.filling import fill_lexicon
from fstcompile.words.spoken import WORD_COLUMNS, Cells, spoken_words

_Cells = list[Cells]


@dataclass(frozen=True, repr=False)
class Transcription:
    """The corpus's own columns, and then `accent` and `phones`, or those of each word."""

    columns: list[str]
    rows: list[Cells]
    filled: list[str]
    """The words that came from the second lexicon."""
    skipped: list[FstcError]
    guessed: list[str]
    """The words that no lexicon has."""
    utterances: int

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (dict(zip(self.columns, row, strict=True)) for row in self.rows)

    def __repr__(self) -> str:
        return f"<Transcription: {self.summary()}>"

    def summary(self) -> str:
        counts = f"utterances: {self.utterances:,}, words filled: {len(self.filled):,}, skipped: {len(self.skipped):,}"
        return counts + f", guessed: {len(self.guessed):,}" * bool(self.guessed)


def transcribe(
    grammar: PathLike | Grammar,
    corpus: PathLike | Table,
    accent: Accent = None,
    *,
    speakers: PathLike | Mapping[str, str] | None = None,
    lexicon: PathLike | Lexicon | None = None,
    fill: PathLike | Lexicon | None = None,
    mapping: PathLike | Grammar | None = None,
    words: bool = False,
    guess: Guess = True,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Transcription:
    """Transcribe each row of a table that has the column `text`.

    Each gets its best form. Rules cross words, but not pauses.

    An utterance's accent is the first of these: its own `accent` cell, its speaker's in `speakers`, its speaker's own
    in the grammar, and `accent`. `fill` and `mapping` are as in `fill_lexicon`, and `guess` as in `pronounce`.
    With `words`, each word that is said has a row.
    """
    loaded = load(grammar)
    table = corpus if isinstance(corpus, Table) else read_table(corpus, ["text"])
    accents = accents_of(loaded, table, accent, speakers)
    problems, filled = Problems(skip_bad), list[str]()
    source = None if lexicon is None else loaded.lexicon(lexicon, notation=notation, skip_bad=skip_bad)
    problems.skipped += source.skipped if source else ()
    if fill is not None or mapping is not None:
        source, filled = fill_lexicon(loaded, fill, mapping, lexicon=source, words=table["text"], notation=notation)
    said: dict[str, dict[str, _Cells | FstcError]] = {}
    guessed: list[str] = []
    for name, texts in by_key(zip(accents, table["text"], strict=True)).items():
        said[name], own = _said(loaded, list(dict.fromkeys(texts)), source, name, guess, words)
        guessed += own

    written = ("utterance", "accent", *WORD_COLUMNS) if words else ("accent", "phones")
    kept = [name for name in table.columns if name not in ("accent", "phones", "text" * words)]
    # A corpus may well have a column `start` or `source` of its own.
    columns = [f"{name}_corpus" if name in written else name for name in kept]
    rows, utterances = _Cells(), 0
    for row, (name, text) in enumerate(zip(accents, table["text"], strict=True)):
        if isinstance(cells := said[name][text], FstcError):
            problems.add(FstcError(str(cells), table.place(row)))
            continue
        first: Cells = (*(table.columns[column][row] for column in kept), *[row + 1] * words, name)
        rows += [first + rest for rest in cells]
        utterances += 1
    return Transcription([*columns, *written], rows, filled, problems.skipped, [*dict.fromkeys(guessed)], utterances)


def accents_of(
    grammar: Grammar, table: Table, default: Accent, speakers: PathLike | Mapping[str, str] | None
) -> list[str]:
    known = {} if speakers is None else _speakers(grammar, speakers)
    fallback = grammar.accent(default) if default is not None or len(grammar.accents) == 1 else ""
    blank = [""] * len(table)
    names = table["speaker"] if speakers is not None or "speaker" in table else blank
    personal = cache(partial(_personal_accent, grammar, by_any_name=not fallback))
    accents = []
    for row, (own, speaker) in enumerate(zip(table.columns.get("accent", blank), names, strict=True)):
        name = own or known.get(speaker) or (speaker and personal(speaker)) or fallback
        if not name:
            whose = f"the speaker {speaker!r}" if speaker else "the utterance"
            advice = "give it in a column accent, in a table of speakers, or with -a"
            raise FstcError(f"{whose} has no accent; {advice}", table.place(row))
        if name not in grammar.manifest.accents:
            raise unknown("accent", name, grammar.accents, table.place(row))
        accents.append(name)
    return accents


def _personal_accent(grammar: Grammar, speaker: str, *, by_any_name: bool) -> str:
    """The accent that says it is the speaker's or, from a file that names no speakers, the one called as `fit` would.

    A group's accent that has the speaker's name is taken only `by_any_name`, and a numbered level never.
    """
    accents = grammar.manifest.accents
    called = [new_accent_name(f"speaker-{speaker}", "", set()), speaker, new_accent_name(speaker, "", set())]
    found = [name for name, accent in accents.items() if accent.speaker == speaker][::-1]
    found += [
        name
        for name in called
        if name in accents and (accents[name].speaker is None or (by_any_name and not accents[name].speaker))
    ]
    return next((name for name in found if accents[name].speaker or not name.isdecimal()), "")


def _speakers(grammar: Grammar, speakers: PathLike | Mapping[str, str]) -> dict[str, str]:
    if isinstance(speakers, Mapping):
        return {speaker: grammar.accent(accent) for speaker, accent in speakers.items()}
    table = read_table(speakers, ["speaker", "accent"])
    known: dict[str, str] = {}
    for row, (speaker, accent) in enumerate(zip(table["speaker"], table["accent"], strict=True)):
        with located(table.place(row)):
            if accent and known.setdefault(speaker, grammar.accent(accent)) != accent:
                raise FstcError(f"the speaker {speaker!r} already has the accent {known[speaker]!r}")
    return known


def _said(
    grammar: Grammar, texts: list[str], lexicon: Lexicon | None, accent: str, guess: Guess, words: bool
) -> tuple[dict[str, _Cells | FstcError], list[str]]:
    """The rows for each text, or why it cannot be said; and the words that were guessed."""
    chosen, readable, forms, unread = best_forms(grammar, texts, lexicon, accent, guess)
    said = {text: error or _Cells([] if words else [("",)]) for text, error in unread.items()}
    cells = spoken_words(chosen, readable, forms) if words else [_Cells([(form,)]) for form in forms.texts()]
    return said | dict(zip(readable, cells, strict=True)), chosen.request.guessed()


def best_forms(
    grammar: Grammar, texts: list[str], lexicon: PathLike | Lexicon | None, accent: str, guess: Guess
) -> tuple[Expansion, list[str], Forms, dict[str, FstcError | None]]:
    """A row for each text that can be said, those texts and their forms; and why each other with words cannot be."""
    request = grammar.look_up(texts, lexicon, accents=[accent], guess=guess)
    expansion, errors = Expansion.of(grammar, request, [accent])
    unread: dict[str, FstcError | None] = {}
    for row, error in reversed(errors.items()):
        has_words = request.unread.get(request.names[row]) != ""
        unread[texts[np.asarray(request.items)[row]]] = error if has_words else None
    # Each text is said as the first of its pronunciations that a constraint leaves.
    found = expansion.variants(accent)
    items, firsts = np.unique(np.asarray(expansion.request.items)[found.owners()], return_index=True)
    chosen = replace(expansion, request=expansion.request.take(found.owners()[firsts]))
    readable = [texts[item] for item in items.tolist()]
    for text in readable:
        unread.pop(text, None)
    return chosen, readable, found.forms.take(firsts), unread
