"""`speak` beside real time."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import fstcompile
from benchmarks.measure import FSTC, Row, best_time, process

SENTENCE = "The ferry leaves the harbour at seven, unless the weather turns bad."
ACCENTS = {"general-american": 10, "rp": 2}  # each with its number of sentences
REAL_TIME_TARGET = 10


def run() -> Iterator[Row]:
    english = fstcompile.load("english")
    with tempfile.TemporaryDirectory() as folder:
        for accent, count in ACCENTS.items():
            speak = partial(fstcompile.speak, english, " ".join([SENTENCE] * count), accent)
            speech = speak()
            yield Row(f"`speak`, {speech.voice}", best_time(speak, 2), "real time", speech.seconds, REAL_TIME_TARGET)
            time, memory = process(*FSTC, "speak", "english", SENTENCE, "-a", accent, "-o", Path(folder, "one.wav"))
            yield Row(f"`fstc speak`, one sentence, {speech.voice}", time, megabytes=memory)
