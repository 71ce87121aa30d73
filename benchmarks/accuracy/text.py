"""Guesses for words that CMUdict lacks, and homographs in Wikipedia's sentences, by the yardstick."""

import hashlib
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.homographs.sentences import HELD_OUT_STEP
from benchmarks.measure import FSTC, Figure, yardstick

NEW_WORDS = {"us": ("american", "general-american-phonemic", "51.1"), "uk": ("british", "rp", "49.7")}


def is_held_out(word: str) -> bool:
    """A third of the words, which played no part in any choice."""
    return hashlib.sha256(word.lower().encode()).digest()[0] % 3 == 0


def _part(path: Path, folder: Path, wanted: Callable[[str], bool]) -> Path:
    """The lines whose first cell is `wanted`."""
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    (folder / path.name).write_text("".join(line for line in lines if wanted(line.split("\t")[0])), encoding="utf-8")
    return folder / path.name


def _fstc(*arguments: str | Path, text: str = "") -> str:
    command = [*FSTC, *arguments, "--skip-bad"]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout


def _new_words(data: Path, folder: Path) -> Iterator[Figure]:
    for name, (measure, accent, espeak) in NEW_WORDS.items():
        whole = data / "new-words" / f"{name}.tsv"
        words = dict.fromkeys(line.split("\t")[0] for line in whole.read_text(encoding="utf-8").splitlines())
        applied = _fstc("apply", "english", "-", "-a", accent, text="\n".join(words))
        for part, path in (("all", whole), ("held out", _part(whole, folder, is_held_out))):
            score = yardstick(data, measure, path, applied)
            label = f"{accent}, {score['words']:,} new words, {part}: right, %"
            yield Figure(label, 100 * score["accuracy"], f"espeak-ng: {espeak}", "56")


def _homographs(data: Path, folder: Path) -> Iterator[Figure]:
    sentences, readings = (data / "homographs" / f"{name}.tsv" for name in ("sentences", "readings"))
    held = _part(sentences, folder, lambda id: id == "id" or int(id) % HELD_OUT_STEP == 0)
    words = _fstc("transcribe", "english", held, "-a", "general-american-phonemic", "--words")
    (folder / "words.tsv").write_text(words, encoding="utf-8")
    score = yardstick(data, "homographs", held, readings.read_text(encoding="utf-8"), str(folder / "words.tsv"))
    label = f"{score['sentences']:,} held-out sentences"
    yield Figure(f"{label}: right reading, %", 100 * score["accuracy"], "espeak-ng: 73.5; the commoner: 84.0", "93")
    read = {line.split("\t")[0] for line in words.splitlines()[1:]}
    yield Figure(f"{label}: read, %", 100 * len(read) / score["sentences"], target="98")


def run(data: Path) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _new_words(data, Path(folder))
        yield from _homographs(data, Path(folder))
