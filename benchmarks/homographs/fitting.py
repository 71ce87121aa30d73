"""Fitting the weights by regularised maximum likelihood. Which kind a reading has in a sentence is left hidden."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from benchmarks.homographs.sentences import Sentence
from fstcompile.lexicon.entries import folded
from fstcompile.text.homographs import Candidate, Homographs

#: The prior variance of a weight that a kind shares, of a word's own, and of one that holds in every context.
SHARED_VARIANCE, OWN_VARIANCE, BIAS_VARIANCE = 0.5, 0.5, 1.5
#: How much an example counts, beside one Wikipedia sentence as it was typed.
BARE, EVERYDAY, LENT = 0.5, 5.0, 0.15
#: Smaller weights are dropped and the rest fitted again, which keeps the file short.
LEAST_SHARED, LEAST_OWN = 0.15, 0.1
#: A cue that is rarer than this has no shared weight.
LEAST_COUNT = 3
STEPS = 80

_ALWAYS = "_"


class Example(NamedTuple):
    cues: list[str]
    candidates: list[Candidate]
    reading: str
    weight: float


def marked(homographs: Homographs, sentence: Sentence, weight: float) -> Iterator[Example]:
    for at, reading in sentence.readings.items():
        context = homographs.classes.context(sentence.words, at)
        candidates = list(homographs.candidates(folded(sentence.words[at].text), context))
        if candidates[0].shared:
            yield Example(homographs.classes.cues(context), candidates, reading, weight)


def lent(homographs: Homographs, kinds: list[str], sentence: Sentence, weight: float) -> Iterator[Example]:
    """The other words whose class has a kind's name. Where `destroy` can stand, `record` is likely to be a verb."""
    candidates = [Candidate(kind, 0.0, homographs.kinds[kind], [f"/{kind}"]) for kind in kinds]
    for at, word in enumerate(sentence.words):
        if word.text.islower() and word.text not in homographs.readings:
            context = homographs.classes.context(sentence.words, at)
            if (kind := context.word.tag.lower()) in kinds:
                yield Example(homographs.classes.cues(context), candidates, kind, weight)


def examples(homographs: Homographs, typed: Iterable[Sentence], spoken: Iterable[Sentence]) -> Iterator[Example]:
    kinds = [kind for kind in homographs.kinds if kind.upper() in homographs.classes.names]
    for sentence in typed:
        yield from marked(homographs, sentence, 1.0)
        yield from marked(homographs, sentence.bare(), BARE)
        yield from lent(homographs, kinds, sentence, LENT)
    for sentence in spoken:
        first, *rest = sentence.words
        for version in sentence._replace(words=[first._replace(text=first.text.title()), *rest]), sentence.bare():
            yield from marked(homographs, version, EVERYDAY / 2)
            yield from lent(homographs, kinds, version, EVERYDAY * LENT / 2)


