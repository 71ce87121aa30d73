"""`diagnose`: a verdict on each word, and for each speaker the nearest level and the phones to work on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from fstcompile.assess.evaluation import CANONICAL, changes_nothing, measure_accents
from fstcompile.assess.expected import Expected, expect
from fstcompile.assess.findings import VERDICTS, Finding, findings
from fstcompile.assess.keyboard_letters import keyboard_letters, read_as
from fstcompile.compiler.compiled import Accents
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import Problems
from fstcompile.grouping import by_key
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import Derived, remembers_inputs
from fstcompile.io.progress import notify
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.observations import Observed
from fstcompile.observed.pairing import Where
from fstcompile.phones.metric import GAP, Metric
from fstcompile.phones.metric_files import load_metric

PROBLEM_PHONES = 6
EXAMPLES = 3

_ADDED_RATE = 0.4  # added phones have no rate of their own, so they rank like a phone that is wrong this often


class Verdict(NamedTuple):
    """`rules` and `edits` are lists with commas. `canonical` is the correct form nearest to what was said."""

    speaker: str
    word: str
    observed: str
    verdict: str
    rules: str
    edits: str
    canonical: str


class Problem(NamedTuple):
    """A phone that was wrong `errors` times out of `times`. For added phones it is `-`, and `times` counts words."""

    phone: str
    errors: int
    times: int
    heard: list[str]
    """What was heard instead, the commonest first."""
    examples: list[int]
    """Observations of different words."""


class Profile(NamedTuple):
    speaker: str
    level: str
    rows: list[int]
    verdicts: dict[str, int]
    problems: list[Problem]
    """The most frequent first."""


class Summary(NamedTuple):
    speaker: str
    level: str
    words: int
    correct: int
    accent: int
    lexical: int
    both: int
    problems: str


@dataclass(frozen=True, repr=False)
class Diagnosis(Derived):
    """`findings[i]` is about observation `i` of `expected.observations`."""

    expected: Expected
    findings: list[Finding]
    accents: list[str]
    metric: Metric

    def __repr__(self) -> str:
        return f"<Diagnosis of {len(self.findings):,} words by {self.expected.grammar.name}>"

    def table(self) -> list[Verdict]:
        """A row for each word that was said."""
        rows = self.expected.observations
        return [
            Verdict(
                speaker,
                word,
                said,
                found.verdict,
                ", ".join(found.rules),
                ", ".join(found.edits),
                " ".join([column.canonical for column in found.columns if column.canonical != GAP]),
            )
            for speaker, word, said, found in zip(
                rows.speakers, rows.words, rows["observed"], self.findings, strict=True
            )
        ]

    @cached_property
    def profiles(self) -> list[Profile]:
        """One for each speaker. The level is the accent with the least mean distance, narrow detail aside."""
        grammar, observations = self.expected.grammar, self.expected.observations
        speakers, codes = observations.groups()
        levels = [accent for accent in self.accents if not changes_nothing(grammar, accent)]
        names = [next((accent for accent in self.accents if accent not in levels), CANONICAL), *levels]
        nearest = (
            measure_accents(self.expected, levels, metric=self.metric, broad=True).mean_distances(codes).argmin(axis=1)
        )
        rows = by_key((code, row) for row, code in enumerate(codes.tolist())).values()
        return [
            Profile(
                speaker,
                names[level],
                own,
                dict.fromkeys(VERDICTS, 0) | Counter(self.findings[row].verdict for row in own),
                self._problems(own),
            )
            for speaker, level, own in zip(speakers, nearest.tolist(), rows, strict=True)
        ]

    def summary(self) -> list[Summary]:
        """A row for each speaker."""
        words = self.expected.observations.words

        def text(problem: Problem) -> str:
            change = f"{problem.phone} → {' | '.join(problem.heard[:EXAMPLES])}".replace(GAP, "∅")
            return f"{change} {problem.errors}/{problem.times} ({', '.join(words[row] for row in problem.examples)})"

        return [
            Summary(speaker, level, len(rows), **verdicts, problems="; ".join(map(text, problems)))
            for speaker, level, rows, verdicts, problems in self.profiles
        ]

    def _problems(self, rows: Sequence[int]) -> list[Problem]:
        columns = [(row, column) for row in rows for column in self.findings[row].columns]
        times = Counter(column.canonical for _, column in columns)
        errors = by_key((column.canonical, (row, column.heard)) for row, column in columns if column.wrong)
        # Errors times their rate: a phone that is nearly always wrong goes before a frequent one that seldom is.
        rates = {phone: _ADDED_RATE if phone == GAP else len(own) / times[phone] for phone, own in errors.items()}
        ranked = sorted(errors, key=lambda phone: -len(errors[phone]) * rates[phone])[:PROBLEM_PHONES]
        times[GAP] = len(rows)
        return [
            Problem(
                phone,
                len(errors[phone]),
                times[phone],
                [heard for heard, _ in Counter(heard for _, heard in errors[phone]).most_common()],
                self.one_of_each_word(row for row, _ in errors[phone])[:EXAMPLES],
            )
            for phone in ranked
        ]

    def one_of_each_word(self, rows: Iterable[int]) -> list[int]:
        words = self.expected.observations.words
        return [own[0] for own in by_key((words[row].casefold(), row) for row in rows).values()]


@remembers_inputs
def diagnose(
    grammar: PathLike | Grammar,
    observed: Observed,
    lexicon: PathLike | Lexicon | None = None,
    *,
    accents: Accents = None,
    native: PathLike | None = None,
    where: Where | None = None,
    metric: PathLike | Metric = "default",
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Diagnosis:
    """Judge each word as correct, an accent error, a lexical error or both.

    An accent error is a rule of any of `accents`. A lexical error is a rule that misreads the spelling, or an edit that
    no rule explains. `native` is the grammar of what is no error: by default that of the inventory, or `none`.
    """
    grammar, metric = load(grammar), load_metric(metric)
    expected = expect(grammar, observed, lexicon, where, notation, Problems(skip_bad))
    chosen = sorted(grammar.chosen(accents), key=grammar.accents.index)
    found = findings(expected, chosen, native, metric)
    if letters := keyboard_letters(expected, found):
        for letter, phone in letters.items():
            notify(f"{letter} is read as {phone}, since no transcription has {phone} and no rule explains {letter}")
        expected = read_as(expected, letters)
        found = findings(expected, chosen, native, metric)
    return Diagnosis(expected, found, chosen, metric)
