"""Trains the layer of `wav2vec2` and its rater, on learners' recordings and on synthetic native speech."""

import random
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

import fstcompile
from benchmarks.listening.corpus import Corpus
from benchmarks.listening.rating import WRONG_WORD, Rated, by_comparison, by_experts, fit_rater
from benchmarks.listening.synthetic import Said, Slips, training_speech
from fstcompile.io.cache import digest
from fstcompile.observed.recordings import Recording
from fstcompile.phonesets.phone_sets import load_phone_set
from fstcompile.speech.alignment import load_candidates
from fstcompile.speech.audio import read_audio
from fstcompile.speech.model import Script
from fstcompile.speech.neural import networks
from fstcompile.speech.neural.fitting import CHOOSING_COST, Example, fit_layer
from fstcompile.speech.neural.lattices import Lattices
from fstcompile.speech.neural.layer import ENCODER, LAYERS, PhoneLayer, Weights
from fstcompile.speech.neural.paths import Prices, best_path
from fstcompile.speech.neural.rater import clues_of
from fstcompile.speech.neural.readings import Reading, readings_of
from fstcompile.speech.neural.units import Units
from fstcompile.speech.training import example_of, new_layer

CREDIT = (
    "Trained on speechocean762 (Zhang et al. 2021, CC BY 4.0), with its experts' scores, and on speech from the Piper "
    "voices en_US-ljspeech-medium and en_GB-cori-high. It runs on facebook/wav2vec2-base-960h (Apache-2.0)."
)
#: Without its variants, the layer would learn to hear the learners' sink as think.
GRAMMAR = "zh-en"
#: A recording with a word rated lower would teach the layer to hear wrong phones as right.
LEAST_ACCURACY = 0.6
EPOCHS = 8
#: The rater also sees this share of the learners' recordings with a phone of a good word changed in the text, and as
#: many synthetic ones. From the experts alone, it learns that a fluent speaker never says a wrong phone.
PLANTED_SHARE, GOOD_WORD = 0.18, 0.95


@cache
def remembering_encoder() -> Callable[[np.ndarray], np.ndarray]:
    """From now on the encoder runs once for each recording, which saves hours, and keeps about 1 GB."""
    encoder, outputs = networks.load_encoder(ENCODER, LAYERS), {}
    run = encoder.window

    def window(samples: np.ndarray) -> np.ndarray:
        if (key := digest(samples.tobytes())) not in outputs:
            outputs[key] = run(samples)
        return outputs[key]

    encoder.window = window
    return encoder


@cache
def layer_of_known_speakers(data: Path) -> PhoneLayer:
    """Trained as the bundled layer is, but without the held-out speakers."""
    corpus = Corpus(data)
    return built_layer(corpus, corpus.known)


def built_layer(corpus: Corpus, recordings: Sequence[Recording]) -> PhoneLayer:
    with tempfile.TemporaryDirectory() as folder:
        natives = training_speech(Path(folder), fstcompile.load_lexicon("cmudict"), corpus.sentences())
        return Builder(corpus, natives).build(recordings)


class Builder:
    def __init__(self, corpus: Corpus, natives: Sequence[Said]) -> None:
        self.corpus, self.natives, self.units = corpus, natives, Units(load_phone_set("pocketsphinx"))
        self.lattices = Lattices(load_candidates(GRAMMAR, None, ()), self.units, CHOOSING_COST)
        self.hearing, self._features = self.lattices.hearing, {}

    def features(self, recording: Recording) -> np.ndarray:
        if recording.path not in self._features:
            self._features[recording.path] = remembering_encoder()(read_audio(recording.path))
        return self._features[recording.path]

    def build(self, recordings: Sequence[Recording]) -> PhoneLayer:
        return replace(self.layer(self._usable(recordings), self.natives), rater=self.rater(), credit=CREDIT)

    def rater(self) -> Weights:
        """From the known speakers. A layer is too sure of what it was trained on, so each half hears the other."""
        known = self._usable(self.corpus.known)
        halves = [([r for r in known if self.corpus.part[r.speaker] == at], self.natives[at::2]) for at in (0, 1)]
        rated = [own for old, new in (halves, halves[::-1]) for own in self._rated(self.layer(*old), *new)]
        return fit_rater(rated, self.units)

    def _usable(self, recordings: Sequence[Recording]) -> list[Recording]:
        return [r for r in recordings if all(word in self.lattices.lexicon for word in r.text.split())]

    def layer(self, learners: Sequence[Recording], natives: Sequence[Said]) -> PhoneLayer:
        clear = [r for r in learners if min(rating.accuracy for rating in self.corpus.ratings(r)) >= LEAST_ACCURACY]
        examples = [example_of(Script(r, r.text.split()), self.features(r), self.lattices) for r in clear]
        examples += [Example(self.features(r), self.hearing.of(sum(forms, ()))) for r, forms in natives]
        return fit_layer(new_layer(examples, self.units), examples, self.hearing, EPOCHS)

    def _heard(self, layer: PhoneLayer, recording: Recording) -> tuple[list[Reading], np.ndarray, np.ndarray]:
        features, slots = self.features(recording), self.lattices.slots(Script(recording, recording.text.split()))
        logs = layer.logs(features)
        path = best_path(self.lattices.lattice(slots, accented=False), self.hearing, logs, Prices())
        return readings_of(path, slots, self.hearing, len(logs)), logs, features

    def _rated(self, layer: PhoneLayer, learners: Sequence[Recording], natives: Sequence[Said]) -> Iterator[Rated]:
        chance, hearing = random.Random(0), self.hearing
        slips = Slips(chance)
        for recording in learners:
            readings, *sound = self._heard(layer, recording)
            units, words = by_experts(readings, self.corpus.ratings(recording))
            yield Rated(clues_of(readings, hearing, *sound), units, words)
            if chance.random() < PLANTED_SHARE and (good := np.flatnonzero(words >= GOOD_WORD).tolist()):
                word, units, words = chance.choice(good), units.copy(), words.copy()
                form = list(readings[word].canonical)
                at = chance.randrange(len(form))
                form[at] = slips.other(form[at])
                readings[word] = readings[word]._replace(canonical=tuple(form))
                units[sum(len(own.canonical) for own in readings[:word]) + at], words[word] = 0, WRONG_WORD
                yield Rated(clues_of(readings, hearing, *sound), units, words)
        for recording, forms in chance.sample(natives, min(len(natives), round(PLANTED_SHARE * len(learners)))):
            readings, *sound = self._heard(layer, recording)
            scores = by_comparison([hearing.of(own.canonical) for own in readings], list(map(hearing.of, forms)))
            yield Rated(clues_of(readings, hearing, *sound), *scores)
