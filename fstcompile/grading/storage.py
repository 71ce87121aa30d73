"""A grader as a JSON file: numbers and text only, with a version and a checksum."""

import json
from typing import Any

import numpy as np

from fstcompile.errors import FstcError, Place
from fstcompile.grading.grader import Grader
from fstcompile.grading.process import Process, Space, Warp
from fstcompile.io.cache import digest
from fstcompile.io.files import PathLike, label, read_text, write_text
from fstcompile.lexicon.entries import Lexicon

FORMAT = "fstcompile grader"
#: Raise this when a feature changes its meaning, as well as when the layout does.
VERSION = 1


def _text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def write_grader(grader: Grader, path: PathLike) -> None:
    process = grader.process
    model = {
        "kind": grader.kind,
        "usual_words": grader.usual_words,
        "power": process.warp.power,
        "weights": process.weights.tolist(),
        "ratings": grader.ratings.tolist(),
        "spaces": {name: {k: v.tolist() for k, v in vars(space).items()} for name, space in process.spaces.items()},
        "norms": grader.norms,
        "lexicon": grader.lexicon if isinstance(grader.lexicon, str) else list(grader.lexicon),
    }
    write_text(path, _text({"format": FORMAT, "version": VERSION, "checksum": digest(_text(model)), "model": model}))


def load_grader(path: PathLike) -> Grader:
    """A grader that `Grader.save` or `fstc grade train` wrote."""
    place = Place(label(path))
    try:
        stored = json.loads(read_text(path))
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise FstcError("not a whole model as `fstc grade train` writes it", place)
    if stored.get("version") != VERSION:
        cause = f"the model is of version {stored.get('version')}, and this fstcompile reads {VERSION}; train it again"
        raise FstcError(cause, place)
    model: Any = stored.get("model")
    if digest(_text(model)) != stored.get("checksum"):
        raise FstcError("the model is damaged or was edited: its checksum is wrong", place)
    spaces = {name: Space(**{k: np.array(v) for k, v in arrays.items()}) for name, arrays in model["spaces"].items()}
    process = Process(spaces, np.array(model["weights"]), Warp(np.array(model["ratings"]), model["power"]))
    lexicon = model["lexicon"]
    if not isinstance(lexicon, str):
        lexicon = Lexicon.of(((word, form.split()) for word, form in lexicon), f"the lexicon of {place}")
    return Grader(model["kind"], lexicon, model["norms"], process, model["usual_words"])
