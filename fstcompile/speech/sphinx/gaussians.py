"""PocketSphinx's English acoustic model as arrays, and the likelihood of each frame under its states.

PocketSphinx can align by itself, but it takes no weights on pronunciations, needs a second pass for phone times, and
gives scores only against whichever states were active. Scoring its model with matrix products is several times faster
and gives true likelihoods, which the grader needs.

The model is phonetically tied: each phone has a codebook of Gaussians for each of three streams (cepstra, deltas,
accelerations), and each state (senone) of each of its triphones has its own weights over that codebook.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.speech.audio import extra
from fstcompile.speech.sphinx.engine import CEPSTRA

STATES = 3
STREAMS = 3
SILENCE = "SIL"
NOISES = ("+NSN+", "+SPN+")
INSIDE, FIRST, LAST, ALONE = range(4)  # a phone's place in its word, numbered as in the model

_VARIANCE_FLOOR = 1e-4  # PocketSphinx's own
_WEIGHT_STEP = 1024 * np.log(1.0001)  # of the one-byte logarithms in `sendump`
_NEGLIGIBLE = -60  # keeps products of exponentials out of the slow, subnormal range
_BLOCK = 512  # frames scored at once, so that the work stays in the processor's cache


@dataclass(frozen=True)
class Gaussians:
    phones: list[str]
    sequences: np.ndarray
    """[sequence, state] -> senone. Sequence `p` is phone `p` out of context, with senones `STATES * p` onwards."""
    triphones: np.ndarray
    """[place, phone, left, right] -> sequence."""
    codebooks: np.ndarray
    """[senone] -> phone."""
    gaussians: np.ndarray
    """[phone, stream, Gaussian] -> the coefficients of x, x² and 1 in its log density."""
    weights: np.ndarray
    """[stream, senone, Gaussian]."""
    staying: np.ndarray
    """[phone, state] -> the probability of the self-loop."""

    def likelihoods(self, streams: np.ndarray, senones: np.ndarray) -> np.ndarray:
        """[frame, i] -> the log likelihood under `senones[i]`."""
        terms = np.concatenate([streams, streams**2, np.ones_like(streams[..., :1])], axis=-1).transpose(0, 2, 1)
        result = np.empty((len(senones), streams.shape[1]), np.float32)
        codebooks = self.codebooks[senones]
        for phone in np.unique(codebooks):
            rows = np.flatnonzero(codebooks == phone)
            weights = self.weights[:, senones[rows]]
            for start in range(0, result.shape[1], _BLOCK):
                densities = self.gaussians[phone] @ terms[..., start : start + _BLOCK]
                peaks = densities.max(axis=1, keepdims=True)
                densities -= peaks
                np.exp(np.maximum(densities, _NEGLIGIBLE, out=densities), out=densities)
                result[rows, start : start + _BLOCK] = (np.log(weights @ densities) + peaks).sum(axis=0)
        return result.T


def feature_streams(cepstra: np.ndarray) -> np.ndarray:
    """[stream, frame] -> the cepstra less their mean, their deltas and their accelerations, as Sphinx defines them."""
    centred = cepstra - cepstra.mean(axis=0)
    padded = np.pad(centred, ((3, 3), (0, 0)), "edge")
    at = {shift: padded[3 + shift : 3 + shift + len(centred)] for shift in range(-3, 4)}
    return np.stack([centred, at[2] - at[-2], (at[3] - at[-1]) - (at[1] - at[-3])])


@cache
def english_model() -> Gaussians:
    folder = Path(extra("pocketsphinx").get_model_path("en-us/en-us"))
    try:
        return _read_model(folder)
    except (OSError, ValueError, IndexError) as error:
        raise FstcError(f"cannot read PocketSphinx's acoustic model in {folder}: {error}") from None


def _read_model(folder: Path) -> Gaussians:
    phones, entries, sequences = _read_definition((folder / "mdef").read_bytes())
    count, senones = len(phones), int(sequences.max()) + 1
    means, variances = (_floats(folder / n, 7).reshape(count, STREAMS, -1, CEPSTRA) for n in ("means", "variances"))
    variances = np.maximum(variances, _VARIANCE_FLOOR)
    constants = (means**2 / variances + np.log(2 * np.pi * variances)).sum(axis=-1, keepdims=True)
    gaussians = np.concatenate([means / variances, -0.5 / variances, -0.5 * constants], axis=-1)

    steps = np.fromfile(folder / "sendump", np.uint8)[-STREAMS * means.shape[2] * senones :]
    steps = np.ascontiguousarray(steps.reshape(STREAMS, -1, senones).transpose(0, 2, 1))
    moves = _floats(folder / "transition_matrices", 4).reshape(count, STATES, STATES + 1)

    place, phone, left, right = entries["context"][count:].T
    seen = np.full((4, count, count, count), -1, np.int32)
    seen[place, phone, left, right] = entries["sequence"][count:]
    # A triphone that training never met is taken from another place in the word, or else without its context.
    fallback = np.maximum(seen.max(axis=0), np.arange(count)[:, None, None])
    codebooks = np.arange(senones) // STATES
    codebooks[sequences[entries["sequence"][count:]]] = phone[:, None]
    return Gaussians(
        phones,
        sequences,
        np.where(seen < 0, fallback, seen),
        codebooks,
        gaussians.astype(np.float32),
        np.exp(steps * np.float32(-_WEIGHT_STEP)),
        moves.diagonal(axis1=1, axis2=2) / moves.sum(axis=2),
    )


def _floats(path: Path, dimensions: int) -> np.ndarray:
    """The values of a Sphinx-3 array file: after its header, byte-order mark and sizes, and before its checksum."""
    content = path.read_bytes().partition(b"endhdr\n")[2]
    return np.frombuffer(content, "<f4")[1 + dimensions : -1]


def _read_definition(content: bytes) -> tuple[list[str], np.ndarray, np.ndarray]:
    """The phones, triphones and senone sequences of a binary `mdef`, whose layout is described in its own header."""
    at = 12 + int.from_bytes(content[8:12], "little")
    phones, entries, _, _, _, _, sequences, _, tree_nodes, _ = np.frombuffer(content, "<i4", 10, at).tolist()
    names = content[at + 40 :].split(b"\0", phones)[:phones]
    at += 40 + (sum(len(name) + 1 for name in names) + 3) // 4 * 4 + 8 * tree_nodes
    table = np.frombuffer(content, [("sequence", "<i4"), ("moves", "<i4"), ("context", "u1", 4)], entries, at)
    senones = np.frombuffer(content, "<i2", sequences * STATES, at + table.nbytes + 4)
    return [name.decode() for name in names], table, senones.reshape(-1, STATES).astype(np.int64)
