"""Running text beside espeak-ng.

With `DATA` set to the evaluation data, the text is its Wikipedia sentences. Otherwise it is the manual's prose.
"""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import FSTC, Row, process, timed_command
from fstcompile.io.tables import read_table

ACCENT = "general-american-phonemic"
ESPEAK_SENTENCES = 1000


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
        work = f"`{' '.join(['fstc transcribe', *options])}`, {words:,} words"
        ours = timed_command(work, *FSTC, "transcribe", "english", corpus, "-a", ACCENT, "--skip-bad", *options)
        yield ours.beside("espeak-ng -q --ipa", theirs, 10)


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _transcribing(Path(folder))
