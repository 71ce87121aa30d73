"""Aligns one lot of recordings with PocketSphinx's model, choosing among a few forms of each word."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.speech.aligned import AlignedRecording, AlignedWord, Alignment, Frames, lacking, too_short
from fstcompile.speech.audio import FRAME_RATE, SAMPLE_RATE, extra, read_audio
from fstcompile.speech.model import Script
from fstcompile.speech.sphinx.choices import Choice
from fstcompile.speech.sphinx.engine import FrontEnd
from fstcompile.speech.sphinx.gaussians import NOISES, SILENCE, STATES, english_model, feature_streams
from fstcompile.speech.sphinx.network import best_path, phone_loop, sentence_network

#: Chosen on learners' recordings, to keep about 98% of those with the right text; docs/evaluation.md has the figures.
LEAST_FIT, SQUEEZED_COST, VARIANT_COST = -4.2, 3.0, 1.0


class Lot(NamedTuple):
    scripts: Sequence[Script]
    choices: dict[str, list[Choice]]


def align_lot(lot: Lot) -> list[Alignment | FstcError]:
    results: list[Alignment | FstcError] = []
    # The matrices are small, and on a busy machine BLAS's own threads make their products ten times slower.
    with FrontEnd() as front_end, extra("threadpoolctl").threadpool_limits(1):
        for recording, words in lot.scripts:
            try:
                if missing := [word for word in words if not lot.choices[word]]:
                    raise lacking(missing)
                samples = read_audio(recording.path)
                aligned, frames = _align_words(front_end.cepstra(samples), words, lot.choices)
                whole = AlignedRecording(recording, len(samples) / SAMPLE_RATE, aligned)
                results.append(Alignment(whole, _fits_text(aligned, frames), frames))
            except FstcError as error:
                results.append(recording.problem(error.cause))
    return results


def _align_words(
    cepstra: np.ndarray, words: Sequence[str], choices: Mapping[str, Sequence[Choice]]
) -> tuple[list[AlignedWord], Frames]:
    model = english_model()
    numbers = {phone: number for number, phone in enumerate(model.phones)}
    branches = [[(tuple(numbers[u] for u in c.units), c.cost) for c in choices[word]] for word in words]
    network, loop = sentence_network(model, branches), phone_loop(model)
    senones = np.union1d(np.arange(STATES * len(model.phones)), model.sequences[network.sequence])
    likelihoods = model.likelihoods(feature_streams(cepstra), senones)
    path, free = (best_path(model, allowed, senones, likelihoods) for allowed in (network, loop))
    if not path or not free:
        raise too_short(len(cepstra) / FRAME_RATE)
    spoken = ~np.isin(loop.phone[free.arcs], [numbers[filler] for filler in (SILENCE, *NOISES)])
    heard = np.repeat(np.cumsum(spoken) * spoken, np.diff(free.bounds))
    scores = path.likelihoods - free.likelihoods
    totals = np.concatenate([[0], np.cumsum(scores, dtype=np.float64)])
    usual = (1 / (1 - model.staying)).sum(axis=1)[network.phone[path.arcs]]
    aligned = []
    for word, first in zip(words, _word_starts(network.word[path.arcs]), strict=True):
        choice = choices[word][network.form[path.arcs[first]]]
        units = slice(first, first + len(choice.units) + 1)
        bounds = _at_phones(choice.steps, path.bounds[units]).round().astype(np.int64)
        durations = np.diff(_at_phones(choice.steps, np.cumsum([0, *usual[units][: len(choice.units)]])))
        means = np.diff(totals[bounds]) / np.maximum(np.diff(bounds), 1)
        score = float(np.average(means, weights=np.diff(bounds)))
        aligned.append(AlignedWord(word, choice.phones, choice.canonical, bounds, durations, means, score))
    return aligned, Frames(cepstra, path.likelihoods, scores, heard)


def _at_phones(steps: Sequence[int], times: np.ndarray) -> np.ndarray:
    """From the times between units, those between phones. A phone with no unit shares the time of its neighbour's."""
    ends = {step: at for at, step in enumerate(steps)} | {0: 0}
    return np.interp(range(len(steps)), list(ends.values()), times[list(ends)])


def _word_starts(words: np.ndarray) -> np.ndarray:
    numbers, starts = np.unique(words, return_index=True)
    return starts[numbers >= 0]


def _fits_text(words: Sequence[AlignedWord], frames: Frames) -> bool:
    """Any text aligns with enough sound, so this is asked afterwards.

    The fit is the mean score of the frames that hold a word or other speech, so that silence does not count. A poor
    speaker scores low too, but only a wrong text has many phones squeezed into the fewest frames that a phone can take.
    A grammar's variants help any text to fit, so their share counts against it.
    """
    bounds, speech = [word.bounds for word in words], frames.heard > 0
    for own in bounds:
        speech[own[0] : own[-1]] = True
    squeezed = np.concatenate([np.diff(own) for own in bounds]) <= STATES
    variants = sum(word.phones != word.canonical for word in words)
    fit = frames.scores[speech].mean() - SQUEEZED_COST * squeezed.mean() - VARIANT_COST * variants / len(bounds)
    return bool(fit >= LEAST_FIT)
