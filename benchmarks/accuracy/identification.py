"""How often `identify` ranks a speaker's own first language first, with numbers fitted without that speaker."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

import fstcompile
from benchmarks.cues import Speaker, fitted, read_speakers
from benchmarks.directions.refit import without_held_out
from benchmarks.directions.speakers import ARCHIVE, ARCTIC, FIRST_LANGUAGES
from benchmarks.measure import Figure
from fstcompile.assess.cues import Cues
from fstcompile.io.files import GRAMMARS, bundled

SIX = ("it-en", "de-en", "fr-en", "es-en", "nl-en", "zh-en")
FOLDS = 10


def _right(corpus: Path, own: dict[str, str], candidates: Sequence[str], cues: Cues | bool) -> list[bool]:
    """`own` has the grammar of each speaker to identify."""
    files = corpus / "observed.tsv", candidates, corpus / "canonical.tsv"
    return [
        own[row.speaker] == row.grammar
        for row in fstcompile.identify(*files, n=1, where={"speaker": [*own]}, cues=cues)
    ]


def _cues_alone(speakers: Sequence[Speaker], cues: Cues, candidates: Sequence[str]) -> list[bool]:
    best = cues.evidence([speaker.edits for speaker in speakers], candidates).argmax(axis=1)
    return [candidates[at] == speaker.grammar for speaker, at in zip(speakers, best, strict=True)]


def _archive(data: Path, speakers: list[Speaker], candidates: Sequence[str]) -> Iterator[Figure]:
    corpus, grammars = data / ARCHIVE, [without_held_out(data)[name] for name in candidates]
    seen = sorted((speaker for speaker in speakers if not speaker.held_out), key=lambda speaker: speaker.grammar)
    known = [name for name in candidates if FIRST_LANGUAGES[name] != "other"]
    held, cues = [speaker for speaker in speakers if speaker.held_out and speaker.grammar in known], fitted(seen)
    own = {speaker.name: speaker.grammar for speaker in held}
    crossed = []
    for fold in range(FOLDS):
        others = fitted(speaker for at, speaker in enumerate(seen) if at % FOLDS != fold)
        crossed += _cues_alone([s for s in seen[fold::FOLDS] if s.grammar in known], others, candidates)
    for method, right in (
        ("grammars and cues, held out", _right(corpus, own, grammars, cues)),
        ("grammars alone, held out", _right(corpus, own, grammars, False)),
        ("cues alone, held out", _cues_alone(held, cues, candidates)),
        (f"cues alone, {FOLDS}-fold over the others", crossed),
    ):
        yield Figure(f"Own grammar first of {len(candidates)}, {len(right)} speakers: {method}", float(np.mean(right)))


def _arctic(corpus: Path, installed: Sequence[str]) -> Iterator[Figure]:
    rows, directions = fstcompile.read_observations(corpus / "observed.tsv"), {FIRST_LANGUAGES[n]: n for n in installed}
    own = {name: directions[l1] for name, l1 in zip(rows.speakers, rows["l1"], strict=True) if l1 in directions}
    candidates = sorted(set(own.values()))
    both, alone = (float(np.mean(_right(corpus, own, candidates, cues))) for cues in (True, False))
    yield Figure(f"Own grammar first of {len(candidates)}, {len(own)} of L2-ARCTIC", both, f"no cues {alone:.3f}")


def run(data: Path) -> Iterator[Figure]:
    speakers, installed = read_speakers(data), [name for name in bundled(GRAMMARS) if name in FIRST_LANGUAGES]
    for candidates in (SIX, installed):
        yield from _archive(data, speakers, candidates)
    yield from _arctic(data / ARCTIC, installed)
