"""A grader as a JSON file: numbers and text only, with a version and a checksum."""

import json
from typing import Any

from fstcompile.errors import FstcError, Place
from fstcompile.io.cache import digest
from fstcompile.io.files import PathLike, label, read_text, write_text

FORMAT = "fstcompile grader"
#: Raise this when a feature changes its meaning, as well as when the layout does. Version 2 added `forms`,
#: and version 3 the acoustic model, among the `norms`.
VERSION = 3


def _text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def write_model(path: PathLike, model: dict[str, Any]) -> None:
    write_text(path, _text({"format": FORMAT, "version": VERSION, "checksum": digest(_text(model)), "model": model}))


def read_model(path: PathLike) -> dict[str, Any]:
    place = Place(label(path))
    try:
        stored = json.loads(read_text(path))
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise FstcError("not a whole model as `fstc grade train` writes it", place)
    if stored.get("version") not in range(1, VERSION + 1):
        cause = f"the model is of version {stored.get('version')}, and this fstcompile reads up to {VERSION}"
        raise FstcError(cause, place)
    model: Any = stored.get("model")
    if digest(_text(model)) != stored.get("checksum"):
        raise FstcError("the model is damaged or was edited: its checksum is wrong", place)
    return model
