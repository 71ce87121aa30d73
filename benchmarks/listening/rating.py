"""Fits the rater to experts' scores, and to phones that are known to be wrong."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from benchmarks.listening.corpus import Rating
from fstcompile.phones.metric_files import load_metric
from fstcompile.speech.neural import rater
from fstcompile.speech.neural.layer import Weights
from fstcompile.speech.neural.rater import Clues
from fstcompile.speech.neural.readings import Reading
from fstcompile.speech.neural.units import BLANK, Units

EPOCHS, BATCH, RATE, DECAY, DROPOUT = 20, 24, 4e-3, 0.5, 0.2
#: About what the experts give a word with one wrong phone.
WRONG_WORD = 0.4


class Rated(NamedTuple):
    clues: Clues
    units: np.ndarray
    words: np.ndarray


def by_experts(readings: Sequence[Reading], ratings: Sequence[Rating]) -> tuple[np.ndarray, np.ndarray]:
    """A phone that the experts' form lacks, which is mostly an r, is as good as the others of its word."""
    units = [
        np.array(rating.scores)[links if links.any() else slice(None)].mean()
        for reading, rating in zip(readings, ratings, strict=True)
        for links in rating.links(reading.canonical).T
    ]
    return np.array(units), np.array([rating.accuracy for rating in ratings])


def by_comparison(canonical: Sequence[Sequence[int]], said: Sequence[Sequence[int]]) -> tuple[np.ndarray, np.ndarray]:
    units = []
    for wanted, own in zip(canonical, said, strict=True):
        units.append(np.zeros(len(wanted)))
        for start, _, size in SequenceMatcher(None, wanted, own, False).get_matching_blocks():
            units[-1][start : start + size] = 1
    return np.concatenate(units), np.where([a == b for a, b in zip(canonical, said, strict=True)], 1, WRONG_WORD)


def joined(batch: Sequence[Rated]) -> Rated:
    parts, words, sentences = [], 0, 0
    for clues, _, _ in batch:
        parts.append(clues._replace(words=clues.words + words, sentences=clues.sentences + sentences))
        words, sentences = words + len(clues.sentences), parts[-1].sentences[-1] + 1
    scores = (np.concatenate([rated[at] for rated in batch], dtype=np.float32) for at in (1, 2))
    return Rated(Clues(*map(np.concatenate, zip(*parts, strict=True))), *scores)


def _distances(units: Units) -> np.ndarray:
    """By the default metric, with a mean of 2. To leave a phone out counts as half of that."""
    phones = {units.column(phone): units.phone_set.inventory.phone(phone) for phone in units.phone_set.names}
    costs, metric = np.zeros((len(units), len(units)), np.float32), load_metric()
    costs[1:, 1:] = [[metric.substitution(phones[a], phones[b]) for b in sorted(phones)] for a in sorted(phones)]
    costs[:, BLANK] = costs.mean() / 2
    return 2 * costs / costs.mean()


def fit_rater(examples: Sequence[Rated], units: Units) -> Weights:
    import torch

    random, clues = np.random.default_rng(0), examples[0].clues
    first = rater.first_weights(_distances(units), clues.sounds.shape[1], random)
    weights = {name: torch.tensor(own, requires_grad=True) for name, own in first.items()}
    optimiser, batches = torch.optim.AdamW(weights.values(), weight_decay=DECAY), len(examples) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=EPOCHS * batches, pct_start=0.1)
    torch.manual_seed(0)
    for _ in range(EPOCHS):
        for batch in np.array_split(random.permutation(len(examples)), batches):
            clues, *wanted = joined([examples[at] for at in batch])
            pairs = zip(rater.forward(weights, clues, DROPOUT), map(torch.from_numpy, wanted), strict=True)
            optimiser.zero_grad()
            sum(torch.nn.functional.binary_cross_entropy(own, scores) for own, scores in pairs).backward()
            optimiser.step()
            schedule.step()
    return {name: own.detach().numpy() for name, own in weights.items()}
