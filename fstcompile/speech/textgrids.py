"""Writes alignments as Praat TextGrids, laid out as `read_observations` and the Montreal Forced Aligner have them."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from praatio.utilities.textgrid_io import getTextgridAsStr

from fstcompile.io.files import PathLike, write_text
from fstcompile.speech.aligned import AlignedRecording
from fstcompile.speech.audio import FRAME_RATE

_UNSAFE = re.compile(r'^\.|[\x00-\x1f/\\:*?"<>|%~]')


def write_textgrids(recordings: Iterable[AlignedRecording], folder: PathLike) -> None:
    """`folder/speaker/name.TextGrid`. A speaker's second recording of one name is `name~2`."""
    used: Counter[str] = Counter()
    for aligned in recordings:
        name = f"{_file_name(aligned.recording.speaker)}/{_file_name(aligned.recording.path.stem)}"
        used[name.casefold()] += 1
        repeat = f"~{used[name.casefold()]}" if used[name.casefold()] > 1 else ""
        write_text(Path(folder, f"{name}{repeat}.TextGrid"), _textgrid(aligned))


def _file_name(text: str) -> str:
    """The text with whatever could lead out of the folder, or that a file system refuses, written as `%2F`."""
    return _UNSAFE.sub(lambda unsafe: f"%{ord(unsafe[0]):02X}", text)


def _textgrid(aligned: AlignedRecording) -> str:
    tiers: dict[str, list[tuple[float, float, str]]] = {"words": [], "canonical": [], "phones": []}
    for word in aligned.words:
        times = [min(frame / FRAME_RATE, aligned.seconds) for frame in word.bounds.tolist()]
        tiers["words"].append((times[0], times[-1], word.word))
        tiers["canonical"].append((times[0], times[-1], " ".join(word.canonical)))
        tiers["phones"] += zip(times, times[1:], word.phones, strict=False)
    extent = {"xmin": 0, "xmax": aligned.seconds}
    listed = [{"class": "IntervalTier", "name": name, "entries": entries, **extent} for name, entries in tiers.items()]
    return getTextgridAsStr({"tiers": listed, **extent}, "long_textgrid", includeBlankSpaces=True)
