"""Runs a pretrained network over a recording of any length, in windows, at the precision that suits the processor."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np

from fstcompile.errors import FstcError, module_of_extra
from fstcompile.io.hub import hub_files
from fstcompile.kernels import on_threads
from fstcompile.speech.audio import SAMPLE_RATE

#: Attention takes time with the square of a window, and the first convolution takes 7 MB for each second of it.
WINDOW, OVERLAP = 16 * SAMPLE_RATE, 1 * SAMPLE_RATE


def extra(module: str) -> Any:
    # torch keeps code and buffers for each length of recording that it meets, which by default comes to gigabytes.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "64")
    os.environ.setdefault("LRU_CACHE_CAPACITY", "16")
    return module_of_extra(module, "neural", "a neural acoustic model")


def has_bfloat16() -> bool:
    """With instructions for it, bfloat16 is three times as fast as float32. Without them it is far slower."""
    has = extra("torch").cpu.get_capabilities()
    return bool(has.get("avx512_bf16") or has.get("amx_bf16")) and not os.environ.get("FSTC_FLOAT32")


@contextmanager
def loading(name: str) -> Iterator[Any]:
    """`transformers`, kept from listing the weights that are left out on purpose, and with its errors as ours."""
    transformers = extra("transformers")
    logging, level = transformers.logging, transformers.logging.get_verbosity()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield transformers
    except FstcError:
        raise
    except Exception as error:  # each reader of weights and settings has errors of its own
        cause = str(error).strip().partition("\n")[0]
        raise FstcError(f"cannot load the model {name}: {cause}") from None
    finally:
        logging.set_verbosity(level)


def precision() -> Any:
    torch = extra("torch")
    return torch.bfloat16 if has_bfloat16() else torch.float32


def in_windows(run: Callable[[np.ndarray], np.ndarray], samples: np.ndarray, threaded: bool = False) -> np.ndarray:
    """The frames that `run` gives for each window of the samples, without those of the overlaps."""

    def frames_of(span: tuple[int, int]) -> np.ndarray:
        start, stop = span
        low, high = max(start - OVERLAP, 0), min(stop + OVERLAP, len(samples))
        frames = run(samples[low:high])
        rate = (len(frames) + 1) / (high - low)  # a network makes no frame of the last few samples
        return frames[round((start - low) * rate) : round((stop - low) * rate)]

    count = 1 if len(samples) <= WINDOW else -(-len(samples) // (WINDOW - 2 * OVERLAP))
    spans = pairwise(np.linspace(0, len(samples), count + 1).astype(int).tolist())
    return np.concatenate(list(on_threads(frames_of, spans) if threaded else map(frames_of, spans)))


class Encoder:
    """A frozen wav2vec 2.0 model, up to the last of `layers`. It gives the mean of those layers' output."""

    def __init__(self, name: str, layers: tuple[int, ...]) -> None:
        config, _ = hub_files(name, ["config.json", "model.safetensors"], "neural")
        with loading(name) as transformers:
            options = {"num_hidden_layers": max(layers), "dtype": precision()}
            self._network = transformers.Wav2Vec2Model.from_pretrained(config.parent, **options).eval()
        self._layers = layers

    def __call__(self, samples: np.ndarray, threaded: bool = False) -> np.ndarray:
        """A row for each 20 ms."""
        return in_windows(self.window, samples, threaded)

    def window(self, samples: np.ndarray) -> np.ndarray:
        torch, wave = extra("torch"), samples.astype(np.float32)
        wave = (wave - wave.mean()) / max(wave.std(), 1)
        with torch.inference_mode():
            states = self._network(torch.from_numpy(wave)[None].to(self._network.dtype), output_hidden_states=True)
            return np.asarray(torch.cat([states.hidden_states[at] for at in self._layers]).float().mean(dim=0).half())


@cache
def load_encoder(name: str, layers: tuple[int, ...]) -> Encoder:
    return Encoder(name, layers)
