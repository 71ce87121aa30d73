"""Which voice speaks for a locale, where a voice's files are, and what its configuration says."""

import json
import os
import re
from pathlib import Path
from typing import NamedTuple

from fstcompile.errors import FstcError, Place, module_of_extra, shortened
from fstcompile.io.files import GRAMMARS, PathLike, read_text
from fstcompile.io.hub import hub_files
from fstcompile.io.tables import read_table

VOICES = GRAMMARS / "voices"
REPOSITORY = "rhasspy/piper-voices"
#: Piper's symbols for the gap between two others, for the start and the end, and for the gap between words.
PAD, START, END, SPACE = "_^$ "

_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")
_RATES = range(4_000, 192_001)


class Configuration(NamedTuple):
    rate: int
    ids: dict[str, list[int]]
    """What the network takes for each character."""
    scales: tuple[float, float, float]
    """Of the noise in the sound, of the length, and of the noise in the length."""
    locale: str
    espeak: str
    """The eSpeak NG voice that wrote the phones which it was trained on."""


def _wider_tags(locale: str) -> list[str]:
    """`en-GB` -> `en-GB`, `en`, `*`."""
    parts = locale.split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)] + ["*"]


def default_voice(locale: str) -> str:
    table = read_table(VOICES / "defaults.tsv", ["locale", "voice"])
    voices = dict(zip(table["locale"], table["voice"], strict=True))
    return next(voices[tag] for tag in _wider_tags(locale) if tag in voices)


def spelling_of(configuration: Configuration) -> str:
    """The accent of the bundled mapping that writes phones as the voice learned them, if there is one."""
    table = read_table(VOICES / "spellings.tsv", ["espeak", "locale", "accent"])
    accents = dict(zip(zip(table["espeak"], table["locale"], strict=True), table["accent"], strict=True))
    keys = ((configuration.espeak, tag) for tag in _wider_tags(configuration.locale))
    return next((accents[key] for key in keys if key in accents), "")


def voice_files(source: PathLike) -> tuple[Path, Path]:
    """The network and the configuration of a voice, given as a folder, an .onnx file or a Piper name."""
    name = os.fspath(source)
    if os.path.exists(name):
        return _local_files(Path(name))
    if not (parts := _NAME.fullmatch(name)):
        raise FstcError(
            f"{shortened(name)!r} is no folder, and no name of a voice; "
            f"give one such as {default_voice('')}, from https://huggingface.co/{REPOSITORY}"
        )
    module_of_extra("onnxruntime", "voice", "speaking")  # before a download that would be of no use
    stem = "/".join([parts[2], parts[1], parts[3], parts[4], name])
    configuration, network = hub_files(REPOSITORY, [f"{stem}.onnx.json", f"{stem}.onnx"], "voice")
    return network, configuration


def _local_files(path: Path) -> tuple[Path, Path]:
    networks = sorted(path.glob("*.onnx")) if path.is_dir() else [path]
    if len(networks) > 1:
        raise FstcError(f"there are several voices here; name one, such as {networks[0]}", Place(str(path)))
    if not networks or networks[0].suffix != ".onnx":
        raise FstcError("this is no voice, which is the two files NAME.onnx and NAME.onnx.json", Place(str(path)))
    return networks[0], networks[0].with_suffix(".onnx.json")


def read_configuration(path: Path) -> Configuration:
    try:
        fields = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise FstcError(f"not valid JSON: {error.msg}", Place(str(path), error.lineno)) from None
    try:
        rate, inference = int(fields["audio"]["sample_rate"]), fields.get("inference", {})
        ids = {character: list(map(int, own)) for character, own in fields["phoneme_id_map"].items()}
        defaults = {"noise_scale": 0.667, "length_scale": 1, "noise_w": 0.8}
        noise, length, unevenness = (float(inference.get(key, default)) for key, default in defaults.items())
        locale = fields.get("language", {}).get("code", "").replace("_", "-")
        espeak, kind = fields.get("espeak", {}).get("voice", "").lower(), fields.get("phoneme_type", "espeak")
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        cause = "this is no Piper voice's configuration, which has audio.sample_rate and phoneme_id_map"
        raise FstcError(cause, Place(str(path))) from None
    if "espeak" not in str(kind).lower():
        raise FstcError(f"this voice reads {kind}, and not phones; choose another", Place(str(path)))
    if lacking := [symbol for symbol in (PAD, START, END, SPACE) if not ids.get(symbol)]:
        raise FstcError(f"phoneme_id_map lacks {lacking[0]!r}", Place(str(path)))
    if rate not in _RATES:
        raise FstcError(f"the sample rate must be from {_RATES[0]:,} to {_RATES[-1]:,}, not {rate}", Place(str(path)))
    return Configuration(rate, ids, (noise, length, unevenness), locale, espeak)
