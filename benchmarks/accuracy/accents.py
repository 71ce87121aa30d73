"""The accents of English against real speakers, by the yardstick, and each level's distance from the canonical form."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

import fstcompile
from benchmarks.measure import FSTC, Figure, yardstick

FIRST_LANGUAGES = {
    "it-en": "italian",
    "de-en": "german",
    "fr-en": "french",
    "es-en": "spanish",
    "nl-en": "dutch",
    "zh-en": "mandarin",
    "gu-en": "gujarati",
    "th-en": "thai",
}
AVERAGED = ("it-en", "de-en", "fr-en", "es-en", "nl-en")
OTHER_WORDS = {"es-en": "45", "zh-en": "35"}
MEASURES = ("cut", "wins", "speaker_cut")
#: Of each first language's speakers, or of L2-ARCTIC's words, these were kept out of the choice of rules.
HELD_OUT = slice(3, None, 4)


def _held_out(observed: Path, l1: str, column: str) -> str:
    """The table's rows for every fourth speaker of a language, or every fourth word, in alphabetical order."""
    header, *lines = observed.read_text(encoding="utf-8").splitlines()
    rows = [dict(zip(header.split("\t"), line.split("\t"), strict=True)) for line in lines]
    kept = set(sorted({row[column] for row in rows if column == "word" or row["l1"] == l1})[HELD_OUT])
    own = [line for line, row in zip(lines, rows, strict=True) if row["l1"] == l1 and row[column] in kept]
    return "\n".join([header, *own, ""]) if own else ""


def _scores(data: Path, corpus: str, name: str) -> dict[str, dict[str, Any]]:
    """The yardstick's figures for all of a corpus and for its held-out part, if there is one."""
    observed, l1 = data / corpus / "observed.tsv", FIRST_LANGUAGES[name]
    command = [*FSTC, "apply", name, "--lexicon", str(data / corpus / "canonical.tsv")]
    applied = subprocess.check_output(command, encoding="utf-8")
    column, arguments = ("word", (l1, "fold")) if corpus == "l2-arctic" else ("speaker", (l1,))
    scores = {"all": yardstick(data, "accents", observed, applied, *arguments)}
    if table := _held_out(observed, l1, column):
        with tempfile.TemporaryDirectory() as folder:
            part = Path(folder) / "held-out.tsv"
            part.write_text(table, encoding="utf-8")
            scores["held out"] = yardstick(data, "accents", part, applied, *arguments)
    return scores


def _figures(label: str, scores: dict[str, dict[str, Any]], least_cut: str) -> Iterator[Figure]:
    for part, score in scores.items():
        for measure in MEASURES:
            target = least_cut if measure == "cut" else ""
            yield Figure(f"{label}, {part}: {measure}, %", 100 * score[measure], target=target)


def _distances(name: str) -> Iterator[Figure]:
    grammar = fstcompile.load(name)
    canonical, *levels = (grammar.pronounce_all(accent=accent).forms.texts() for accent in grammar.accents)
    for level, forms in enumerate(levels, 1):
        mean = float(fstcompile.distances(canonical, forms).mean())
        yield Figure(f"{name} {level}: mean distance from canonical, CMUdict", mean, target="rising")


def run(data: Path) -> Iterator[Figure]:
    archive = {name: _scores(data, "accent-archive", name) for name in FIRST_LANGUAGES}
    for part in ("all", "held out"):
        for measure, espeak, target in zip(MEASURES, ("20", "12", ""), ("50", "33", ""), strict=True):
            mean = fmean(archive[name][part][measure] for name in AVERAGED)
            yield Figure(f"Mean of five, {part}: {measure}, %", 100 * mean, espeak and f"espeak-ng: {espeak}", target)
    for name, scores in archive.items():
        yield from _figures(f"{name}, Speech Accent Archive", scores, "40" if name in AVERAGED else "")
    for name, target in OTHER_WORDS.items():
        yield from _figures(f"{name}, L2-ARCTIC", _scores(data, "l2-arctic", name), target)
    for name in FIRST_LANGUAGES:
        yield from _distances(name)
