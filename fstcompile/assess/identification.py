"""Ranks grammars and their accents by how likely each makes a speaker's transcriptions.

An accent gives each word a distribution over variants, in which a variant of cost c has a weight of exp(-c). A variant
is heard as another form with a likelihood that falls with the cost of the edits between them. That needs no training,
so a new grammar is a new candidate. Between bundled directions, trained cues judge the narrow detail too.
"""

import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.assess.broad import Broadener
from fstcompile.assess.cues import BUNDLED, Cues, count_edits, read_cues
from fstcompile.assess.expected import Expected, expect
from fstcompile.assess.intervals import totals
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import FstcError, Place, Problems, Results
from fstcompile.io.files import GRAMMARS, PathLike, bundled
from fstcompile.io.progress import progress
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.observations import Observed
from fstcompile.observed.pairing import Where, chosen_observations
from fstcompile.phones.forms import gathered
from fstcompile.runtime.comparer import Comparer

MIN_WORDS = 5
VARIANTS = 64

#: The log likelihood that is lost for each unit of edit cost.
_SHARPNESS = 32.0
#: Nobody keeps to one accent. These shares of the words come from it, from any of its grammar's, and from any at all.
_OWN, _SAME_GRAMMAR, _ANY_GRAMMAR = 0.48, 0.5, 0.02
#: One habit shows in many words, so they are not independent evidence. Each counts for this much.
_WORD_WEIGHT = 0.25
#: Cues see much of what grammars do, so beside them the grammars' evidence counts for this much.
_BESIDE_CUES = 0.25


class Candidate(NamedTuple):
    speaker: str
    rank: int
    grammar: str
    accent: str
    probability: float
    """Among the candidates, with every grammar equally likely beforehand, and its accents as their weights say."""
    words: int


def identify(
    observed: Observed,
    grammars: Iterable[PathLike | Grammar] | PathLike | Grammar | None = None,
    lexicon: PathLike | Lexicon | None = None,
    *,
    n: int | None = None,
    each_accent: bool = False,
    by: str = "speaker",
    where: Where | None = None,
    notation: str = "ipa",
    skip_bad: bool = False,
    cues: Cues | bool = True,
) -> Results[Candidate]:
    """Rank grammars by how well they fit each speaker.

    It gives the `n` likeliest, each with its likeliest accent.

    The default grammars are the bundled foreign accents of English. With `each_accent`, or with only one grammar,
    accents are ranked one by one. `by` names a column whose values take the place of speakers. Trained `cues`
    are used if there are some for every candidate, as there are for the default ones.
    """
    given = [grammars] if isinstance(grammars, str | os.PathLike | Grammar) else list(dict.fromkeys(grammars or ()))
    loaded = [load(grammar) for grammar in given or [name for name in bundled(GRAMMARS) if name.endswith("-en")]]
    if sum(len(grammar.accents) for grammar in loaded) < 2:
        raise FstcError(f"{loaded[0].name} has one accent, so there is nothing to choose between; give more grammars")
    problems = Problems(skip_bad)
    rows = chosen_observations(observed, where, loaded[0].inventory, notation, problems)
    source = None if lexicon is None else loaded[0].lexicon(lexicon, notation=notation, skip_bad=skip_bad)
    lexicons: dict[str, Lexicon] = {}
    expected = [expect(grammar, rows, source, None, notation, problems, lexicons) for grammar in loaded]
    skipped = list({str(error): error for error in problems.skipped}.values())
    # Likelihoods compare only over the same rows, so a word that one grammar cannot read is left out for all.
    common = set.intersection(*(set(_items(own)) for own in expected))
    kept = [np.array([item in common for item in _items(own)]) for own in expected]
    everyone, codes = expected[0].observations.groups(by)
    counts = np.bincount(codes[kept[0]], minlength=len(everyone))
    few = [
        FstcError(f"{name}: identifying an accent needs at least {MIN_WORDS} words, not {count}", Place(rows.source))
        for name, count in zip(everyone, counts.tolist(), strict=True)
        if count < MIN_WORDS
    ]
    if few and (not skip_bad or len(few) == len(everyone)):
        raise few[0]
    names, trained = [grammar.name for grammar in loaded], read_cues(BUNDLED) if cues is True else cues or None
    if trained and not (len(set(names)) > 1 and set(names) <= trained.weights.keys()):
        trained = None
    scoring = zip(progress(expected, "scoring"), kept, strict=True)
    words = _mixed([_likelihoods(own, broad=bool(trained))[keep] for own, keep in scoring], loaded)
    evidence = totals(words, codes[kept[0]], len(everyone)) * _WORD_WEIGHT
    if trained:
        edits = count_edits(expected[0], loaded[0].inventory, np.flatnonzero(kept[0]), codes[kept[0]], len(everyone))
        sizes = [len(grammar.accents) for grammar in loaded]
        evidence = _BESIDE_CUES * evidence + np.repeat(trained.evidence(edits, names), sizes, axis=1)
    ranking = (
        Candidate(speaker, rank, *found, count)
        for speaker, count, own in zip(everyone, counts.tolist(), evidence, strict=True)
        if count >= MIN_WORDS
        for rank, found in enumerate(_ranked(loaded, own, each_accent or len(loaded) == 1)[:n], 1)
    )
    return Results(ranking, skipped + few, expected[0].unsaid)


