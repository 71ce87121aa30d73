"""Runs a Piper voice's network, which is VITS in ONNX, from the ids of characters to samples.

The graph is changed in two ways as it is loaded. Its random nodes take their numbers from an input, since a session's
own generator cannot be seeded again. And it also gives the length of each id, from which words get their times.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from fstcompile.errors import FstcError, Place, module_of_extra, shortened
from fstcompile.io.files import read_bytes
from fstcompile.kernels import threads

#: How many random numbers a run has. It is prime, so that they do not come round in step with a tensor's rows.
_NOISE = 65_537
_ERRORS_ONLY = 4


class Network:
    def __init__(self, path: Path) -> None:
        onnx, runtime = (module_of_extra(name, "voice", "speaking") for name in ("onnx", "onnxruntime"))
        self._place, data = Place(str(path)), read_bytes(path)
        options = runtime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = threads(), _ERRORS_ONLY
        options.enable_mem_pattern = False  # it would keep a plan, and a block, for each length of sentence
        try:
            model = onnx.load_model_from_string(data)
            del data
            _take_noise(onnx, model.graph)
            _give_lengths(model.graph)
            data = model.SerializeToString()
            del model
            self._session = runtime.InferenceSession(data, options, ["CPUExecutionProvider"])
        except Exception as error:  # each library has errors of its own, with no common root
            raise self._failure(error) from None
        self._inputs = [one.name for one in self._session.get_inputs()]

    def run(
        self, ids: Sequence[int], scales: Sequence[float], random: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        """The samples, and the place among them at which each id starts, and then their number."""
        given = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
            "sid": np.zeros(1, np.int64),  # the first speaker, in a voice that has several
            "noise": random.standard_normal(_NOISE, np.float32),
        }
        try:
            samples, *_, frames = self._session.run(None, {name: given[name] for name in self._inputs})
        except Exception as error:
            raise self._failure(error) from None
        bounds = np.concatenate([[0], np.cumsum(frames, dtype=np.float64)])
        return np.clip(samples.ravel(), -1, 1), np.rint(bounds * samples.size / max(bounds[-1], 1)).astype(int)

    def _failure(self, error: Exception) -> FstcError:
        cause = shortened(" ".join(str(error).split()), 120)
        return FstcError(f"this is no Piper voice that can be run ({cause}); get the file again", self._place)


def _take_noise(onnx: Any, graph: Any) -> None:
    """Replace each RandomNormalLike(x) by the input `noise`, repeated to fill the shape of x."""
    node, nodes = onnx.helper.make_node, []
    graph.input.append(onnx.helper.make_tensor_value_info("noise", onnx.TensorProto.FLOAT, [_NOISE]))
    for name, value in {"zero": 0, "one": 1, "period": _NOISE}.items():
        graph.initializer.append(onnx.numpy_helper.from_array(np.array(value, np.int64), f"noise/{name}"))
    for old in graph.node:
        if old.op_type != "RandomNormalLike":
            nodes.append(old)
            continue
        size, places, wrapped, flat, shape = (f"{old.output[0]}/{step}" for step in range(5))
        nodes += [
            node("Size", old.input, [size]),
            node("Range", ["noise/zero", size, "noise/one"], [places]),
            node("Mod", [places, "noise/period"], [wrapped]),
            node("Gather", ["noise", wrapped], [flat]),
            node("Shape", old.input, [shape]),
            node("Reshape", [flat, shape], old.output),
        ]
    graph.ClearField("node")
    graph.node.extend(nodes)


def _give_lengths(graph: Any) -> None:
    """VITS rounds each id's length up to whole frames, and rounds nothing else up."""
    rounded = [node.output[0] for node in graph.node if node.op_type == "Ceil"]
    if len(rounded) != 1:
        raise ValueError("it does not work out lengths as VITS does")
    graph.output.add().name = rounded[0]
