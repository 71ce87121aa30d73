"""`evaluate`, `fit` and `diagnose` as whole commands, on made-up speakers of es-en."""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

import fstcompile
from benchmarks.measure import FSTC, Row, process
from fstcompile.io.tables import write_table

#: Speakers, and the words that each reads. The second is the size of the Speech Accent Archive's table.
SIZES = (1, 70), (490, 70), (10, 700)
MARKS, MARKED_SHARE = "ː̥̃˺", 0.15


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        observed, report = Path(folder, "observed.tsv"), ("--html", f"{folder}/report.html")
        for speakers, words in SIZES:
            write_table(observed, ("speaker", "word", "observed"), readings(speakers, words))
            for command in ("evaluate", *report), ("fit", "--by", "speaker"), ("diagnose", *report):
                seconds, megabytes = process(*FSTC, *command, "es-en", observed, repeats=2 if speakers == 1 else 1)
                work = f"`fstc {' '.join(command[:2])}`: {speakers} × {words} words"
                yield Row(work, seconds, megabytes=megabytes)


def readings(speakers: int, count: int) -> Iterator[tuple[str, str, str]]:
    """Variants of CMUdict's words at each speaker's level, with marks of narrow transcription."""
    chance, grammar = random.Random(0), fstcompile.load("es-en")
    words = chance.sample([word for word in grammar.lexicon().words if word.isalpha() and len(word) < 9], count)
    variants = {(word, level): grammar.pronounce(word, level, 8) for word in words for level in "123"}
    for speaker in range(speakers):
        level = chance.choice("123")
        for word in words:
            phones = chance.choice(variants[word, level]).phones.split()
            marked = (phone + chance.choice(MARKS) * (chance.random() < MARKED_SHARE) for phone in phones)
            yield f"s{speaker}", word, " ".join(marked)