def _items(expected: Expected) -> Iterable[tuple[str, str]]:
    rows = expected.observations
    return zip(rows.words, rows.columns.get("canonical") or rows.words, strict=True)


def _likelihoods(expected: Expected, *, broad: bool) -> np.ndarray:
    """The log likelihood of each observation in each accent. A word's pronunciations are equally likely."""
    expected.check_lengths()
    grammar, heard = expected.grammar, expected.observations.observed
    firsts: dict[str, int] = {}
    same = np.array([firsts.setdefault(text, row) for row, text in enumerate(expected.observations["observed"])])
    cases, which = np.unique(expected.choices * len(heard) + same[expected.owners], return_inverse=True)
    entries, rows = np.divmod(cases, len(heard))
    distinct, rows = np.unique(rows, return_inverse=True)
    written = Broadener(grammar.inventory).forms if broad else lambda forms: forms
    heard, columns = written(heard.take(distinct)), []
    for accent in grammar.accents:
        variants = expected.expansion.variants(accent, VARIANTS)
        chances = -variants.costs - _log_sums(-variants.costs, variants.offsets)[variants.owners()]
        comparer = Comparer(
            written(variants.forms), heard, inventory=grammar.inventory, stress=expected.observations.marks_stress
        )
        chosen, bounds = gathered(variants.offsets, entries)
        costs = comparer.costs(chosen, np.repeat(rows, np.diff(bounds)))
        by_entry = _log_sums(chances[chosen] - _SHARPNESS * costs, bounds)[which]
        columns.append(_log_sums(by_entry, expected.offsets) - np.log(np.diff(expected.offsets)))
    return np.column_stack(columns)


def _log_sums(logs: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """The sum of each range, as a logarithm. A constraint may have left a range empty."""
    sums, filled = np.full(len(offsets) - 1, -np.inf), np.diff(offsets) > 0
    sums[filled] = np.logaddexp.reduceat(logs, offsets[:-1][filled])
    return sums


def _mixed(by_grammar: list[np.ndarray], grammars: Sequence[Grammar]) -> np.ndarray:
    """The accents of all the grammars side by side, each mixed with the others. A row is scaled by its best."""
    best = np.max([own.max(axis=1) for own in by_grammar], axis=0)[:, None]
    chances = [np.exp(own - best) for own in by_grammar]
    means = [own @ grammar.manifest.shares()[:, None] for own, grammar in zip(chances, grammars, strict=True)]
    mixtures = [_OWN * own + _SAME_GRAMMAR * mean for own, mean in zip(chances, means, strict=True)]
    return np.log(np.hstack(mixtures) + _ANY_GRAMMAR * np.mean(means, axis=0))


def _ranked(grammars: Sequence[Grammar], evidence: np.ndarray, each_accent: bool) -> list[tuple[str, str, float]]:
    """(grammar, accent, probability), given the log evidence for every accent of every grammar."""
    sizes = [len(grammar.accents) for grammar in grammars]
    chances = np.exp(evidence - evidence.max()) * np.concatenate([grammar.manifest.shares() for grammar in grammars])
    found: list[tuple[str, str, float]] = []
    for grammar, own in zip(grammars, np.split(chances / chances.sum(), np.cumsum(sizes)[:-1]), strict=True):
        if each_accent:
            found += [(grammar.name, accent, p) for accent, p in zip(grammar.accents, own.tolist(), strict=True)]
        else:
            found.append((grammar.name, grammar.accents[own.argmax()], float(own.sum())))
    return sorted(found, key=lambda candidate: -candidate[2])
