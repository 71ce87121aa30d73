"""Scores from 0 to 1 for the canonical phones of some words, and for the words.

Without a rater, a phone's score is its probability against its rivals. Listeners forgive some of those rivals and not
others, and forgive less in a word or a sentence that is poor besides. A rater is a small network that has learned this.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from fstcompile.phones.forms import offsets_of
from fstcompile.speech.neural.goodness import FLOOR, rivals
from fstcompile.speech.neural.layer import Weights, linear, random_weights
from fstcompile.speech.neural.networks import extra
from fstcompile.speech.neural.readings import Reading
from fstcompile.speech.neural.units import BLANK, Hearing

#: The words of a longer text are rated in sentences of about this many.
SENTENCE_WORDS = 20
WIDTH, SOUND_WIDTH = 64, 16
_LONG_PAUSE = 50  # frames
_MEASURES = 13  # of a unit in `forward`: seven of timing, two distances, and four of its own and its best rival's odds


class Clues(NamedTuple):
    """About the units of some words' canonical forms. Each but the last has a row for each unit."""

    units: np.ndarray
    rivals: np.ndarray
    timing: np.ndarray
    """The lengths of its word and of the pauses around that, and whether it is the first unit and the last."""
    sounds: np.ndarray
    """The mean of the encoder's output over the frames that are likeliest to be the unit."""
    words: np.ndarray
    sentences: np.ndarray
    """For each word."""


def clues_of(readings: Sequence[Reading], hearing: Hearing, logs: np.ndarray, features: np.ndarray) -> Clues:
    units, scores, timing, sounds = [], [], [], []
    for reading in readings:
        own, frames = hearing.of(reading.canonical) or [BLANK], slice(reading.start, max(reading.start, reading.stop))
        best = logs[frames].argmax(axis=1)
        spoken = np.flatnonzero(best != BLANK)
        span = slice(spoken[0], spoken[-1] + 1) if len(spoken) else slice(0, 0)
        pauses = np.minimum([span.start, len(best) - span.stop], _LONG_PAUSE)
        whole = np.log1p([len(own), count_phones(best), span.stop - span.start, *pauses])
        timing += [(*whole / 2, at == 0, at == len(own) - 1) for at in range(len(own))]
        shares = np.exp(np.maximum(logs[frames][:, own].T, FLOOR) / 2, dtype=np.float32)
        sounds.append(shares / shares.sum(axis=1, keepdims=True) @ features[frames].astype(np.float32))
        units.append(own)
        scores.append(rivals(logs[frames], own))
    words = np.arange(len(readings))
    sentences = words * -(-len(words) // SENTENCE_WORDS) // len(words)
    rows = np.concatenate(scores, dtype=np.float32), np.array(timing, np.float32), np.concatenate(sounds)
    return Clues(np.concatenate(units), *rows, words.repeat(list(map(len, units))), sentences)


def count_phones(best: np.ndarray) -> int:
    """How many there seem to be in some frames, given the likeliest unit of each."""
    return int(np.count_nonzero(np.diff(best, prepend=BLANK)[best != BLANK]))


def rate(rater: Weights, clues: Clues) -> tuple[np.ndarray, np.ndarray]:
    """The score of each unit, and of each word. With no rater, a word's is the geometric mean of its units'."""
    if rater:
        torch = extra("torch")
        units, words = forward({name: torch.from_numpy(own) for name, own in rater.items()}, clues)
        return np.asarray(units), np.asarray(words)
    logs = clues.rivals[np.arange(len(clues.units)), clues.units]
    return np.exp(logs), np.exp(np.bincount(clues.words, logs) / np.bincount(clues.words))


def phone_scores(readings: Sequence[Reading], hearing: Hearing, clues: Clues, scores: np.ndarray) -> list[np.ndarray]:
    """From the scores of units, those of each word's canonical phones. One with no unit has the mean of its word's."""
    found = []
    for reading, own in zip(readings, np.split(scores, offsets_of(np.bincount(clues.words))[1:-1]), strict=True):
        parts = np.split(own, offsets_of([len(hearing.sound(phone)) for phone in reading.canonical])[1:])[:-1]
        found.append(np.array([(part if len(part) else own).mean() for part in parts]))
    return found


def first_weights(distances: np.ndarray, channels: int, random: np.random.Generator) -> dict[str, np.ndarray]:
    """`distances[a, b]` is how bad it is thought to be that unit `a` sounds like `b`."""
    units = len(distances)
    shapes = {
        "sound": (SOUND_WIDTH, channels),
        "unit": (WIDTH, 2 * units + SOUND_WIDTH + _MEASURES),
        "context": (WIDTH, 5 * WIDTH),
    }
    return random_weights(shapes | {"phone": (1, WIDTH), "word": (1, 2 * WIDTH)}, random) | {"distances": distances}


def forward(weights: Mapping[str, Any], clues: Clues, dropout: float = 0.0) -> tuple[Any, Any]:
    """As `rate`, in tensors. Each unit is judged with its neighbours, its word and its sentence."""
    torch = extra("torch")
    functions = torch.nn.functional
    units, others, timing, sounds, words, sentences = map(torch.from_numpy, clues)

    def pooled(values: Any, groups: Any, how: str = "mean") -> Any:
        empty = values.new_zeros(int(groups[-1]) + 1, values.shape[1])
        return empty.scatter_reduce(0, groups[:, None].expand_as(values), values, how, include_self=False)

    others = others.clamp(min=FLOOR)
    own, best = others.gather(1, units[:, None]), others.scatter(1, units[:, None], FLOOR).amax(1, keepdim=True)
    identity = functions.one_hot(units, others.shape[1])
    sound = linear(weights, "sound", sounds * functions.dropout(torch.ones(sounds.shape[1]), 2 * dropout)).tanh()
    distances = weights["distances"][units]
    far = [(distances * (others / heat).softmax(dim=1)).sum(dim=1, keepdim=True) for heat in (1, 3)]
    inputs = torch.cat(
        [identity, sound, *far, (others / 2).exp(), own / 4, own.exp(), best / 4, (own / 4).exp(), timing], dim=1
    )
    hidden = functions.dropout(functions.gelu(linear(weights, "unit", inputs)), dropout)
    before, after = hidden.roll(1, 0) * (1 - timing[:, -2:-1]), hidden.roll(-1, 0) * (1 - timing[:, -1:])
    around = pooled(hidden, words)[words], pooled(hidden, sentences[words])[sentences[words]]
    hidden = functions.gelu(linear(weights, "context", torch.cat([hidden, before, after, *around], dim=1)))
    whole = torch.cat([pooled(hidden, words), pooled(hidden, words, "amax")], dim=1)
    return linear(weights, "phone", hidden)[:, 0].sigmoid(), linear(weights, "word", whole)[:, 0].sigmoid()
