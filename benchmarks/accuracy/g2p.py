"""`fstc g2p` on a tenth of CMUdict from the rest, and on SIGMORPHON 2020's 15 languages, by the yardstick."""

import hashlib
import re
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import fstcompile
from benchmarks.measure import FSTC, Figure, yardstick
from fstcompile.recipes.installed import package_file

#: Of the ten parts of CMUdict, the settings were chosen on part 1.
REPORTED_PART = 0


def split_cmudict(folder: Path) -> tuple[Path, Path]:
    """Files of the entries to train on and to measure on, in ARPAbet. A word's entries stay together."""
    entries = fstcompile.load_lexicon(package_file("cmudict", "data/cmudict.dict"), verbatim=True)
    parts: tuple[list[str], list[str]] = [], []
    for word, form in entries:
        part = int.from_bytes(hashlib.sha256(word.encode()).digest()[:2]) % 10
        parts[part == REPORTED_PART].append(f"{word}\t{form}\n")
    paths = folder / "train.tsv", folder / "test.tsv"
    for path, lines in zip(paths, parts, strict=True):
        path.write_text("".join(lines), encoding="utf-8")
    return paths


def words_of(path: Path) -> Iterable[str]:
    return dict.fromkeys(line.split("\t")[0] for line in path.read_text(encoding="utf-8").splitlines())


def _guessed(train: Path, test: Path, folder: Path) -> str:
    """What `fstc apply` prints. A word that the model cannot read is left out, and so counts as wrong."""
    model = folder / "model.far"
    subprocess.run([*FSTC, "g2p", train, "--hold-out", "0", "-o", model], capture_output=True, check=True)
    command, words = [*FSTC, "apply", model, "-", "--skip-bad"], "\n".join(words_of(test))
    return subprocess.run(command, input=words, capture_output=True, encoding="utf-8", check=True).stdout


def _unstressed(text: str) -> str:
    return re.sub(r"(?<=[A-Z])[012]", "", text)


def _cmudict(data: Path, folder: Path) -> Iterator[Figure]:
    train, test = split_cmudict(folder)
    applied = _guessed(train, test, folder)
    score = yardstick(data, "exact", test, applied)
    label = f"CMUdict, {score['words']:,} words: right"
    yield Figure(f"{label}, %", 100 * score["accuracy"], "Phonetisaurus: 66.6", "70")
    test.write_text(_unstressed(test.read_text(encoding="utf-8")), encoding="utf-8")
    score = yardstick(data, "exact", test, _unstressed(applied))
    yield Figure(f"{label} without stress, %", 100 * score["accuracy"], "Phonetisaurus: 74.4", "76")


def _sigmorphon(data: Path, folder: Path) -> Iterator[Figure]:
    wrong = []
    for train in sorted((data / "sigmorphon").glob("*.train.tsv")):
        test = train.with_name(train.name.replace("train", "dev"))
        wrong.append(100 - 100 * yardstick(data, "exact", test, _guessed(train, test, folder))["accuracy"])
        yield Figure(f"SIGMORPHON, {train.name.partition('.')[0]}: words wrong, %", wrong[-1])
    yield Figure("SIGMORPHON, mean: words wrong, %", sum(wrong) / len(wrong), "Phonetisaurus: 20.9", "18")


def run(data: Path) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _cmudict(data, Path(folder))
        yield from _sigmorphon(data, Path(folder))
