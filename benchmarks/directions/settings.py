"""The numbers in a direction's file. A fit reads only which side of 0.5 each is on, and rewrites it in its place."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from fstcompile.grammar.model import Setting
from fstcompile.io.files import write_text

LEVELS = "1234"
#: These act only in running text, and the data has single words.
_UNFITTED = ("weak-forms", "the-and-to")
_SETTING = re.compile(r"^( {6}(?P<rule>[\w-]+): (?:(?P<version>[\w-]+) )?)(?P<probability>0\.\d+)$", re.MULTILINE)
_WEIGHT = re.compile(r"^( {4}weight: )[\d.]+$", re.MULTILINE)


class Habit(NamedTuple):
    """What has one probability in a direction: a version of a rule, at all the levels where it is or is not typical."""

    rule: str
    version: str
    typical: bool

    @staticmethod
    def of(setting: Setting) -> "Habit":
        assert setting.version
        return Habit(setting.version.rule, setting.version.name, (setting.probability or 1) > 0.5)


def _habit(line: re.Match[str]) -> Habit:
    return Habit(line["rule"], line["version"] or "", float(line["probability"]) > 0.5)


def habits_in(path: Path) -> list[Habit]:
    lines = _SETTING.finditer(path.read_text(encoding="utf-8"))
    return list(dict.fromkeys(_habit(line) for line in lines if line["rule"] not in _UNFITTED))


def write_numbers(path: Path, probabilities: Mapping[Habit, float], shares: Iterable[float]) -> None:
    """`shares` are those of the levels from 0. They are written as weights whose mean is 1, as a new accent's is."""

    def rewritten(line: re.Match[str]) -> str:
        return f"{line[1]}{probabilities.get(_habit(line), float(line['probability'])):g}"

    weights = (round(share * (1 + len(LEVELS)), 2) for share in shares)
    text = _SETTING.sub(rewritten, path.read_text(encoding="utf-8"))
    write_text(path, _WEIGHT.sub(lambda line: f"{line[1]}{next(weights):g}", text))
