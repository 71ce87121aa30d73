"""A phone layer: a small network from a frozen encoder's output to the probabilities of some units, and its file."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from fstcompile.errors import FstcError, Place
from fstcompile.io.cache import digest
from fstcompile.io.files import PathLike, label, read_bytes, write_pieces
from fstcompile.io.ledger import Derived, protect
from fstcompile.speech.neural.networks import extra
from fstcompile.speech.neural.units import Units

FORMAT, VERSION = "fstcompile phone layer", 1
BUNDLED = Path(__file__).with_name("wav2vec2.npz")
ENCODER, LAYERS = "facebook/wav2vec2-base-960h", (5, 6, 7, 8, 9)
WIDTH, DILATIONS = 192, (1, 2)

Weights = Mapping[str, np.ndarray]


@dataclass(frozen=True, repr=False, eq=False)
class PhoneLayer(Derived):
    units: Units
    weights: Weights
    rater: Weights = field(default_factory=dict)
    """What turns the probabilities of a phone and its rivals into the score that raters would give, if it has that."""
    credit: str = ""
    """Whose speech it was trained on."""
    encoder: str = ENCODER
    layers: tuple[int, ...] = LAYERS
    skipped: list[FstcError] = field(default_factory=list)
    """What training left out."""

    def __repr__(self) -> str:
        return f"<PhoneLayer: {len(self.units) - 1} phones on {self.encoder}>"

    def logs(self, features: np.ndarray) -> np.ndarray:
        """[frame, unit] -> a log probability, from the encoder's output."""
        torch = extra("torch")
        weights = {name: torch.from_numpy(values).float() for name, values in self.weights.items()}
        return np.asarray(forward(weights, torch.from_numpy(features.astype(np.float32))))

    def content(self) -> bytes:
        """Of its file: NumPy's .npz, with 16-bit weights and a header in JSON. Reading it runs no code."""
        header = {"format": FORMAT, "version": VERSION, "units": self.units.fields(), "credit": self.credit}
        header |= {"encoder": self.encoder, "layers": self.layers}
        arrays: dict[str, Any] = {"header": np.frombuffer(json.dumps(header).encode(), np.uint8)}
        for part, weights in (("layer", self.weights), ("rater", self.rater)):
            arrays |= {f"{part}.{name}": values.astype(np.float16) for name, values in weights.items()}
        stream = io.BytesIO()
        np.savez_compressed(stream, **arrays)
        return stream.getvalue()

    def digest(self) -> str:
        return digest(
            *(values.astype(np.float16).tobytes() for values in (*self.weights.values(), *self.rater.values()))
        )

    def save(self, path: PathLike) -> None:
        protect(path, self.made_from)
        write_pieces(path, [self.content()])


def read_layer(path: PathLike) -> PhoneLayer:
    place = Place(label(path))
    try:
        with np.lib.npyio.NpzFile(io.BytesIO(read_bytes(path))) as stored:
            arrays = {name: stored[name] for name in stored.files}
        header = json.loads(arrays.pop("header").tobytes())
        if header["format"] == FORMAT and header["version"] > VERSION:
            cause = f"the phone layer is of version {header['version']}, and this fstcompile reads up to {VERSION}"
            raise FstcError(cause, place)
        weights, rater = (
            {name.removeprefix(part): own.astype(np.float32) for name, own in arrays.items() if name.startswith(part)}
            for part in ("layer.", "rater.")
        )
        units = Units.of_fields(header["units"])
        return PhoneLayer(units, weights, rater, header["credit"], header["encoder"], tuple(header["layers"]))
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile, zlib.error):
        raise FstcError("not a whole phone layer as `fstc train-phones` writes it", place) from None


def first_weights(sample: np.ndarray, units: int, random: np.random.Generator) -> dict[str, np.ndarray]:
    """For a new layer. `sample` is some frames of the encoder's output, by which all are standardised."""
    shapes = {"input": (WIDTH, sample.shape[1]), "output": (units, WIDTH)}
    weights = random_weights(shapes | {f"context{step}": (WIDTH, 3 * WIDTH) for step in DILATIONS}, random)
    return weights | {"mean": sample.mean(axis=0, dtype=np.float32), "deviation": sample.std(axis=0, dtype=np.float32)}


def random_weights(shapes: Mapping[str, tuple[int, int]], random: np.random.Generator) -> dict[str, np.ndarray]:
    """A matrix and a bias for each name."""
    matrices = {name: random.uniform(-1, 1, shape) / np.sqrt(shape[1]) for name, shape in shapes.items()}
    biases = {f"{name}.bias": np.zeros(shape[0]) for name, shape in shapes.items()}
    return {name: values.astype(np.float32) for name, values in (matrices | biases).items()}


def linear(weights: Mapping[str, Any], name: str, values: Any) -> Any:
    return extra("torch").nn.functional.linear(values, weights[name], weights[f"{name}.bias"])


def forward(weights: Mapping[str, Any], features: Any, dropout: float = 0.0) -> Any:
    """As `PhoneLayer.logs`, in tensors. Each frame sees its three neighbours on either side."""
    torch = extra("torch")
    functions, count = torch.nn.functional, len(features)
    hidden = functions.gelu(linear(weights, "input", (features - weights["mean"]) / weights["deviation"]))
    for step in DILATIONS:
        padded = functions.pad(functions.dropout(hidden, dropout), (0, 0, step, step))
        context = torch.cat([padded[at * step : at * step + count] for at in range(3)], dim=1)
        hidden = hidden + functions.gelu(linear(weights, f"context{step}", context))
    return linear(weights, "output", functions.dropout(hidden, dropout)).float().log_softmax(dim=-1)