class _Problem:
    """Scores are `cues @ shared @ kinds + own @ weights + starts`, with one for each candidate of each example."""

    def __init__(self, examples: Sequence[Example]) -> None:
        counts = Counter(cue for example in examples for cue in example.cues)
        cues = {cue: at for at, cue in enumerate(cue for cue, count in counts.items() if count >= LEAST_COUNT)}
        candidates = [(example, candidate) for example in examples for candidate in example.candidates]
        kinds = sorted({kind for _, candidate in candidates for kind in candidate.shared})
        own: dict[tuple[str, str], int] = {}
        own_rows = [[own.setdefault(key, len(own)) for key in _own_keys(*pair)] for pair in candidates]
        self.keys = [(kind, cue) for cue in cues for kind in kinds] + list(own)
        self.shared_count = len(cues) * len(kinds)
        self.cues = _indicators([[cues[cue] for cue in e.cues if cue in cues] for e in examples], len(cues))
        self.own = _indicators(own_rows, len(own))
        sizes = [len(example.candidates) for example in examples]
        self.firsts = np.cumsum([0, *sizes[:-1]])
        self.example_of = np.repeat(np.arange(len(examples)), sizes)
        cells = [
            [at * len(kinds) + kinds.index(kind) for kind in candidate.shared]
            for at, (_, candidate) in zip(self.example_of.tolist(), candidates, strict=True)
        ]
        self.kinds = _indicators(cells, len(examples) * len(kinds))
        self.starts = np.array([candidate.start for _, candidate in candidates])
        self.right = np.array([candidate.reading == example.reading for example, candidate in candidates])
        self.weights = np.array([example.weight for example in examples])
        self.variances = np.full(len(self.keys), OWN_VARIANCE, float)
        self.variances[[cue == _ALWAYS for _, cue in self.keys]] = BIAS_VARIANCE
        self.variances[: self.shared_count] = SHARED_VARIANCE

    def loss(self, weights: np.ndarray) -> tuple[float, np.ndarray]:
        """The negative log of the posterior, and its gradient."""
        shared, own = weights[: self.shared_count].reshape(self.cues.shape[1], -1), weights[self.shared_count :]
        scores = self.kinds @ (self.cues @ shared).ravel() + self.own @ own + self.starts
        odds = np.exp(scores - np.maximum.reduceat(scores, self.firsts)[self.example_of]) + 1e-300
        total, right = np.add.reduceat(odds, self.firsts), np.add.reduceat(odds * self.right, self.firsts)
        slopes = (
            self.weights[self.example_of] * odds * (1 / total[self.example_of] - self.right / right[self.example_of])
        )
        by_kind = (self.kinds.T @ slopes).reshape(len(self.firsts), -1)
        gradient = np.concatenate([(self.cues.T @ by_kind).ravel(), self.own.T @ slopes])
        loss = self.weights @ np.log(total / right) + (weights**2 / self.variances).sum() / 2
        return loss, gradient + weights / self.variances

    def solve(self, start: np.ndarray, free: np.ndarray) -> np.ndarray:
        """The best weights, of which those that are not `free` are zero."""
        weights = np.zeros(len(start))
        # Common cues have steep gradients, and evening them out saves most of the steps.
        uses = np.concatenate([np.repeat(self.cues.sum(0), self.shared_count // self.cues.shape[1]), self.own.sum(0)])
        scale = (1 / np.sqrt(1 / self.variances + uses / 100))[free]

        def loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
            weights[free] = scaled * scale
            value, gradient = self.loss(weights)
            return value, gradient[free] * scale

        weights[free] = (
            scale * minimize(loss, start[free] / scale, jac=True, method="L-BFGS-B", options={"maxiter": STEPS}).x
        )
        return weights


def _own_keys(example: Example, candidate: Candidate) -> list[tuple[str, str]]:
    """A reading has a weight for each cue. As one of its kinds it has only a bias, and so has a lent word's kind."""
    whole, *parts = candidate.own
    cues = [_ALWAYS] if whole.startswith("/") else example.cues
    return [(whole, cue) for cue in cues] + [(part, _ALWAYS) for part in parts]


def _indicators(rows: Sequence[Sequence[int]], width: int) -> csr_array:
    columns = np.fromiter((column for row in rows for column in row), np.int32)
    return csr_array((np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)])), (len(rows), width))


def fit(examples: Sequence[Example]) -> dict[str, dict[str, float]]:
    problem = _Problem(examples)
    size = len(problem.keys)
    weights = problem.solve(np.zeros(size), np.ones(size, bool))
    least = np.where(np.arange(size) < problem.shared_count, LEAST_SHARED, LEAST_OWN)
    weights = problem.solve(weights, (abs(weights) >= least) | (problem.variances == BIAS_VARIANCE))
    fitted: dict[str, dict[str, float]] = {}
    for (name, cue), weight in sorted(zip(problem.keys, weights.round(1).tolist(), strict=True)):
        if weight and not name.startswith("/"):
            fitted.setdefault(name, {})[cue] = weight
    return fitted
