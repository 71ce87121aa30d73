"""Phone transcriptions of a text corpus, each utterance in its speaker's accent."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial

from fstcompile.compiler.compiled import Accent
from fstcompile.engine.expansion import Expansion
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import FstcError, Problems, located, unknown
from fstcompile.grammar.model import new_accent_name
from fstcompile.io.files import PathLike
from fstcompile.io.tables import Table, read_table
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.requests import phrase_words
from fstcompile.words.filling import fill_lexicon

#: Punctuation at which a speaker pauses, so that no rule crosses it.
_PAUSE = re.compile(r"""(?<=[.,;:!?…])["'”’»)\]]*\s+|\s+[-–—]+\s+""")
_WRITTEN = ("accent", "phones")


@dataclass(frozen=True, repr=False)
class Transcription:
    """The corpus's own columns, and then `accent` and `phones`."""

    columns: list[str]
    rows: list[tuple[str, ...]]
    filled: list[str]
    """The words that came from the second lexicon."""
    skipped: list[FstcError]

    def __iter__(self) -> Iterator[dict[str, str]]:
        return (dict(zip(self.columns, row, strict=True)) for row in self.rows)

    def __repr__(self) -> str:
        return f"<Transcription: {self.summary()}>"

    def summary(self) -> str:
        return f"utterances: {len(self.rows):,}, words filled: {len(self.filled):,}, skipped: {len(self.skipped):,}"


def transcribe(
    grammar: PathLike | Grammar,
    corpus: PathLike | Table,
    accent: Accent = None,
    *,
    speakers: PathLike | Mapping[str, str] | None = None,
    lexicon: PathLike | Lexicon | None = None,
    fill: PathLike | Lexicon | None = None,
    mapping: PathLike | Grammar | None = None,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Transcription:
    """The best form of each cell of the corpus's column `text`. Rules cross words, but not pauses.

    An utterance's accent is the first of these: its own `accent` cell, its speaker's in `speakers`, its speaker's own
    in the grammar, and `accent`. `fill` and `mapping` are as in `fill_lexicon`.
    """
    loaded = load(grammar)
    table = corpus if isinstance(corpus, Table) else read_table(corpus, ["text"])
    accents = _accents(loaded, table, accent, speakers)
    utterances = [[" ".join(part.split()) for part in _PAUSE.split(text)] for text in table["text"]]
    utterances = [[phrase for phrase in phrases if any(map(str.isalnum, phrase))] for phrases in utterances]
    problems, filled = Problems(skip_bad), list[str]()
    source = None if lexicon is None else loaded.lexicon(lexicon, notation=notation, skip_bad=skip_bad)
    problems.skipped += source.skipped if source else ()
    if fill is not None or mapping is not None:
        own = loaded.lexicon(source)
        tokens = dict.fromkeys(token for text in table["text"] for token in text.split())
        words = [word for token in tokens for word in phrase_words(token, own)]
        source, filled = fill_lexicon(loaded, fill, mapping, lexicon=own, words=words, notation=notation)
    wanted: dict[str, dict[str, None]] = {}
    for name, phrases in zip(accents, utterances, strict=True):
        wanted.setdefault(name, {}).update(dict.fromkeys(phrases))
    forms = {name: _best_forms(loaded, list(phrases), source, name) for name, phrases in wanted.items() if phrases}

    kept = [name for name in table.columns if name not in _WRITTEN]
    rows = []
    for row, (name, phrases) in enumerate(zip(accents, utterances, strict=True)):
        said = [forms[name][phrase] for phrase in phrases]
        if failed := next((form for form in said if isinstance(form, FstcError)), None):
            problems.add(FstcError(str(failed), table.place(row)))
        else:
            rows.append((*(table.columns[column][row] for column in kept), name, " # ".join(map(str, said))))
    return Transcription([*kept, *_WRITTEN], rows, filled, problems.skipped)


def _accents(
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


def _best_forms(
    grammar: Grammar, phrases: list[str], lexicon: Lexicon | None, accent: str
) -> dict[str, str | FstcError]:
    """The form of each phrase, with the first pronunciation of each word; or why it has none."""
    request = grammar.look_up(phrases, lexicon)
    expansion, errors = Expansion.of(grammar, request, [accent])
    found, names = expansion.variants(accent), expansion.request.names
    forms = zip(map(names.__getitem__, found.owners().tolist()), found.forms.texts(), strict=True)
    return {request.names[row]: error for row, error in errors.items()} | dict(reversed(list(forms)))
