"""Reads recordings and runs a network over them, on all cores."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.io.progress import progress
from fstcompile.kernels import on_threads
from fstcompile.observed.recordings import Recording
from fstcompile.speech.audio import SAMPLE_RATE, read_audio
from fstcompile.speech.neural.layer import PhoneLayer
from fstcompile.speech.neural.networks import extra, load_encoder
from fstcompile.speech.neural.pretrained import Pretrained
from fstcompile.speech.neural.timing import loud_frames

Network = PhoneLayer | Pretrained


class Sound(NamedTuple):
    logs: np.ndarray
    """[frame, unit] -> a log probability."""
    features: np.ndarray
    """A row for each frame: the encoder's output. A model that is not built on ours has no columns."""
    loud: np.ndarray
    seconds: float


def listen(network: Network, recordings: Sequence[Recording], label: str) -> Iterator[Sound | FstcError]:
    """For each recording in order, what the network makes of it, or why it cannot be read."""
    encoder = load_encoder(network.encoder, network.layers) if isinstance(network, PhoneLayer) else network
    torch = extra("torch")

    def hear(recording: Recording) -> Sound | FstcError:
        try:
            samples = read_audio(recording.path)
        except FstcError as error:
            return recording.problem(error.cause)
        output = encoder(samples, threaded=len(recordings) == 1)
        logs, features = (network.logs(output), output) if isinstance(network, PhoneLayer) else (output, output[:, :0])
        return Sound(logs, features, loud_frames(samples), len(samples) / SAMPLE_RATE)

    before = torch.get_num_threads()
    # A core to each recording or window is faster than torch's own threads, which stall on a busy machine.
    torch.set_num_threads(1)
    try:
        for _, sound in zip(progress(recordings, label), on_threads(hear, recordings), strict=True):
            yield sound
    finally:
        torch.set_num_threads(before)
