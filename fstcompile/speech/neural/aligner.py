"""Aligns one recording by its probabilities: which phones were said, when, and how good each canonical one is."""

import numpy as np

from fstcompile.speech.aligned import AlignedRecording, AlignedWord, Alignment, Impression, too_short
from fstcompile.speech.model import Script
from fstcompile.speech.neural.lattices import Lattices
from fstcompile.speech.neural.layer import Weights
from fstcompile.speech.neural.listening import Sound
from fstcompile.speech.neural.paths import Path, Prices, best_path
from fstcompile.speech.neural.rater import clues_of, count_phones, phone_scores, rate
from fstcompile.speech.neural.readings import accented_path, readings_of
from fstcompile.speech.neural.timing import bounds_of
from fstcompile.speech.neural.units import BLANK

#: Chosen on learners' recordings, to keep about 99% of those with the right text.
LEAST_FIT = -3.3
USUAL_FRAMES = 8


def align_sound(script: Script, sound: Sound, lattices: Lattices, rater: Weights) -> Alignment:
    logs, hearing, slots = sound.logs, lattices.hearing, lattices.slots(script)
    path = best_path(lattices.lattice(slots, accented=False), hearing, logs, Prices())
    if not path or (count := sum(len(slots[slot].canonical) for slot in path.slots)) > len(logs):
        raise too_short(sound.seconds)
    impression = _impression(sound, path, count)
    fits = impression.fit >= LEAST_FIT
    if fits and lattices.grammar:
        path = accented_path(lattices, slots, path, logs, Prices())
    readings = readings_of(path, slots, hearing, len(logs))
    if not (bounds := bounds_of(readings, sound.loud, len(logs))):
        raise too_short(sound.seconds)
    clues = clues_of(readings, hearing, logs, sound.features)
    units, scores = rate(rater, clues)
    parts = zip(
        script.words, readings, bounds, phone_scores(readings, hearing, clues, units), scores.tolist(), strict=True
    )
    words = []
    for word, (canonical, tokens, _, _), times, own, score in parts:
        phones = tuple(token.phone for token in tokens)
        words.append(AlignedWord(word, phones, canonical, times, np.full(len(phones), USUAL_FRAMES), own, score))
    return Alignment(AlignedRecording(script.recording, sound.seconds, words), fits, impression)


def _impression(sound: Sound, path: Path, phones: int) -> Impression:
    best, peaks = sound.logs.argmax(axis=1), sound.logs.max(axis=1)
    heard = count_phones(best)
    spoken = best != BLANK if heard else np.ones(len(best), bool)
    fit = (path.score - float(peaks.sum())) / max(phones, heard, 1)
    return Impression(sound.features[spoken].mean(axis=0, dtype=np.float32), fit, float(peaks[spoken].mean()), heard)
