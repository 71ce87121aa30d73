"""Tells what a file holds, for the commands that take more than one kind."""

import os
from pathlib import Path

from fstcompile.io.files import PathLike, is_file, read_text
from fstcompile.io.tables import find_header

OBSERVATIONS, RECORDINGS, OTHER = "observations", "recordings", "other"


def kind_of_file(path: PathLike) -> str:
    """By its header. A TextGrid is observations, and so is a folder that is not Kaldi's. Call it inside `watching`."""
    if os.path.isdir(path):
        return OTHER if any(Path(path).glob("lexicon*.txt")) else OBSERVATIONS
    if Path(path).suffix.lower() == ".textgrid":
        return OBSERVATIONS
    lines = read_text(path).split("\n") if path == "-" or is_file(path) else []
    return OBSERVATIONS if find_header(lines, ["observed"]) else RECORDINGS if find_header(lines, ["audio"]) else OTHER
