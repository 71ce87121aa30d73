"""Fits a phone layer's weights by CTC, choosing each word's form anew as the layer improves."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from fstcompile.io.progress import progress
from fstcompile.speech.neural.lattices import Lattice
from fstcompile.speech.neural.layer import PhoneLayer, forward
from fstcompile.speech.neural.networks import extra, has_bfloat16
from fstcompile.speech.neural.paths import best_path
from fstcompile.speech.neural.units import Hearing

EPOCHS = 10
#: The shares of training after which the forms are chosen again.
CHOOSING = (0.25, 0.5)
#: As `lattices.ACCENT_COST`, but higher: a layer learns its own mistakes, and a young one misses many phones.
CHOOSING_COST = 2.0
RATE, DECAY, DROPOUT = 3e-3, 0.1, 0.15
#: Of the encoder's channels in each batch, and of its frames.
DROPPED_CHANNELS, DROPPED_FRAMES = 0.2, 0.05
BATCH_FRAMES = 1500
_SHAPE_STEP = 128  # torch compiles and keeps code for each shape of a batch, so there should be few
_FIXED = ("mean", "deviation")


class Example(NamedTuple):
    features: np.ndarray
    units: list[int]
    lattice: Lattice | None = None
    """The other ways in which it may have been said."""


def chosen_units(example: Example, layer: PhoneLayer, hearing: Hearing) -> list[int]:
    """Those of the form that the layer hears."""
    path = example.lattice and best_path(example.lattice, hearing, layer.logs(example.features), None)
    return hearing.of(token.phone for word in path.tokens for token in word) if path else example.units


def fit_layer(
    start: PhoneLayer, examples: Sequence[Example], hearing: Hearing, epochs: int = EPOCHS, *, fresh: bool = True
) -> PhoneLayer:
    """Unless the layer is `fresh`, it can hear already, and so chooses the first forms too."""
    choosing = {max(1, round(share * epochs)) for share in CHOOSING} | (set() if fresh else {0})
    torch, random = extra("torch"), np.random.default_rng(0)
    weights = {name: torch.tensor(own, requires_grad=name not in _FIXED) for name, own in start.weights.items()}
    optimiser = torch.optim.AdamW(
        [own for own in weights.values() if own.requires_grad], weight_decay=DECAY, fused=True
    )
    batches = min(len(examples), -(-sum(len(example.features) for example in examples) // BATCH_FRAMES))
    rates = iter(np.interp(np.linspace(0, 1, epochs * batches + 2)[1:], [0, 0.1, 1], [0, RATE, 0]).tolist())

    def so_far() -> PhoneLayer:
        return replace(start, weights={name: own.detach().numpy().copy() for name, own in weights.items()}, rater={})

    with torch.random.fork_rng():
        torch.manual_seed(0)
        for epoch in progress(range(epochs), "training"):
            if epoch in choosing:
                layer = so_far()
                examples = [example._replace(units=chosen_units(example, layer, hearing)) for example in examples]
            for batch in np.array_split(random.permutation(len(examples)), batches):
                optimiser.param_groups[0]["lr"] = next(rates)
                optimiser.zero_grad()
                _loss(weights, [examples[at] for at in batch]).backward()
                torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
                optimiser.step()
    return so_far()


def _loss(weights: dict[str, Any], batch: Sequence[Example]) -> Any:
    """The recordings are laid end to end, since padding would waste half of the work."""
    torch, lengths = extra("torch"), [len(example.features) for example in batch]
    spare = np.zeros((-sum(lengths) % _SHAPE_STEP, len(weights["mean"])), np.float16)
    features = torch.from_numpy(np.concatenate([*(example.features for example in batch), spare])).float()
    kept = (torch.rand(len(features), 1) > DROPPED_FRAMES) / (1 - DROPPED_FRAMES)
    channels = (torch.rand(features.shape[1]) > DROPPED_CHANNELS) / (1 - DROPPED_CHANNELS)
    features = torch.lerp(weights["mean"], features, kept)
    with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16()):
        logs = forward(weights | {"deviation": weights["deviation"] / channels}, features, DROPOUT)
    units, counts = [unit for example in batch for unit in example.units], [len(example.units) for example in batch]
    padded = torch.nn.utils.rnn.pad_sequence(logs[: sum(lengths)].split(lengths))
    total = torch.nn.functional.ctc_loss(
        padded, torch.tensor(units), lengths, counts, reduction="sum", zero_infinity=True
    )
    return total / max(len(units), 1)
