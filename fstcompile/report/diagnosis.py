"""The report of `fstc diagnose`: a sheet for each learner."""

from typing import NamedTuple

from fstcompile.assess.diagnosis import EXAMPLES, Diagnosis, Profile
from fstcompile.assess.evaluation import CANONICAL, changes_nothing
from fstcompile.assess.findings import BOTH, CORRECT, LEXICAL
from fstcompile.grouping import by_key
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import protect
from fstcompile.observed.observations import ANYONE
from fstcompile.phones.metric import GAP
from fstcompile.report.evaluation import form_label
from fstcompile.report.pages import write_page
from fstcompile.report.phone_scores import phone_scores

HABITS = 8
_SHORT_WORD = 3  # letters


class _Word(NamedTuple):
    word: str
    verdict: str
    columns: list[tuple[str, str, bool]]


class _Habit(NamedTuple):
    text: str
    times: int
    words: list[str]


def write_diagnosis_report(diagnosis: Diagnosis, path: PathLike) -> None:
    """Write the result of `diagnose` as HTML.

    Each speaker's sheet begins a new page in print.
    """
    protect(path, diagnosis.made_from)
    sheets = [_sheet(diagnosis, profile) for profile in diagnosis.profiles]
    grammar = diagnosis.expected.grammar
    write_page(path, "diagnosis.html", sheets=sheets, grammar=grammar, gap=GAP, anyone=ANYONE, plainest=_plainest)


def _plainest(examples: list[_Word]) -> str:
    """The word to name a sound by. The shortest words have several forms, so *the* is no guide to a vowel."""
    return next((own.word for own in examples if len(own.word) > _SHORT_WORD), examples[0].word)


def _sheet(diagnosis: Diagnosis, profile: Profile) -> dict[str, object]:
    grammar, words, findings = diagnosis.expected.grammar, diagnosis.expected.observations.words, diagnosis.findings

    def word(row: int, phone: str | None = None) -> _Word:
        """With the errors marked, or only those in one phone."""
        columns = [(c.canonical, c.heard, c.wrong and phone in (None, c.canonical)) for c in findings[row].columns]
        return _Word(words[row], findings[row].verdict, columns)

    habits = by_key((note or rule, row) for row in profile.rows for rule, note in findings[row].rules.items())
    lexical = diagnosis.one_of_each_word(row for row in profile.rows if findings[row].verdict in (LEXICAL, BOTH))
    canonical = profile.level == CANONICAL or changes_nothing(grammar, profile.level)
    scored_words, scored_phones = phone_scores(diagnosis.expected.observations, profile.rows)
    return {
        "scored_words": scored_words,
        "scored_phones": scored_phones,
        "speaker": profile.speaker,
        "count": len(profile.rows),
        "verdicts": profile.verdicts,
        "level": form_label(profile.level),
        "level_note": "" if canonical else grammar.manifest.accents[profile.level].note,
        "canonical": canonical,
        "problems": [(problem, [word(row, problem.phone) for row in problem.examples]) for problem in profile.problems],
        "habits": [
            _Habit(text, len(rows), [words[row] for row in diagnosis.one_of_each_word(rows)[: 2 * EXAMPLES]])
            for text, rows in sorted(habits.items(), key=lambda habit: -len(habit[1]))[:HABITS]
        ],
        "lexical": [word(row) for row in lexical],
        "reading": [(words[row], findings[row].verdict) for row in profile.rows],
        "faultless": profile.verdicts[CORRECT] == len(profile.rows),
    }
