"""How far each speaker is from a lexicon, or from reference speakers."""

import os
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from fstcompile.assess.comparer import Comparer
from fstcompile.assess.observations import REQUIRED, Observations, Observed, marks_stress, read_observations
from fstcompile.compiler.recipes.sources import lexicon_inventory, load_lexicon
from fstcompile.errors import FstcError, Place, shortened
from fstcompile.io.files import PathLike, label, read_text
from fstcompile.io.tables import find_header, parse_table
from fstcompile.kernels import spans
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.lexicon.reader import parse_lexicon
from fstcompile.phones.forms import Forms, gathered, offsets_of
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.metric import Metric

if TYPE_CHECKING:
    from fstcompile.assess.expected import Where

#: Listeners mind that a word is off far more than how far off it is, so a word counts as the root of its cost.
POWER = 0.5
#: The temperature of the soft minimum over reference speakers: 0 would take the nearest, and infinity the mean.
SOFTNESS = 0.09

Reference = Observed | Lexicon

_PAIRS_AT_ONCE = 1 << 20


class Score(NamedTuple):
    speaker: str
    distance: float
    words: int
    """How many of the speaker's words were measured."""


class Scores(list[Score]):
    """A score for each speaker, in the order of the observations."""

    def __init__(self, scores: list[Score], skipped: list[FstcError], unsaid: int) -> None:
        super().__init__(scores)
        self.skipped = skipped
        """Rows that could not be read, and words that the reference lacks."""
        self.unsaid = unsaid
        """How many rows had an empty `observed` cell."""


def score(
    observed: Observed,
    reference: Reference,
    metric: PathLike | Metric = "default",
    *,
    by: str = "speaker",
    where: "Where | None" = None,
    inventory: Inventory = IPA,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Scores:
    """The mean, over each speaker's words, of how far the word is from the reference.

    From a lexicon, that is the root of the cost to its nearest pronunciation. Reference speakers are one weighted
    set: a form is near if many of them say something near it. Stress counts only if both sides mark it.
    `where` chooses among the observed rows, and leaves the reference whole.
    """
    heard = read_observations(observed, inventory=inventory, notation=notation, skip_bad=skip_bad)
    if where:
        from fstcompile.assess.expected import selected  # loads the compiler, which a score does not need

        heard = selected(heard, where)
    standard = _read_reference(reference, inventory, notation, skip_bad)
    said = np.flatnonzero(np.diff(heard.observed.offsets))
    kinds: dict[tuple[str, str], int] = {}
    texts = heard["observed"]
    kind = np.array([kinds.setdefault((heard.words[row], texts[row]), len(kinds)) for row in said.tolist()], np.int64)
    rows = said[np.unique(kind, return_index=True)[1]]
    found = _word_scores(heard.take(rows), standard, metric, lexicon_inventory(reference, inventory))[kind]
    known = ~np.isnan(found)
    if not known.any():
        raise FstcError(f"none of the words that were said is in {standard.source}", Place(heard.source))
    names, codes = heard.groups(by)
    counts = np.bincount(codes[said[known]], minlength=len(names))
    totals = np.bincount(codes[said[known]], found[known], len(names))
    means = np.divide(totals, counts, out=np.full(len(names), np.nan), where=counts > 0)
    lacking = {heard.words[row]: row for row in said[~known][::-1].tolist()}
    missing = [FstcError(f"{shortened(w)!r} is not in {standard.source}", heard.place(r)) for w, r in lacking.items()]
    scores = list(map(Score, names, means.tolist(), counts.tolist()))
    return Scores(scores, heard.skipped + standard.skipped + missing[::-1], len(heard) - len(said))


def _read_reference(source: Reference, inventory: Inventory, notation: str, skip_bad: bool) -> Observations | Lexicon:
    """A file is a table of observations if its header says so, and otherwise a lexicon."""
    if isinstance(source, Lexicon):
        return source
    if isinstance(source, str | os.PathLike) and not (
        os.path.isdir(source) or str(source).lower().endswith(".textgrid")
    ):
        if source != "-" and not os.path.exists(source):
            return load_lexicon(source, inventory=inventory, notation=notation, skip_bad=skip_bad)
        text = read_text(source)
        lines = text.split("\n")
        if not find_header(lines, REQUIRED):
            return parse_lexicon(text, label(source), inventory=inventory, notation=notation, skip_bad=skip_bad)
        source = parse_table(lines, REQUIRED, label(source))
    return read_observations(source, inventory=inventory, notation=notation, skip_bad=skip_bad)


def _choices(standard: Observations | Lexicon, words: list[str]) -> tuple[Forms, list[Counter[int]]]:
    """The reference's forms and, for each word, how often each of them stands for it."""
    if isinstance(standard, Lexicon):
        return standard.forms, [Counter(standard.find(word)) for word in words]
    rows: dict[str, int] = {}
    counts: dict[str, Counter[int]] = {}
    for row, (word, text) in enumerate(zip(standard.words, standard["observed"], strict=True)):
        if text:
            counts.setdefault(folded(word), Counter())[rows.setdefault(text, row)] += 1
    return standard.observed, [counts.get(folded(word)) or Counter() for word in words]


def _word_scores(
    heard: Observations, standard: Observations | Lexicon, metric: PathLike | Metric, inventory: Inventory
) -> np.ndarray:
    """One score for each row, or NaN where the reference lacks the word."""
    words, word_of = heard.groups("word")
    forms, choices = _choices(standard, words)
    forms = forms.take([form for counts in choices for form in counts])
    shares = np.array([count / total for counts in choices for total in [counts.total()] for count in counts.values()])
    offsets = offsets_of([len(counts) for counts in choices])
    stress = marks_stress(heard.observed) and marks_stress(forms)
    comparer = Comparer(heard.observed, forms, metric, inventory=inventory, stress=stress)
    sizes = np.diff(offsets)
    known = np.flatnonzero(sizes[word_of])
    scores = np.full(len(heard), np.nan)
    for start, stop in spans(len(known), max(1, _PAIRS_AT_ONCE // int(sizes.max(initial=1)))) if len(known) else ():
        rows = known[start:stop]
        references, bounds = gathered(offsets, word_of[rows])
        apart = (comparer.costs(np.repeat(rows, np.diff(bounds)), references) / comparer.metric.ceiling) ** POWER
        scores[rows] = nearest = np.minimum.reduceat(apart, bounds[:-1])
        if isinstance(standard, Observations):
            closeness = shares[references] * np.exp((np.repeat(nearest, np.diff(bounds)) - apart) / SOFTNESS)
            scores[rows] += np.maximum(-SOFTNESS * np.log(np.add.reduceat(closeness, bounds[:-1])), 0)
    return scores
