"""A lexicon with its symbols as typed, as a value and arrays for the cache."""

from dataclasses import fields
from typing import Any

import numpy as np

from fstcompile.errors import FstcError, Place
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.typed import Piece, Typed, over_pieces
from fstcompile.phones.forms import Forms
from fstcompile.phones.keys import numbered

Arrays = dict[str, np.ndarray]


def packed(lexicon: Lexicon) -> tuple[Any, Arrays]:
    typed = lexicon.typed
    assert typed
    silences, codes = ([], None) if lexicon.silences is None else numbered(lexicon.silences)
    value = {
        "symbols": list(lexicon.forms.symbols),
        "typed": {field.name: getattr(typed, field.name) for field in fields(typed) if field.name != "forms"},
        "skipped": [(error.cause, error.place and error.place.line) for error in lexicon.skipped],
        "silences": silences,
    }
    arrays = {
        "words": np.frombuffer("\0".join(lexicon.words).encode(), np.uint8),
        "labels": lexicon.forms.labels,
        "offsets": lexicon.forms.offsets,
        "pieces": typed.forms.labels,
        "piece_offsets": typed.forms.offsets,
        "lines": lexicon.lines,
        "probabilities": lexicon.probabilities,
        "silences": codes,
    }
    return value, {name: array for name, array in arrays.items() if array is not None}


def unpacked(value: Any, arrays: Arrays, source: str) -> Lexicon:
    own = value["typed"]
    pieces = [Piece(tuple(symbols), tuple(phones)) for symbols, phones in own["pieces"]]
    sounds = {symbol: tuple(phones) for symbol, phones in own["sounds"].items()}
    forms = over_pieces(len(pieces), arrays["pieces"], arrays["piece_offsets"])
    return Lexicon(
        source,
        arrays["words"].tobytes().decode().split("\0") if len(forms) else [],
        Forms(value["symbols"], arrays["labels"], arrays["offsets"]),
        arrays.get("lines"),
        arrays.get("probabilities"),
        [FstcError(cause, Place(source, line)) for cause, line in value["skipped"]],
        silences=np.array(value["silences"], object)[arrays["silences"]] if "silences" in arrays else None,
        typed=Typed(**own | {"pieces": pieces, "sounds": sounds, "forms": forms}),
    )
