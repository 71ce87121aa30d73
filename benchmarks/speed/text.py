"""Running text beside espeak-ng, and the cost of one known or guessed word.

With `DATA` set to the evaluation data, the text is its Wikipedia sentences. Otherwise it is the manual's prose.
"""

import contextlib
import io
import os
import random
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import fstcompile
from benchmarks.measure import FSTC, Row, best_time, process
from fstcompile.io.tables import read_table

ACCENT = "general-american-phonemic"
ESPEAK_SENTENCES, WORDS = 1000, 300


def _sentences() -> list[str]:
    if "DATA" in os.environ:
        return list(read_table(Path(os.environ["DATA"], "homographs", "sentences.tsv"), ["text"])["text"])
    pages = (Path(__file__).parents[2] / "docs").glob("*.md")
    prose = " ".join(" ".join(page.read_text(encoding="utf-8") for page in pages).split())
    return [sentence for sentence in re.split(r"(?<=\.) ", prose) if re.fullmatch(r"[A-Za-z0-9 ,.:;'-]+", sentence)]


def _transcribing(folder: Path) -> Iterator[Row]:
    sentences, corpus, sample = _sentences(), folder / "corpus.tsv", folder / "sample.txt"
    corpus.write_text("id\ttext\n" + "".join(f"{at}\t{text}\n" for at, text in enumerate(sentences)), encoding="utf-8")
    sample.write_text("\n".join(sentences[:: 1 + len(sentences) // ESPEAK_SENTENCES]), encoding="utf-8")
    share = len(sample.read_text(encoding="utf-8")) / len("\n".join(sentences))
    theirs = process("espeak-ng", "-q", "--ipa", "-f", sample)[0] / share if shutil.which("espeak-ng") else None
    words = sum(len(sentence.split()) for sentence in sentences)
    for options in ([], ["--words"]):
        seconds, megabytes = process(*FSTC, "transcribe", "english", corpus, "-a", ACCENT, "--skip-bad", *options)
        work = f"`{' '.join(['fstc transcribe', *options])}`, {words:,} words"
        yield Row(work, seconds, "espeak-ng -q --ipa", theirs, 10, megabytes)


def _single_words() -> Iterator[Row]:
    grammar, chooser = fstcompile.load("english"), random.Random(0)
    known = chooser.sample([word for word in grammar.lexicon().words if len(word) > 5 and word.isalpha()], 4 * WORDS)
    blends = (first[:4] + second[-4:] for first, second in zip(known, reversed(known), strict=True))
    unknown = [word for word in blends if word not in grammar.lexicon()]
    for kind, words in (("known", known), ("guessed", unknown)):
        rest = iter(words)  # each try has new words, so that nothing is remembered
        with contextlib.redirect_stderr(io.StringIO()):
            seconds = best_time(lambda rest=rest: [grammar.pronounce(next(rest), "rp") for _ in range(WORDS)])
        yield Row(f"`pronounce`, one {kind} word, `rp`", seconds / WORDS)
    for text in ("They live in town.", "They live in Zorbtown."):
        seconds, megabytes = process(*FSTC, "apply", "english", "-a", "rp", text, repeats=4)
        yield Row(f"`fstc apply english -a rp '{text}'`", seconds, megabytes=megabytes)


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _transcribing(Path(folder))
    yield from _single_words()
